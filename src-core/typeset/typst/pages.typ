// The page, the headings and the opening of a chapter.
#import "theme.typ": *

#let book(body) = {
  set document(title: settings.title, description: settings.description, date: none)
  set page(
    width: shape.width * 1pt,
    height: shape.height * 1pt,
    margin: (
      inside: shape.inside * 1pt,
      outside: shape.outside * 1pt,
      top: shape.top * 1pt,
      bottom: shape.bottom * 1pt,
    ),
    binding: left,
  )
  set columns(gutter: shape.gutter * 1pt)
  set text(
    font: serif,
    size: settings.size,
    fill: ink,
    lang: settings.language,
    region: settings.region,
    top-edge: 0.75em,
    bottom-edge: -0.25em,
    overhang: false,
  )
  set par(leading: 0.28em, spacing: 0.78em)
  set list(marker: text(fill: accent)[•], indent: 2pt, body-indent: 6pt, spacing: 0.45em)
  set enum(body-indent: 5pt, spacing: 0.45em)
  set footnote.entry(separator: line(length: 30%, stroke: 0.5pt + tint(55%)), indent: 0pt)

  let sizes = settings.heading-sizes
  show heading: set par(leading: 0.1em)
  show heading: set text(font: display, fill: accent, weight: 700, size: sizes.last(), number-type: "lining")
  show heading: set block(above: 12pt, below: 3.5pt)
  show heading.where(level: 1): set text(size: sizes.at(0))
  show heading.where(level: 2): set text(size: sizes.at(1))
  show heading.where(level: 2): set block(above: 18pt, below: 6pt)
  show heading.where(level: 3): set text(size: sizes.at(2))
  show heading.where(level: 3): set block(above: 14pt, below: 5pt, width: 100%, inset: (bottom: 2pt), stroke: (bottom: 0.5pt + tint(40%)))
  show heading.where(level: 4): set text(size: sizes.at(3))
  show heading.where(level: 5): set text(fill: ink)
  show heading.where(level: 6): set text(fill: ink, style: "italic")
  body
}

// Pages that carry running heads and numbers. The first of them, where `name` is, has no head.
#let numbered(title, name, columns, body) = {
  let outer() = if calc.odd(here().page()) { right } else { left }
  set page(
    columns: columns,
    header: context if page-of(find(name)) != str(here().page()) {
      set text(font: sans, size: 7.5pt, tracking: 0.08em, fill: soft-ink)
      align(outer(), upper(if outer() == right { title } else { settings.running-title }))
    },
    footer: context align(outer(), text(font: sans, size: 9pt, weight: 600, fill: accent, str(here().page()))),
  )
  body
}

#let opener(number, title) = place(top + center, scope: "parent", float: true, clearance: 22pt, block(width: 100%, {
  v(14pt)
  if number != none {
    pdf.artifact(block(below: 8pt, text(font: display, size: 17pt, fill: tint(70%), number-type: "lining", str(number))))
  }
  title
  block(above: 11pt, ornament(text-width * 0.5, accent))
}))

#let chapter(number, running-head, name, title, columns, inset, body) = {
  pagebreak(weak: true)
  if inset > 0pt { body = pad(x: inset, body) }
  numbered(running-head, name, columns, opener(number, title) + body)
}
