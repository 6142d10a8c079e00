// The functions that a chapter's markup calls.
#import "theme.typ": *
#import "pages.typ": page-top
#import "stat-blocks.typ": *

#let anchor(name) = [#metadata(none)#label(name)]
#let term-link(name, body) = context link-to(find-label(name), body)
#let web-link(address, body) = link(address, underline(stroke: 0.4pt + tint(50%), offset: 1.6pt, body))

#let with-page-number(body, page) = text(fill: accent)[#body (#settings.labels.page~#page)]
#let page-link(name, body) = context {
  let found = find-label(name)
  link-to(found, with-page-number(body, page-of(found)))
}

#let code = text.with(font: fonts.code, size: 0.8em)
#let marked = highlight.with(fill: tint(14%))
#let smaller = text.with(size: 0.85em)
#let missing-picture(body) = text(fill: ink-soft, style: "italic")[\[#body\]]

// Limits the height, since a picture as tall as the page would be parted from its heading.
#let fit-picture(path, alt, width, room, height: auto) = context {
  let (asked, tallest) = (image(path, alt: alt, width: width, height: height, fit: "contain"), text-height * 0.7)
  if measure(asked, width: room).height > tallest { image(path, alt: alt, height: tallest) } else { asked }
}
#let inline-picture(..given) = box(baseline: 0.15em, fit-picture(..given))
#let picture(..given) = align(center, fit-picture(..given))

#let bar(share) = box(width: share * 100%, height: 0.65em, fill: tint(70%))
#let divider() = align(center, block(sticky: true, above: 1em, below: 1em, ornament(70pt, tint(55%))))

#let tick-box(ticked) = box(
  width: 0.65em,
  height: 0.65em,
  stroke: 0.5pt + ink,
  fill: if ticked { accent },
)

#let subhead(body) = block(sticky: true, above: 1.1em, below: 0.45em, {
  text(font: fonts.label, size: 9.4pt, weight: 600, fill: accent, body)
})

#let quotation(body) = block(
  width: 100%,
  inset: at-start(10pt, y: 2pt),
  stroke: at-start(0.7pt + tint(45%)),
  spacing: 1em,
  body,
)

#let sidelined(colour) = (ink: colour, box: (fill: tint(7%, of: colour), stroke: at-start(2pt + colour)))
#let warning = sidelined(colours.danger)
#let fiction = (box: (stroke: (y: 0.5pt + tint(55%))), text: (font: fonts.text, style: "italic", size: settings.size))
#let callouts = (
  example: (box: (stroke: at-start(1.6pt + tint(55%)), inset: at-start(9pt, y: 2pt)), text: (font: fonts.text, size: 9.6pt)),
  ruling: (ink: colours.warning, kind: "Ruling", box: (fill: tint(7%, of: colours.warning), stroke: (top: 0.8pt + colours.warning))),
  parent: (ink: ink-soft, kind: "Parent game", box: (stroke: (paint: ink-soft, thickness: 0.5pt, dash: "dotted"))),
  gm: (kind: "For the GM", ..sidelined(colours.secret)),
  statblock: (box: (fill: stat-fill, stroke: (y: 1.6pt + accent)), title: (font: fonts.heading, size: 13pt, weight: 700)),
  warning: warning,
  caution: warning,
  danger: warning,
  fiction: fiction,
  quote: fiction,
  descriptive: fiction,
)

#let callout(kind, title, breakable, titled: true, body) = {
  let style = callouts.at(kind, default: (box: (fill: tint(7%), stroke: (top: 0.8pt + accent))))
  block(width: 100%, inset: (x: 8pt, y: 7pt), spacing: 1.1em, breakable: breakable, ..style.box, {
    set text(font: fonts.label, size: 9pt)
    if title != none {
      block(sticky: true, below: 0.45em, width: 100%, {
        set text(weight: 600, fill: style.at("ink", default: accent))
        set text(..style.at("title", default: (:)))
        title
        if titled and "kind" in style [ #h(1fr) #box(baseline: 1.6pt, text(size: 6.5pt, tracking: 0.06em, upper(style.kind)))]
      })
    }
    set text(..style.at("text", default: (:)))
    body
  })
}

#let term-list(..items) = {
  show strong: set text(fill: accent)
  list(marker: none, indent: 0pt, body-indent: 0pt, spacing: 0.6em, ..items)
}

#let dots(rating, top) = box(height: 1em, figure(
  kind: "rating",
  supplement: none,
  outlined: false,
  numbering: none,
  alt: str(rating),
  pad(top: 0.22em, stack(dir: settings.direction, spacing: 1.6pt, ..range(calc.max(top, 1)).map(at => circle(
    radius: 2.6pt,
    stroke: 0.5pt + accent,
    fill: if at < rating { accent },
  )))),
))

#let ladder(..rungs) = block(spacing: 0.9em, {
  grid(columns: (auto, 1fr), column-gutter: 7pt, row-gutter: 0.5em, ..rungs)
})

#let listing(size, ..lines) = block(width: 100%, fill: luma(96%), inset: 7pt, spacing: 1em, {
  set text(font: fonts.code, size: size, dir: ltr)
  set par(spacing: 0.3em)
  let letter = settings.code-letter
  for (indent, line) in lines.pos() {
    par(hanging-indent: (indent + 2) * letter, h(indent * letter) + line)
  }
})

#let column-head = text.with(fill: white, weight: 600)
#let stripe = tint(7%)

#let book-table(widths, aligns, gaps, size, header-rows, breakable, rows-break, ..cells) = block(
  breakable: breakable,
  above: 0.9em,
  below: 1.2em,
  stroke: (y: 0.6pt + accent),
  {
    set text(font: fonts.label, size: size)
    set par(leading: 0.2em)
    set table.cell(breakable: rows-break)
    table(
      columns: widths,
      align: aligns,
      stroke: none,
      inset: gaps.map(gap => (x: 0.45em, y: 0.32em) + at-end(0.45em + gap)),
      fill: (_, row) => if row < header-rows { accent } else if calc.odd(row - header-rows) { stripe },
      ..cells,
    )
  },
)

#let note-mark(number) = super(numbering("a", number))

#let table-notes(..notes) = block(above: 4pt, below: 1.2em, {
  set text(size: 8.5pt)
  let rows = notes.pos().enumerate(start: 1).map(((number, note)) => (note-mark(number), note))
  grid(columns: (auto, 1fr), column-gutter: 2pt, row-gutter: 0.4em, ..rows.flatten())
})

// A wide table floats to the foot of the page, and the columns continue above. Of the headings just
// before it, `kept` stay in the columns and `carried` go with it. At the end of a chapter it may be
// alone on a page, so there it may float to the top.
#let floating-table(kept, carried, ends-chapter, body) = {
  let side = if ends-chapter { auto } else { bottom }
  kept
  place(side, scope: "parent", float: true, clearance: 14pt, align(start + top, carried + parbreak() + body))
}

// For a wide table that may be too long to float, and then takes pages of its own. If it begins
// a chapter it is given the chapter's `title`, which would otherwise be alone on the page before.
#let long-table(kept, carried, ends-chapter, title: none, body) = context {
  let top = if title != none { page-top(title) }
  let whole = (kept, carried, body).join(parbreak())
  if measure(whole, width: text-width).height > text-height * 0.72 {
    page(columns: 1, top + whole)
  } else { top + floating-table(kept, carried, ends-chapter, body) }
}
