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
/** With space for less of its text than this, in points, a chapter starts a new page. */
const MIN_TEXT_UNDER_TITLE = 70
/** A lone block that cannot be split spans the columns, if it is no taller than this. */
const MAX_SPANNING_HEIGHT = 130
/** A list or a table is split only if that evens the columns by more than this many points. */
const SPLIT_PENALTY = 24
/** An unbreakable block taller than this share of a page would leave too large a gap before it. */
const MAX_UNBREAKABLE_SHARE = 0.6

/** False if a chapter needs breaks inside paragraphs or boxes, which only Typst can make. */
export function canPlanPages(units: GalleyUnit[], shape: PageShape): boolean {
  return breakPointsIn(units).every(
    (end, at, breakPoints) =>
      heightOf(units.slice(breakPoints[at - 1] ?? 0, end)) <=
      textHeight(shape) * MAX_UNBREAKABLE_SHARE,
  )
}

/**
 * Breaks chapters into pages with balanced columns, which Typst cannot do. The first unit of each
 * chapter is its title, which follows the chapter before on the same page if there is space.
 */
export function planPages(chapters: GalleyUnit[][], shape: PageShape): PlannedPage[] {
  const pages: PlannedPage[] = []
  let heightLeft = 0
  function startPage(chapter: number): void {
    pages.push({ chapter, bands: [] })
    heightLeft = textHeight(shape)
  }
  function add(band: Band): void {
    pages.at(-1)?.bands.push(band)
    heightLeft -= band.height + BAND_GAP
  }

  chapters.forEach((units, chapter) => {
    const title = units.slice(0, 1)
    const runs = groupByWidth(units.slice(1))
    heightLeft -= CHAPTER_GAP
    if (!fitsUnderTitle(runs, heightLeft - heightOf(title) - BAND_GAP, shape)) startPage(chapter)
    add({ columns: [title], height: heightOf(title) })
    for (let run of runs) {
      while (run.length > 0) {
        const isEmptyPage = heightLeft === textHeight(shape)
        const band =
          fillBand(run, heightLeft, shape) ?? (isEmptyPage ? firstUnbreakable(run) : undefined)
        if (band) add(band)
        run = run.slice(band?.columns.flat().length ?? 0)
        if (run.length > 0) startPage(chapter)
      }
    }
  })
  return pages
}

function fitsUnderTitle(
  [first = [], ...rest]: GalleyUnit[][],
  heightLeft: number,
  shape: PageShape,
): boolean {
  if (first.length === 0) return heightLeft >= -BAND_GAP
  const band = fillBand(first, heightLeft, shape)
  if (!band) return false
  if (band.height >= MIN_TEXT_UNDER_TITLE) return true
  const isWhole = band.columns.flat().length === first.length
  return isWhole && fitsUnderTitle(rest, heightLeft - band.height - BAND_GAP, shape)
}

/** Splits units into runs that all span the page, or all fit a column. */
function groupByWidth(units: GalleyUnit[]): GalleyUnit[][] {
  const runs: GalleyUnit[][] = []
  units.forEach((unit, at) => {
    if (units[at - 1]?.isWide === unit.isWide) runs.at(-1)?.push(unit)
    else runs.push([unit])
  })
  return runs
}

/** A band of as many units as fit, from the start of the run. */
function fillBand(run: GalleyUnit[], heightLeft: number, shape: PageShape): Band | undefined {
  const count = run[0]?.isWide ? 1 : shape.columns
  let best: Band | undefined
  for (const end of breakPointsIn(run)) {
    const units = run.slice(0, end)
    const height = heightOf(units)
    if (height > (heightLeft + BAND_GAP) * count) break
    if (count > 1) best = balanceColumns(units, heightLeft) ?? best
    else if (height <= heightLeft) best = { columns: [units], height }
  }
  return best
}

function firstUnbreakable(run: GalleyUnit[]): Band {
  const units = run.slice(0, breakPointsIn(run)[0])
  return { columns: [units], height: heightOf(units) }
}

/** Splits units into the two most even columns that fit, if any do. */
function balanceColumns(units: GalleyUnit[], heightLeft: number): Band | undefined {
  const breakPoints = breakPointsIn(units)
  let best: Band | undefined
  let leastCost = Infinity
  for (const breakPoint of breakPoints) {
    const columns = [units.slice(0, breakPoint), units.slice(breakPoint)]
    const height = Math.max(...columns.map(heightOf))
    const cost = height + (units[breakPoint]?.part ? SPLIT_PENALTY : 0)
    if (height > heightLeft || cost > leastCost) continue
    leastCost = cost
    best = {
      columns: breakPoints.length === 1 && height <= MAX_SPANNING_HEIGHT ? [units] : columns,
      height,
    }
  }
  return best
}

/** Each index at which a column may end. Empty units are skipped, since there may be thousands. */
function breakPointsIn(units: GalleyUnit[]): number[] {
  const inner = units.flatMap(({ mayStartColumn, height }, at) =>
    mayStartColumn && height > 0 && at > 0 ? at : [],
  )
  return [...inner, units.length]
}

function heightOf(column: GalleyUnit[]): number {
  return column.reduce(
    (sum, { height, headerHeight, part }, at) =>
      sum + height + (at === 0 || part === 0 ? headerHeight : 0),
    -(column.at(-1)?.spaceBelow ?? 0),
  )
}
