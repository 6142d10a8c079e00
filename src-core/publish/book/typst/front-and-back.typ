// The cover, credits, contents and index, and the page for the character sheet.
#import "theme.typ": *
#import "pages.typ": flowed-pages, title-block, page-top

#let labels = settings.labels

#let cover(title, size, description, version, picture) = {
  let titles = {
    par(leading: 0.12em, text(font: fonts.heading, size: size, weight: 700, number-type: "lining", title))
    block(spacing: 20pt, ornament(text-width * 0.45, cover-ink))
    if description != none { block(width: 80%, text(size: 14pt, style: "italic", description)) }
  }
  let frame(inset, weight) = place(center + horizon, rect(width: 100% - 2 * inset, height: 100% - 2 * inset, stroke: weight + cover-ink))
  let background = if picture == none { frame(22pt, 1.4pt) + frame(27pt, 0.4pt) } else {
    image(picture, width: 100%, height: 100%, fit: "cover")
  }
  page(fill: accent.darken(28%), margin: 52pt, background: background, {
    set align(center)
    set text(fill: cover-ink)
    v(if picture == none { 2fr } else { 30fr })
    block(width: 100%, fill: if picture != none { accent.darken(45%).transparentize(12%) }, inset: (x: 12pt, y: 24pt), titles)
    v(3fr)
    if version != none and picture == none { text(font: fonts.label, size: 9pt, tracking: 0.06em)[#labels.version #version] }
  })
}

#let credits(title, description, version, names) = page({
  v(1fr)
  block(width: 75%, {
    par(text(font: fonts.heading, size: 17pt, weight: 700, fill: accent, title))
    if description != none { par(emph(description)) }
    if version != none { par[#labels.version #version] }
    line(length: 40pt, stroke: 0.5pt + accent)
    par(names)
  })
})

#let contents(entries, has-index, has-sheet) = {
  if has-index { entries.push((1, labels.index, ":index")) }
  if has-sheet { entries.push((1, labels.sheet, ":sheet")) }
  // The largest type, in the fewest columns, that keeps them to one page.
  let room = text-height - 80pt
  let height(lines, size) = lines.map(((level, ..)) => if level == 0 { size + 18pt } else if level == 1 { size * 1.1 + 10pt } else { size + 3pt }).sum(default: 0pt)
  let fits((count, size)) = height(entries, size) < count * (room - 20pt)
  let densest = (shape.columns + 1, 9pt)
  let (count, size) = ((1, 10pt), (shape.columns, 10pt), (shape.columns, 9pt)).filter(fits).at(0, default: densest)
  // Where the list fits on one page, a column ends at the chapter that is nearest to its share.
  let starts = range(1, entries.len()).filter(at => entries.at(at).first() <= 1 and entries.at(at - 1).first() > 0)
  let breaks = range(1, count).map(column => entries.len() * column / count).map(share => {
    starts.filter(at => calc.abs(at - share) < 6).sorted(key: at => calc.abs(at - share)).at(0, default: calc.ceil(share))
  })
  let bounds = (0, ..breaks, entries.len())
  if bounds.windows(2).any(((from, to)) => height(entries.slice(from, calc.max(from, to)), size) > room) { breaks = () }

  // An empty outline supplies the word for "Contents" in the book's language. Typst's own
  // entries would be missing from the first layout, and every page would move in the second.
  let head = title-block(none, {
    set heading(bookmarked: true)
    [#metadata(none)#label(":contents")]
    outline(target: <nothing>)
  })
  set columns(gutter: 16pt)
  flowed-pages(settings.running-title, ":contents", count, {
    page-top(head)
    set text(size: size)
    for (at, (level, title, name)) in entries.enumerate() {
      if at in breaks { colbreak() }
      if level == 0 {
        block(above: 18pt, below: 3pt, sticky: true, text(size: 0.85em, tracking: 0.08em, fill: ink-soft, upper(title)))
        continue
      }
      let holds-more = entries.at(at + 1, default: (0,)).first() > level
      set text(font: fonts.heading, size: 1.1em, weight: 700, fill: accent, number-type: "lining") if level == 1
      let leader = if level == 1 { h(1fr) } else {
        box(width: 1fr, inset: (x: 3pt), line(length: 100%, stroke: (paint: ink-soft, thickness: 0.6pt, cap: "round", dash: (0pt, 3pt))))
      }
      block(
        above: if level == 1 { 10pt } else { 3pt },
        below: 3pt,
        sticky: holds-more,
        breakable: false,
        inset: at-start(calc.max(0, level - 2) * 10pt),
        context {
          let found = find-label(name)
          let number = box(width: 1.7em, baseline: 0.25em, align(end, page-of(found)))
          par(hanging-indent: 8pt, link-to(found, [#title #leader#number]))
        },
      )
    }
  })
}

// The first of `places` is where the name is defined.
#let index-line((depth, name, places, see)) = par(hanging-indent: 16pt, {
  if depth > 0 { h(depth * 8pt) }
  name
  if see != none [, #emph(labels.see) #see]
  let pages = ()
  for place in places {
    for found in query(label(place)) { pages.push((found.location().page(), found.location())) }
  }
  for (number, at) in pages.dedup(key: array.first).sorted(key: array.first) {
    ", "
    link(at, if number == pages.first().first() { text(weight: 700, str(number)) } else { str(number) })
  }
})

#let back-index(groups) = {
  set columns(gutter: 14pt)
  flowed-pages(labels.index, ":index", shape.columns + 1, {
    page-top(title-block(none)[#heading(labels.index)#label(":index")])
    set text(size: 8.5pt)
    set par(leading: 0.22em, spacing: 0.22em)
    context if find-label(":index") != none {
      for (letter, lines) in groups {
        block(sticky: true, above: 10pt, below: 3pt, text(font: fonts.heading, size: 13pt, weight: 700, fill: accent, letter))
        lines.map(index-line).join()
      }
    } else {
      // The first layout knows no page numbers, so it only reserves enough pages for the index.
      // Pages that were added in the second would need a third layout to be numbered.
      let lines = groups.map(((_, lines)) => lines.len() + 3).sum()
      colbreak() * calc.ceil(lines * 16pt / text-height)
    }
  })
}

// The blank sheet replaces this page, which gives it a bookmark and a page number.
#let sheet-page() = page(margin: 0pt, hide[#heading(labels.sheet)#label(":sheet")])
