import type { ChapterText } from './chapter-text'
import { flowedMarkup } from './flowing'
import { galleyOf, unitsMarkup, unitsOf, type GalleyUnit } from './galley'
import { BAND_GAP, canPlanPages, CHAPTER_GAP, planPages, type PlannedPage } from './plan-pages'
import type { MeasureInTypst } from './model'
import type { PageShape } from './paper'
import type { ChapterBlock } from './chapter-blocks'

export interface PlannedChapter extends ChapterText {
  /** Whether it is worth a second layout, which balancing its columns takes. */
  mayBalance: boolean
  /** Whether it may begin on the page where the one before it ends. */
  mayShareAPage: boolean
}

interface MeasuredChapter extends ChapterText {
  units: GalleyUnit[]
}

const IMPORTS = '#import "pages.typ": *\n#import "blocks.typ": *\n'

/** Typst sources for the chapters' pages, each of which starts a new page. */
export function bodyFiles(
  chapters: PlannedChapter[],
  shape: PageShape,
  measure: MeasureInTypst,
): string[] {
  const files: string[] = []
  let pending: MeasuredChapter[] = []
  function flushPending(): void {
    const pages = planPages(
      pending.map(({ units }) => units),
      shape,
    )
    files.push(...pages.map((page) => pageMarkup(page, pending)))
    pending = []
  }
  for (const chapter of chapters) {
    const units = measureChapter(chapter, shape, measure)
    if (!units || !chapter.mayShareAPage) flushPending()
    if (units) pending.push({ ...chapter, units })
    else files.push(flowedChapter(chapter, shape))
  }
  flushPending()
  return files.map((text) => IMPORTS + text)
}

/** Gives nothing if Typst must break the pages, as it must to leave space for footnotes. */
function measureChapter(
  chapter: PlannedChapter,
  shape: PageShape,
  measure: MeasureInTypst,
): GalleyUnit[] | undefined {
  if (!chapter.mayBalance || chapter.hasFootnotes) return undefined
  const title: ChapterBlock = { content: chapter.titleBlock, keepWithNext: false, wideHeight: 0 }
  const blocks = [title, ...chapter.blocks]
  const units = unitsOf(blocks, measure(galleyOf(blocks)), chapter.textSize)
  return canPlanPages(units, shape) ? units : undefined
}

function flowedChapter({ runningHead, titleBlock, blocks }: ChapterText, shape: PageShape): string {
  return `#show: flowed-pages.with(${runningHead},shape.columns)\n${flowedMarkup(titleBlock, blocks, shape)}`
}

function pageMarkup({ chapter, bands }: PlannedPage, pending: MeasuredChapter[]): string {
  const titles = new Set(pending.map(({ units }) => units[0]))
  const markups = bands.map(({ columns }, at) => {
    const gap = titles.has(columns[0]?.[0]) ? BAND_GAP + CHAPTER_GAP : BAND_GAP
    const texts = columns.map((units) => `[${unitsMarkup(units)}]`)
    return `#band(${at === 0 ? 0 : gap}pt)${texts.join('')}`
  })
  return `#planned-page(${pending[chapter]?.runningHead})[${markups.join('')}]`
}
