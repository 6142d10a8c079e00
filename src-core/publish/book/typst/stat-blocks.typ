// The look of entries: monsters, spells and the like.
#import "theme.typ": *

#let stat-fill = tint(6%)
#let stat-rule = 0.5pt + tint(55%)

#let stat-subtitle(body) = block(sticky: true, above: 3pt, below: 4pt, text(fill: ink-soft, body))

#let stat-fields(body) = block(sticky: true, above: 3pt, below: 3pt, {
  set text(font: fonts.label, size: 9pt)
  set par(leading: 0.25em)
  show strong: set text(fill: accent)
  body
})

#let stat-subheading(body) = block(sticky: true, width: 100%, inset: (top: 3pt, bottom: 2pt), stroke: (bottom: stat-rule), {
  text(font: fonts.label, size: 9.6pt, weight: 600, fill: accent, body)
})

#let stat-scores(count, size, header, ..cells) = block(sticky: true, breakable: false, above: 4pt, below: 4pt, stroke: (y: stat-rule), {
  set text(font: fonts.label, size: size)
  show strong: set text(fill: accent)
  let head = if header.len() > 0 { (table.header(..header.map(strong)),) } else { () }
  table(columns: (1fr,) * count, align: center, stroke: none, inset: (x: 0pt, y: 2pt), ..head, ..cells)
})

// One block of a framed entry. The blocks touch, so that a column may break between any two.
#let stat-frame(starts, ends, sticky, body) = block(
  width: 100%,
  sticky: sticky,
  fill: stat-fill,
  above: if starts { 12pt } else { 0pt },
  below: if ends { 12pt } else { 0pt },
  inset: (x: 6pt, top: if starts { 6pt } else { 2pt }, bottom: if ends { 6pt } else { 2pt }),
  outset: (y: 0.2pt),
  stroke: (top: if starts { 1.6pt + accent }, bottom: if ends { 1.6pt + accent }),
  {
    set text(font: fonts.label, size: 9pt)
    show heading: it => if starts {
      block(text(font: fonts.heading, size: 13pt, weight: 700, fill: accent, it.body))
    } else { stat-subheading(it.body) }
    body
  },
)
