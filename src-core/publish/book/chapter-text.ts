import type { Edition } from '../edition/edition'
import { blocksOf } from '../../reference/passages'
import { flow } from './blocks'
import type { PrintedChapter } from './chapters'
import { heading } from './heading'
import { literal } from './literal'
import { columnWidth, textWidth, type PageShape } from './paper'
import { piecesOf, type FlowPiece } from './pieces'
import type { TypesetContext } from './context'
import { runningHead, TEXT_SIZE } from './settings-file'

/** A chapter as markup, before it is put on pages. */
export interface ChapterText {
  /** The arguments by which its pages know their running head. */
  runningHead: string
  /** Its number, title and ornament. */
  opener: string
  sections: FlowPiece[][]
  hasFootnotes: boolean
}

/** `number` is printed over the title. */
export function chapterText(
  { id, title, parts }: PrintedChapter,
  number: number | undefined,
  { contentOf }: Edition,
  shape: PageShape,
  shared: Pick<TypesetContext, 'targets' | 'picture'>,
): ChapterText {
  const room = columnWidth(shape)
  const footnotes = new Map()
  const setting = { ...shared, chapterId: id, room, size: TEXT_SIZE, depth: 0, footnotes, flow }
  const sections = parts.map(({ section, level }) => {
    const head =
      level > 1
        ? { content: heading(section.id, section.title, level, room), leads: true, level }
        : undefined
    return piecesOf(head, blocksOf(contentOf(section)), setting, shape)
  })
  return {
    runningHead: `${runningHead(title)},${literal(id)}`,
    opener: `#opener(${number ?? 'none'})[${heading(id, title, 1, textWidth(shape) * 0.85)}]`,
    sections,
    hasFootnotes: footnotes.size > 0,
  }
}
