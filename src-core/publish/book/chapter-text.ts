import type { Edition } from '../edition/edition'
import { blocksOf } from '../../reference/passages'
import { contentMarkup } from './blocks'
import type { PrintedChapter } from './chapters'
import { heading } from './heading'
import { typstString } from './typst-values'
import { columnWidth, textWidth, type PageShape } from './paper'
import { chapterBlocksOf, type ChapterBlock } from './chapter-blocks'
import type { TypesetContext } from './context'
import { runningHead, TEXT_SIZE } from './settings-file'

/** A chapter as Typst markup, before it is broken into pages. */
export interface ChapterText {
  /** Two Typst arguments: the text of its running head, and its title's label. */
  runningHead: string
  /** Its number, title and ornament. */
  titleBlock: string
  sections: ChapterBlock[][]
  hasFootnotes: boolean
}

/** `number` is printed over the title. */
export function chapterText(
  { id, title, parts }: PrintedChapter,
  number: number | undefined,
  { contentOf }: Edition,
  shape: PageShape,
  shared: Pick<TypesetContext, 'anchors' | 'picture'>,
): ChapterText {
  const availableWidth = columnWidth(shape)
  const footnotes = new Map()
  const context = {
    ...shared,
    chapterId: id,
    availableWidth,
    size: TEXT_SIZE,
    depth: 0,
    footnotes,
    contentMarkup,
  }
  const sections = parts.map(({ section, level }) => {
    const head =
      level > 1
        ? {
            content: heading(section.id, section.title, level, availableWidth),
            keepWithNext: true,
            level,
          }
        : undefined
    return chapterBlocksOf(head, blocksOf(contentOf(section)), context, shape)
  })
  return {
    runningHead: `${runningHead(title)},${typstString(id)}`,
    titleBlock: `#title-block(${number ?? 'none'})[${heading(id, title, 1, textWidth(shape) * 0.85)}]`,
    sections,
    hasFootnotes: footnotes.size > 0,
  }
}
