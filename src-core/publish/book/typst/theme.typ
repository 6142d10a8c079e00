// What the other styles share. Colours and fonts come from the theme, through settings-file.ts.
#import "settings.typ": settings

// However pale the book's colour is, type in it must be legible on white, and white on it.
#let accent = {
  let (lightness, chroma, hue, ..) = oklch(settings.accent).components()
  rgb(oklch(calc.min(lightness, 50%), chroma, hue))
}
#let tint(share, of: accent) = color.mix((of, share), (white, 100% - share), space: rgb)
#let (cover-ink, colours, fonts) = settings
#let (ink, ink-soft) = colours

// Typst's insets and strokes know only left and right, and a line may start at either.
#let (start-side, end-side) = if settings.direction == rtl { (right, left) } else { (left, right) }
#let at-start(value, ..others) = ((repr(start-side)): value) + others.named()
#let at-end(value) = ((repr(end-side)): value)

#let shape = settings.shape
#let text-width = (shape.width - shape.inside - shape.outside) * 1pt
#let column-width = (text-width - shape.gutter * 1pt) / shape.columns
#let text-height = (shape.height - shape.top - shape.bottom) * 1pt

#let diamond(size, paint) = polygon(
  fill: paint,
  (0pt, size / 2),
  (size / 2, 0pt),
  (size, size / 2),
  (size / 2, size),
)

#let ornament(width, paint) = pdf.artifact(grid(
  columns: (width / 2 - 14pt, auto, auto, auto, width / 2 - 14pt),
  column-gutter: 3.5pt,
  align: horizon,
  line(length: 100%, stroke: 0.5pt + paint),
  diamond(3.5pt, paint),
  diamond(7pt, paint),
  diamond(3.5pt, paint),
  line(length: 100%, stroke: 0.5pt + paint),
))

// No label can be found during the first layout. The placeholder for a page number is about as wide
// as a real one, so that the second layout moves nothing and is the last.
#let find-label(name) = if name != none { query(label(name)).at(0, default: none) }
#let link-to(found, body) = if found == none { body } else { link(found.location(), body) }
#let page-of(found) = if found == none { "––" } else { str(found.location().page()) }
#let word-break = h(0.001pt)
