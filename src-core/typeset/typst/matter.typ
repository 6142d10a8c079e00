// What stands before and after the chapters.
#import "theme.typ": *
#import "pages.typ": numbered, opener

#let labels = settings.labels

#let cover(title, size, description, version, picture) = {
  let titles = {
    par(leading: 0.12em, text(font: display, size: size, weight: 700, number-type: "lining", title))
    block(spacing: 20pt, ornament(text-width * 0.45, gilt))
    if description != none { block(width: 80%, text(size: 14pt, style: "italic", description)) }
  }
  let frame(inset, weight) = place(center + horizon, rect(width: 100% - 2 * inset, height: 100% - 2 * inset, stroke: weight + gilt))
  let background = if picture == none { frame(22pt, 1.4pt) + frame(27pt, 0.4pt) } else {
    image(picture, width: 100%, height: 100%, fit: "cover")
  }
  page(fill: accent.darken(28%), margin: 52pt, background: background, {
    set align(center)
    set text(fill: gilt)
    v(if picture == none { 2fr } else { 30fr })
    block(width: 100%, fill: if picture != none { accent.darken(45%).transparentize(12%) }, inset: (x: 12pt, y: 24pt), titles)
    v(3fr)
    if version != none and picture == none { text(font: sans, size: 9pt, tracking: 0.06em)[#labels.version #version] }
  })
}

#let credits(title, description, version, names) = page({
  v(1fr)
  block(width: 75%, {
    par(text(font: display, size: 17pt, weight: 700, fill: accent, title))
    if description != none { par(emph(description)) }
    if version != none { par[#labels.version #version] }
    line(length: 40pt, stroke: 0.5pt + accent)
    par(names)
  })
})

#let contents(entries, has-index, has-sheet) = {
  if has-index { entries.push((1, labels.index, ":index")) }
  if has-sheet { entries.push((1, labels.sheet, ":sheet")) }
  pagebreak(weak: true)
  // The largest type, in the fewest columns, that keeps them to one page.
  let chapters = entries.filter(entry => entry.first() == 1).len()
  let fits((count, size)) = entries.len() * (size + 3pt) + chapters * 9pt < count * (text-height - 100pt)
  let densest = (shape.columns + 1, 9pt)
  let (count, size) = ((1, 10pt), (shape.columns, 10pt), (shape.columns, 9pt)).filter(fits).at(0, default: densest)
  set columns(gutter: 16pt)
  numbered(settings.running-title, ":contents", count, {
    // An outline of nothing: it has the word for "Contents" in the book's language. Typst's own
    // entries would be missing from the first layout, and every page would move in the second.
    opener(none, {
      set heading(bookmarked: true)
      [#metadata(none)#label(":contents")]
      outline(target: <nothing>)
    })
    set text(size: size)
    for (at, (level, title, name)) in entries.enumerate() {
      let holds-more = entries.at(at + 1, default: (0,)).first() > level
      set text(font: display, size: 1.1em, weight: 700, fill: accent, number-type: "lining") if level == 1
      let leader = if level == 1 { h(1fr) } else {
        box(width: 1fr, inset: (x: 3pt), line(length: 100%, stroke: (paint: soft-ink, thickness: 0.6pt, cap: "round", dash: (0pt, 3pt))))
      }
      block(
        above: if level == 1 { 10pt } else { 3pt },
        below: 3pt,
        sticky: holds-more,
        breakable: false,
        inset: (left: calc.max(0, level - 2) * 10pt),
        context {
          let found = find(name)
          let number = box(width: 1.7em, baseline: 0.25em, align(right, page-of(found)))
          par(hanging-indent: 8pt, go-to(found, [#title #leader#number]))
        },
      )
    }
  })
}

#let index-line((depth, name, places, see)) = par(hanging-indent: 16pt, {
  h(depth * 8pt)
  name
  if see != none [, #emph(labels.see) #see]
  let found = places.map(find).filter(place => place != none)
  for place in found.dedup(key: page-of).sorted(key: place => place.location().page()) {
    ", "
    link(place.location(), text(weight: if place.location() == found.first().location() { 700 } else { 400 }, page-of(place)))
  }
})

#let back-index(groups) = {
  pagebreak(weak: true)
  set columns(gutter: 14pt)
  numbered(labels.index, ":index", shape.columns + 1, {
    opener(none, [#heading(labels.index)#label(":index")])
    set text(size: 8.5pt)
    set par(leading: 0.22em, spacing: 0.22em)
    context if find(":index") != none {
      for (letter, lines) in groups {
        block(sticky: true, above: 10pt, below: 3pt, text(font: display, size: 13pt, weight: 700, fill: accent, letter))
        lines.map(index-line).join()
      }
    }
  })
}

// The blank sheet is bound in over this page, which gives it a bookmark and a page number.
#let sheet-page() = page(margin: 0pt, hide[#heading(labels.sheet)#label(":sheet")])
