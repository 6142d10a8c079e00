// The page, the headings and the opening of a chapter.
#import "theme.typ": *

#let heading-styles = (
  (block: (above: 0pt)),
  (block: (above: 18pt, below: 6pt)),
  (block: (above: 14pt, below: 5pt, width: 100%, inset: (bottom: 2pt), stroke: (bottom: 0.5pt + tint(40%)))),
  (:),
  (text: (fill: ink)),
  (text: (fill: ink, style: "italic")),
)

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
    binding: start-side,
  )
  set columns(gutter: shape.gutter * 1pt)
  set text(
    font: fonts.text,
    size: settings.size,
    fill: ink,
    lang: settings.language,
    dir: settings.direction,
    region: settings.region,
    top-edge: 0.75em,
    bottom-edge: -0.25em,
    overhang: false,
  )
  set par(leading: 0.28em, spacing: 0.78em)
  set list(marker: text(fill: accent)[•], indent: 2pt, body-indent: 6pt, spacing: 0.45em)
  set enum(body-indent: 5pt, spacing: 0.45em)
  set footnote.entry(separator: line(length: 30%, stroke: 0.5pt + tint(55%)), indent: 0pt)

  // One rule for every level, since each rule is tried on every element of the book.
  show heading: it => {
    let style = heading-styles.at(it.level - 1)
    set par(leading: 0.1em)
    set text(font: fonts.heading, fill: accent, weight: 700, number-type: "lining")
    set text(size: settings.heading-sizes.at(it.level - 1), ..style.at("text", default: (:)))
    block(sticky: true, above: 12pt, below: 3.5pt, ..style.at("block", default: (:)), it.body)
  }
  body
}

// Running heads and page numbers. The page with the label `name` has no head. Both are left out of
// the first layout, in which no page knows its number.
#let header-and-footer(title, name) = {
  let outer(number) = if calc.odd(number) { end-side } else { start-side }
  (
    header: context {
      let (found, number) = (find-label(name), here().page())
      if found != none and found.location().page() != number {
        set text(font: fonts.label, size: 7.5pt, tracking: 0.08em, fill: ink-soft)
        align(outer(number), upper(if calc.odd(number) { title } else { settings.running-title }))
      }
    },
    footer: context if find-label(name) != none {
      let number = here().page()
      align(outer(number), text(font: fonts.label, size: 9pt, weight: 600, fill: accent, str(number)))
    },
  )
}

#let title-block(number, title) = align(center, block(width: 100%, inset: (bottom: 6pt), {
  if number != none {
    pdf.artifact(block(below: 6pt, text(font: fonts.heading, size: 17pt, fill: tint(70%), number-type: "lining", str(number))))
  }
  title
  block(above: 11pt, ornament(text-width * 0.5, accent))
}))

// Spans the columns at the top of a flowed page.
#let page-top(body) = place(top, scope: "parent", float: true, clearance: 14pt, body)

// Pages whose breaks Typst chooses.
#let flowed-pages(title, name, columns, body) = {
  pagebreak(weak: true)
  set page(columns: columns, ..header-and-footer(title, name))
  body
}

// A page whose breaks plan-pages.ts chose. If its bands prove a line too tall, that line hangs into
// the margin rather than starting a page of its own.
#let planned-page(title, name, bands) = page(..header-and-footer(title, name), block(breakable: false, bands))

#let band(above, ..columns) = block(above: above, below: 0pt, grid(
  columns: (1fr,) * columns.pos().len(),
  column-gutter: shape.gutter * 1pt,
  ..columns,
))
