import type { Edition } from '../edition/edition'
import { entryLooksOf } from '../../reference/compendium/entry-look'
import { blocksOf } from '../../reference/passages'
import { contentMarkup } from './blocks'
import type { PrintedChapter } from './chapters'
import { typstString } from './typst-values'
import { columnWidth, textWidth, type PageShape } from './paper'
import { chapterBlocksOf, type ChapterBlock } from './chapter-blocks'
import { textMarkup, type TypesetContext } from './context'
import { runningHead } from './settings-file'
import { entryBlocksOf } from './stat-blocks'

/** A chapter as Typst markup, before it is broken into pages. */
export interface ChapterText {
  /** Two Typst arguments: the text of its running head, and its title's label. */
  runningHead: string
  /** Its number, title and ornament. */
  titleBlock: string
  blocks: ChapterBlock[]
  hasFootnotes: boolean
  /** In points. */
  textSize: number
}

/** `number` is printed over the title. */
export function chapterText(
  { id, title, parts }: PrintedChapter,
  number: number | undefined,
  { book, contentOf }: Edition,
  shape: PageShape,
  shared: Pick<TypesetContext, 'theme' | 'fonts' | 'anchors' | 'picture'>,
): ChapterText {
  const footnotes = new Map()
  const context = {
    ...shared,
    chapterId: id,
    availableWidth: columnWidth(shape),
    size: shared.theme.sizes.text,
    font: shared.fonts.text,
    depth: 0,
    footnotes,
    contentMarkup,
  }
  const blocks = parts.flatMap(({ section, level }) => {
    const content = heading(section, level, context)
    const head = level > 1 ? { content, keepWithNext: true, level } : undefined
    const [blocks, look] = [blocksOf(contentOf(section)), entryLooksOf(book).get(section.id)]
    return look
      ? entryBlocksOf(head, blocks, look, context, shape)
      : chapterBlocksOf(head, blocks, context, shape)
  })
  const titleContext = { ...context, availableWidth: textWidth(shape) * 0.85 }
  return {
    runningHead: `${runningHead(title)},${typstString(id)}`,
    titleBlock: `#title-block(${number ?? 'none'})[${heading({ id, title }, 1, titleContext)}]`,
    blocks,
    hasFootnotes: footnotes.size > 0,
    textSize: context.size,
  }
}

function heading(
  { id, title }: { id: string; title: string },
  level: number,
  { theme: { sizes }, fonts, availableWidth }: TypesetContext,
): string {
  const depth = Math.min(level, sizes.headings.length)
  const size = sizes.headings[depth - 1] ?? sizes.text
  const text = textMarkup(title, { availableWidth, size, font: fonts.heading })
  return `#heading(level:${depth})[${text}]#label(${typstString(id)})\n`
}
