import type { BookInfo } from '../../book/model'
import type { PrintedChapter } from './chapters'
import { array, literal, optional } from './literal'
import { textWidth, type PageShape } from './paper'
import { words } from './context'

/** Contents with more lines than these list less. */
const MOST_LINES = { withThirdLevel: 60, withLongChapters: 400 }
const LONG_CHAPTER = 50
const CONTENTS_LINE = { room: 130, size: 10 }

/** `picture` is the cover's path for Typst. */
export function coverAndCredits(
  info: BookInfo,
  picture: string | undefined,
  shape: PageShape,
): string {
  const room = textWidth(shape) * 0.7
  const set = (text: string | undefined, size: number): string =>
    text ? `[${words(text, { room, size })}]` : 'none'
  const titleSize = (shape.width / 14) * Math.min(1.25, (18 / info.title.length) ** 0.5)
  const about = `${set(info.description, 14)},${set(info.version, 10)}`
  const cover = `#cover(${set(info.title, titleSize)},${titleSize.toFixed(1)}pt,${about},${optional(picture)})`
  if (!info.credits) return cover
  return `${cover}\n#credits(${set(info.title, 17)},${about},${set(info.credits, 10)})`
}

export function contents(chapters: PrintedChapter[], hasIndex: boolean, hasSheet: boolean): string {
  const line = (level: number, { id, title }: Pick<PrintedChapter, 'id' | 'title'>): string =>
    array([level, `[${words(title, CONTENTS_LINE)}]`, literal(id)])
  const downTo = (deepest: number, mostInChapter = Infinity): string[] =>
    chapters.flatMap((chapter) => {
      const listed = chapter.parts.filter(({ level }) => level > 1 && level <= deepest)
      const kept = listed.length > mostInChapter ? [] : listed
      return [line(1, chapter), ...kept.map(({ level, section }) => line(level, section))]
    })
  let lines = downTo(3)
  if (lines.length > MOST_LINES.withThirdLevel) lines = downTo(2)
  // A chapter of so many parts is a catalogue, and the index has its entries.
  if (lines.length > MOST_LINES.withLongChapters) lines = downTo(2, LONG_CHAPTER)
  return `#contents(${array(lines)},${hasIndex},${hasSheet})`
}
