const PIXELS_PER_MM = 96 / 25.4
/** Anything shorter than this share of a page moves to the next page rather than being split. */
const KEPT_WHOLE = 0.34
/** Pixels left free at the foot of a page, lest a difference in rounding should start another. */
const LEEWAY = 8
const WIDEST_SPREAD = 24
const MOST_ADDED_LINES = 10
/** A band that runs over a break may take this many pixels more on paper than in columns. */
const DOUBT_PER_SPLIT = 60
/** The scales at which a sheet is tried, to save a last page that it hardly uses. */
const SCALES = [0.95, 0.9, 0.87]
const HARDLY_USED = 0.4

/** What CSS cannot decide without measuring: where not to break, and how many lines to spare. */
export function fitPages(sheet: HTMLElement, widthInMm: number, heightInMm: number): void {
  const pageHeight = Math.floor(heightInMm * PIXELS_PER_MM)
  const parts = sheet.querySelectorAll<HTMLElement>('.sheet-band, .sheet-card, .sheet-panel')
  const short = [...parts].filter((part) => part.offsetHeight < pageHeight * KEPT_WHOLE)
  for (const part of short) part.style.breakInside = 'avoid'

  // Columns of a page's height break as pages will, and unlike pages they can be measured.
  const pagesAt = (zoom: number): number => {
    const size = { width: `${widthInMm / zoom}mm`, height: `${pageHeight / zoom}px` }
    Object.assign(sheet.style, { ...size, zoom, columns: '1', columnFill: 'auto', columnGap: 0 })
    return pagesUsed(sheet)
  }
  const pages = pagesAt(1)
  if (pages > 1 && pages % 1 < HARDLY_USED) {
    const thirdLines = sheet.querySelectorAll<HTMLElement>(
      '.sheet-spare + .sheet-spare + .sheet-spare',
    )
    for (const line of thirdLines) line.hidden = true
    const [trimmed, wanted] = [pagesAt(1), Math.floor(pages)]
    // Each try shapes every word again, so a scale that cannot be enough by itself is passed over.
    const hopeful = SCALES.filter((zoom) => trimmed * zoom < wanted || zoom === SCALES.at(-1))
    const saved = trimmed < wanted || hopeful.some((zoom) => pagesAt(zoom) < wanted)
    for (const line of thirdLines) {
      if (saved) line.remove()
      else line.hidden = false
    }
    if (!saved) pagesAt(1)
  }
  for (const band of sheet.querySelectorAll('.sheet-band')) levelBand(band)

  const page = sheet.getBoundingClientRect()
  const isHalf = pages < 0.5
  if (isHalf) page.height /= 2
  spreadBands(sheet, page)
  fillLastPage(sheet, page)
  Object.assign(sheet.style, {
    height: isHalf ? `${page.height}px` : '',
    columns: '',
    columnFill: '',
  })
  sheet.classList.toggle('sheet-half', isHalf)
}

/** With the share of the last one, and without notes that are only spare lines. */
function pagesUsed(sheet: HTMLElement): number {
  const page = sheet.getBoundingClientRect()
  const bands = sheet.querySelectorAll('.sheet-band:not(.sheet-notes), .sheet-notes:has(p)')
  const end = [...([...bands].at(-1)?.getClientRects() ?? [])].at(-1) ?? page
  return (
    Math.round((end.left - page.left) / page.width) + (end.bottom - page.top + LEEWAY) / page.height
  )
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

/** Shares the room at the foot of a page among its bands, until one of them runs over a break. */
function spreadBands(sheet: HTMLElement, page: DOMRect): void {
  const pages = new Map<number, { band: HTMLElement; box: DOMRect }[]>()
  for (const band of sheet.querySelectorAll<HTMLElement>('.sheet-band')) {
    for (const box of band.getClientRects()) {
      pages.set(box.left, [...(pages.get(box.left) ?? []), { band, box }])
    }
  }
  for (const bands of [...pages.values()].slice(0, -1)) {
    if (bands.some(({ band }) => band.getClientRects().length > 1)) return
    const room = page.bottom - Math.max(...bands.map(({ box }) => box.bottom)) - LEEWAY
    const extra = Math.min(WIDEST_SPREAD, Math.floor(room / bands.length))
    for (const { band } of bands.slice(0, -1)) band.style.paddingBottom = `${Math.max(0, extra)}px`
  }
}

/** The last page's lists and notes run on in spare lines, but those alone never open a page. */
function fillLastPage(sheet: HTMLElement, page: DOMRect): void {
  const notes = sheet.querySelector('.sheet-notes')
  const lastLine = notes?.querySelector('.sheet-spare')
  if (!notes || !lastLine) return
  const lineHeight = heightOf(lastLine)
  const opensPage = notes.getBoundingClientRect().top - page.top < lineHeight
  const overruns = bottomOf(lastLine) > page.bottom - LEEWAY
  if ((opensPage || overruns) && !lastLine.previousElementSibling) return notes.remove()

  const doubt = [...sheet.querySelectorAll('.sheet-band')]
    .map((band) => (band.getClientRects().length - 1) * DOUBT_PER_SPLIT)
    .reduce((sum, pixels) => sum + pixels, LEEWAY)
  const linesLeft = (): number => (page.bottom - bottomOf(lastLine) - doubt) / lineHeight
  const pageLeft = lastLine.getBoundingClientRect().left - 1
  const lists = [...sheet.querySelectorAll('.sheet-section:only-child .sheet-panels')]
    .map((list) => [...list.querySelectorAll('.sheet-spare:last-child')])
    .filter(([line]) => line && !line.closest('.sheet-card'))
    .filter((lines) => lines.every((line) => line.getBoundingClientRect().left >= pageLeft))
  const share = Math.min(MOST_ADDED_LINES, linesLeft() / (lists.length + 1))
  for (const line of lists.flat()) repeat(line, share)
  repeat(lastLine, linesLeft())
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
