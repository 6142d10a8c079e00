import type { ChapterText } from './chapter-text'
import { flowingText } from './flowing'
import { galleyOf, slugsMarkup, slugsOf, type GalleyUnit } from './galley'
import { BAND_GAP, canMakeUp, CHAPTER_GAP, makeUp, type PlannedPage } from './make-up'
import type { MeasureGalley } from './model'
import type { PageShape } from './paper'
import type { FlowPiece } from './pieces'

export interface PlannedChapter extends ChapterText {
  /** Whether it is worth laying out twice, to be measured and made up. */
  isMeasured: boolean
  /** Whether it may begin on the page where the one before it ends. */
  runsOn: boolean
}

interface MeasuredChapter extends ChapterText {
  slugs: GalleyUnit[]
}

const IMPORTS = '#import "pages.typ": *\n#import "blocks.typ": *\n'

/** Typst sources for the chapters' pages, each of which starts a new page. */
export function bodyFiles(
  chapters: PlannedChapter[],
  shape: PageShape,
  measure: MeasureGalley,
): string[] {
  const files: string[] = []
  let run: MeasuredChapter[] = []
  function endRun(): void {
    const leaves = makeUp(
      run.map(({ slugs }) => slugs),
      shape,
    )
    files.push(...leaves.map((leaf) => leafText(leaf, run)))
    run = []
  }
  for (const chapter of chapters) {
    const slugs = measured(chapter, shape, measure)
    if (!slugs || !chapter.runsOn) endRun()
    if (slugs) run.push({ ...chapter, slugs })
    else files.push(flowingChapter(chapter, shape))
  }
  endRun()
  return files.map((text) => IMPORTS + text)
}

/** Only Typst can keep room for footnotes, so a chapter that has any is left to it. */
function measured(
  chapter: PlannedChapter,
  shape: PageShape,
  measure: MeasureGalley,
): GalleyUnit[] | undefined {
  if (!chapter.isMeasured || chapter.hasFootnotes) return undefined
  const title: FlowPiece = { content: chapter.opener, leads: false, wideHeight: 0 }
  const pieces = [title, ...chapter.sections.flat()]
  const slugs = slugsOf(pieces, measure(galleyOf(pieces)))
  return canMakeUp(slugs, shape) ? slugs : undefined
}

function flowingChapter({ runningHead, opener, sections }: ChapterText, shape: PageShape): string {
  return `#show: flowing.with(${runningHead},shape.columns)\n${flowingText(opener, sections.flat(), shape)}`
}

function leafText({ chapter, bands }: PlannedPage, run: MeasuredChapter[]): string {
  const titles = new Set(run.map(({ slugs }) => slugs[0]))
  const markups = bands.map(({ columns }, at) => {
    const gap = titles.has(columns[0]?.[0]) ? BAND_GAP + CHAPTER_GAP : BAND_GAP
    const texts = columns.map((slugs) => `[${slugsMarkup(slugs)}]`)
    return `#band(${at === 0 ? 0 : gap}pt)${texts.join('')}`
  })
  return `#leaf(${run[chapter]?.runningHead})[${markups.join('')}]`
}
