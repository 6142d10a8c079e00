const PIXELS_PER_MM = 96 / 25.4
/** Anything shorter than this share of a page moves to the next page rather than being split. */
const KEPT_WHOLE = 0.34

/** What CSS cannot decide without measuring: where not to break, and how many lines to spare. */
export function fitPages(sheet: HTMLElement, pageHeightInMm: number): void {
  const pageHeight = Math.floor(pageHeightInMm * PIXELS_PER_MM)
  for (const band of sheet.querySelectorAll('.sheet-band')) levelBand(band)

  const parts = sheet.querySelectorAll<HTMLElement>('.sheet-band, .sheet-card, .sheet-panel')
  const short = [...parts].filter((part) => part.offsetHeight < pageHeight * KEPT_WHOLE)
  for (const part of short) part.style.breakInside = 'avoid'

  fillLastPage(sheet, pageHeight)
}

/** A list that ends a section runs on in spare lines as far as its taller neighbour goes. */
function levelBand(band: Element): void {
  const gaps = [...band.children].flatMap((section) =>
    [...section.querySelectorAll('.sheet-spare:last-child')]
      .filter((line) => bottomOf(section) - bottomOf(line) < heightOf(line))
      .map((line) => ({ line, count: (bottomOf(band) - bottomOf(line)) / heightOf(line) })),
  )
  for (const { line, count } of gaps) repeat(line, count)
}

/** Columns of a page's height break as pages will, and unlike pages they can be measured. */
function fillLastPage(sheet: HTMLElement, pageHeight: number): void {
  const notes = sheet.querySelector<HTMLElement>('.sheet-notes')
  const line = notes?.querySelector('.sheet-spare')
  if (!notes || !line) return
  const style = sheet.style.cssText
  Object.assign(sheet.style, { height: `${pageHeight}px`, columns: '1', columnFill: 'auto' })
  const top = sheet.getBoundingClientRect().top
  const opensPage = notes.getBoundingClientRect().top - top < heightOf(line) / 2
  // One line is held back, lest a difference in rounding should start another page.
  const count = (top + pageHeight - bottomOf(line)) / heightOf(line) - 1
  sheet.style.cssText = style

  const isUnwritten = !line.previousElementSibling
  if (opensPage && isUnwritten) notes.remove()
  else repeat(line, count)
}

function repeat(line: Element, count: number): void {
  line.after(...Array.from({ length: Math.floor(count) }, () => line.cloneNode(true)))
}

function bottomOf(element: Element): number {
  return element.getBoundingClientRect().bottom
}

function heightOf(element: Element): number {
  return element.getBoundingClientRect().height
}
