import type { GalleyUnit } from './galley'
import { textHeight, type PageShape } from './paper'

/** A strip across a page: its columns side by side, or a single one of the page's whole width. */
export interface Band {
  columns: GalleyUnit[][]
  /** In points. */
  height: number
}

export interface PlannedPage {
  /** The index of the chapter at the top of the page. */
  chapter: number
  bands: Band[]
}

/** Between bands, in points. */
export const BAND_GAP = 14
/** Above a chapter that opens part of the way down a page. */
export const CHAPTER_GAP = 26
/** The least of its text that may follow a chapter's title on a page. */
const LEAST_OPENING = 70
/** Text that cannot be shared between columns goes across them, if it is no taller than this. */
const TALLEST_ACROSS = 130
/** How uneven columns may be before a list or a table is cut to level them. */
const COST_OF_A_CUT = 24
/** Past this share of a page, what cannot be cut would leave too large a hole before it. */
const TALLEST_UNCUT = 0.6

/** Whether a chapter can be made up. If not, it needs Typst to break its paragraphs and boxes. */
export function canMakeUp(slugs: GalleyUnit[], shape: PageShape): boolean {
  return cutsIn(slugs).every(
    (end, at, cuts) =>
      heightOf(slugs.slice(cuts[at - 1] ?? 0, end)) <= textHeight(shape) * TALLEST_UNCUT,
  )
}

/**
 * Fills pages with chapters, each of which begins with its title, running on from the one before
 * where there is room. Every band has level columns, which Typst cannot arrange by itself.
 */
export function makeUp(chapters: GalleyUnit[][], shape: PageShape): PlannedPage[] {
  const leaves: PlannedPage[] = []
  let room = 0
  function turnPage(chapter: number): void {
    leaves.push({ chapter, bands: [] })
    room = textHeight(shape)
  }
  function add(band: Band): void {
    leaves.at(-1)?.bands.push(band)
    room -= band.height + BAND_GAP
  }

  chapters.forEach((slugs, chapter) => {
    const title = slugs.slice(0, 1)
    const runs = runsOf(slugs.slice(1))
    room -= CHAPTER_GAP
    if (!opensWell(runs, room - heightOf(title) - BAND_GAP, shape)) turnPage(chapter)
    add({ columns: [title], height: heightOf(title) })
    for (let run of runs) {
      while (run.length > 0) {
        const isFresh = room === textHeight(shape)
        const band = bandOf(run, room, shape) ?? (isFresh ? firstUncut(run) : undefined)
        if (band) add(band)
        run = run.slice(band?.columns.flat().length ?? 0)
        if (run.length > 0) turnPage(chapter)
      }
    }
  })
  return leaves
}

function opensWell([first = [], ...rest]: GalleyUnit[][], room: number, shape: PageShape): boolean {
  if (first.length === 0) return room >= -BAND_GAP
  const band = bandOf(first, room, shape)
  if (!band) return false
  if (band.height >= LEAST_OPENING) return true
  const isWhole = band.columns.flat().length === first.length
  return isWhole && opensWell(rest, room - band.height - BAND_GAP, shape)
}

/** Neighbours that are all wide, or all narrow. */
function runsOf(slugs: GalleyUnit[]): GalleyUnit[][] {
  const runs: GalleyUnit[][] = []
  slugs.forEach((slug, at) => {
    if (slugs[at - 1]?.isWide === slug.isWide) runs.at(-1)?.push(slug)
    else runs.push([slug])
  })
  return runs
}

/** As much of the run as fits in `room`. */
function bandOf(run: GalleyUnit[], room: number, shape: PageShape): Band | undefined {
  const count = run[0]?.isWide ? 1 : shape.columns
  let best: Band | undefined
  for (const end of cutsIn(run)) {
    const slugs = run.slice(0, end)
    const height = heightOf(slugs)
    if (height > (room + BAND_GAP) * count) break
    if (count > 1) best = levelled(slugs, room) ?? best
    else if (height <= room) best = { columns: [slugs], height }
  }
  return best
}

function firstUncut(run: GalleyUnit[]): Band {
  const slugs = run.slice(0, cutsIn(run)[0])
  return { columns: [slugs], height: heightOf(slugs) }
}

/** The two columns that are the nearest to level, if any fit. */
function levelled(slugs: GalleyUnit[], room: number): Band | undefined {
  const cuts = cutsIn(slugs)
  let best: Band | undefined
  let leastCost = Infinity
  for (const cut of cuts) {
    const columns = [slugs.slice(0, cut), slugs.slice(cut)]
    const height = Math.max(...columns.map(heightOf))
    const cost = height + (slugs[cut]?.part ? COST_OF_A_CUT : 0)
    if (height > room || cost > leastCost) continue
    leastCost = cost
    best = { columns: cuts.length === 1 && height <= TALLEST_ACROSS ? [slugs] : columns, height }
  }
  return best
}

/** Each index at which a column may end. Skipping what takes no room keeps them few to a page. */
function cutsIn(slugs: GalleyUnit[]): number[] {
  const inner = slugs.flatMap(({ mayOpen, height }, at) =>
    mayOpen && height > 0 && at > 0 ? at : [],
  )
  return [...inner, slugs.length]
}

function heightOf(column: GalleyUnit[]): number {
  return column.reduce(
    (sum, { height, overhead, part }, at) => sum + height + (at === 0 || part === 0 ? overhead : 0),
    -(column.at(-1)?.spare ?? 0),
  )
}
