import { groupBy } from '../../common/group-by'
import type { ChapterBlock } from './chapter-blocks'
import { splittableMarkup } from './splittable'

/** The smallest thing that is placed on a page: a block, or one item or row of it. */
export interface GalleyUnit {
  block: ChapterBlock
  /** Its index among the parts of a list or a table. */
  part: number
  isWide: boolean
  mayStartColumn: boolean
  /** In points, with the space under it. */
  height: number
  /** How much of its height is sure to be space, which is dropped at the foot of a column. */
  spaceBelow: number
  /** The height of the caption or header row that precedes it at the top of its block or a column. */
  headerHeight: number
}

/** The styles leave no less than this under a block, in ems. */
export const LEAST_SPACE = 0.7
const MARK = '#mark\n\n'

/** A galley: the blocks in one endless column, with a mark at the top of each block and part. */
export function galleyOf(blocks: ChapterBlock[]): string {
  const wide = wideBlocksOf(blocks)
  const markups = blocks.map((block) => {
    const { content } = block
    const marked =
      typeof content === 'string'
        ? content
        : splittableMarkup({
            ...content,
            parts: content.parts.map((p) => p.replace('[', `[${MARK}`)),
          })
    if (block.wideHeight !== undefined) return `#wide[${MARK}${marked}]`
    return MARK + (wide.has(block) ? `#wide[${marked}]` : marked)
  })
  return `#import "galley.typ": *\n#show: galley\n${markups.join('\n\n')}`
}

/** `tops` has the position of each of the galley's marks, then of its end. `size` is the text's. */
export function unitsOf(blocks: ChapterBlock[], tops: number[], size: number): GalleyUnit[] {
  const leastSpace = LEAST_SPACE * size
  const wide = wideBlocksOf(blocks)
  let mark = 0
  const toNextMark = (): number => (tops[mark + 1] ?? 0) - (tops[mark++] ?? 0)
  return blocks.flatMap((block, at) => {
    const { content } = block
    const mayStartColumn = !blocks[at - 1]?.keepWithNext
    const first = {
      block,
      part: 0,
      isWide: wide.has(block),
      mayStartColumn,
      spaceBelow: block.isTight ? 0 : leastSpace,
    }
    if (typeof content === 'string') return { ...first, height: toNextMark(), headerHeight: 0 }
    const headerHeight = toNextMark()
    const { parts, fewestParts } = content
    if (parts.length === 0) return { ...first, height: 0, headerHeight }
    return parts.map((_, part) => {
      const isInner = Math.min(part, parts.length - part) >= fewestParts
      const spaceBelow = part === parts.length - 1 ? leastSpace : 0
      const height = toNextMark()
      return {
        ...first,
        part,
        mayStartColumn: part === 0 ? mayStartColumn : isInner,
        height,
        headerHeight,
        spaceBelow,
      }
    })
  })
}

/** Markup for units that follow each other in a column. */
export function unitsMarkup(units: GalleyUnit[]): string {
  const markups = [...groupBy(units, ({ block }) => block)].map(([{ content }, own]) => {
    const from = own[0]?.part ?? 0
    return typeof content === 'string'
      ? content
      : splittableMarkup(content, from, from + own.length)
  })
  return markups.join('\n\n')
}

/** Wide tables, and the blocks that introduce them, span all the columns. */
function wideBlocksOf(blocks: ChapterBlock[]): Set<ChapterBlock> {
  const wide = new Set<ChapterBlock>()
  let nextIsWide = false
  for (const block of blocks.toReversed()) {
    nextIsWide = block.wideHeight !== undefined || (block.keepWithNext && nextIsWide)
    if (nextIsWide) wide.add(block)
  }
  return wide
}
