import { textHeight, type PageShape } from './paper'
import type { ChapterBlock } from './chapter-blocks'
import { markupOf } from './splittable'

/** A block, with the headings and other lines that introduce it. */
interface BlockGroup {
  introductions: ChapterBlock[]
  block: ChapterBlock
}

/** A table estimated at less than this share of a page is sure to fit on one, so is not measured. */
const SURELY_FITS = 0.6
/** Ranked with heading levels: an introduction belongs to later text only if that is deeper. */
const DEPTH = { end: 0, introduction: 100, text: 101 }

/** Markup for a chapter that Typst breaks into columns itself, floating its wide tables. */
export function flowedMarkup(titleBlock: string, blocks: ChapterBlock[], shape: PageShape): string {
  const groups = groupWithIntroductions(blocks)
  const lastSection = groups.findLastIndex(({ introductions }) =>
    introductions.some(({ level }) => level),
  )
  const isLong = (group?: BlockGroup): boolean =>
    (group?.block.wideHeight ?? 0) >= textHeight(shape) * SURELY_FITS
  const markups: string[] = []
  // The shallowest heading between this group and the next text that stays in the columns.
  let nextDepth = DEPTH.end
  for (const [at, group] of [...groups.entries()].reverse()) {
    const { introductions, block } = group
    const depth = introductions.reduce(
      (least, { level }) => Math.min(least, level ?? least),
      DEPTH.text,
    )
    if (block.wideHeight === undefined) {
      markups.push(joined([...introductions, block]))
      nextDepth = depth
      continue
    }
    // A heading with no text under it in the columns would be stranded, so it goes with the table.
    const kept =
      introductions.findLastIndex(({ level = DEPTH.introduction }) => level < nextDepth) + 1
    const parameters = [introductions.slice(0, kept), introductions.slice(kept)].map(
      (part) => `[${joined(part)}]`,
    )
    parameters.push(String(at >= lastSection))
    if (at === 0 && isLong(group)) parameters.push(`title:[${titleBlock}]`)
    const call = isLong(group) ? 'long-table' : 'floating-table'
    markups.push(`#${call}(${parameters.join(',')})[${joined([block])}]`)
    nextDepth = isLong(group) ? DEPTH.end : Math.min(nextDepth, depth)
  }
  if (!isLong(groups[0])) markups.push(`#page-top[${titleBlock}]`)
  return `${markups.reverse().join('\n\n')}\n\n`
}

function groupWithIntroductions(blocks: ChapterBlock[]): BlockGroup[] {
  const groups: BlockGroup[] = []
  let from = 0
  blocks.forEach((block, at) => {
    // Typst drops a footnote whose mark is in a float, so such a line never goes with a table.
    if (block.keepWithNext && !block.hasFootnoteMark && at < blocks.length - 1) return
    groups.push({ introductions: blocks.slice(from, at), block })
    from = at + 1
  })
  return groups
}

function joined(blocks: ChapterBlock[]): string {
  return blocks.map(({ content }) => markupOf(content)).join('\n\n')
}
