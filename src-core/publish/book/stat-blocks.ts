import type { ElementContent } from 'hast'
import { eachElement } from '../../book/section/tree'
import type { EntryLook } from '../../reference/compendium/entry-look'
import { chapterBlocksOf, type ChapterBlock } from './chapter-blocks'
import type { TypesetContext } from './context'
import type { PageShape } from './paper'
import { markupOf } from './splittable'

/** In points, on both sides together. */
const FRAME_INSET = 12
/** In letters. Moving a longer stat block to the next column would leave too large a gap. */
const LONGEST_KEPT_WHOLE = 1100
const GAP_UNDER_FIELDS = '#v(3pt)'

/**
 * An entry's blocks. Its heading, fields and scores stay in one column, and the tables of a stat
 * block never float, since they would lose their name.
 */
export function entryBlocksOf(
  head: ChapterBlock | undefined,
  nodes: ElementContent[],
  look: EntryLook,
  context: TypesetContext,
  shape: PageShape,
): ChapterBlock[] {
  const availableWidth = context.availableWidth - (look.isFramed ? FRAME_INSET : 0)
  const font = look.isFramed ? context.fonts.label : context.font
  const within = { ...context, availableWidth, font, isInEntry: true }
  const inColumn = { ...shape, columns: 1 }
  const end = nodes.findLastIndex(holdsStats) + 1
  const opening = chapterBlocksOf(head, nodes.slice(0, end), within, inColumn)
  const rest = chapterBlocksOf(
    undefined,
    nodes.slice(end),
    within,
    look.isFramed ? inColumn : shape,
  )
  const blocks = [
    ...opening.map((block, at) => ({
      ...block,
      content:
        markupOf(block.content) + (at === opening.length - 1 && end > 0 ? GAP_UNDER_FIELDS : ''),
      keepWithNext: at < opening.length - 1 || rest.length > 0,
    })),
    ...rest,
  ]
  const isKeptWhole = look.isFramed && look.length <= LONGEST_KEPT_WHOLE
  return blocks.map((block, at) => {
    const [starts, ends] = [at === 0 && !look.isPart, at === blocks.length - 1 && look.isLast]
    const keepWithNext = (block.keepWithNext || isKeptWhole) && !ends
    if (!look.isFramed) return { ...block, keepWithNext }
    const content = `#stat-frame(${starts},${ends},${keepWithNext})[${markupOf(block.content)}]`
    return { ...block, keepWithNext, content, isTight: !ends }
  })
}

function holdsStats(node: ElementContent): boolean {
  let found = false
  eachElement(
    [node],
    ({ properties: { dataStats } }) => (found ||= Boolean(dataStats) && dataStats !== 'subheading'),
  )
  return found
}
