import type { BookInfo } from '../../book/model'
import type { PrintedChapter } from './chapters'
import { typstArray, typstString, stringOrNone } from './typst-values'
import { textWidth, type PageShape } from './paper'
import { textMarkup } from './context'
import type { PaperFontWidths } from './text-width'

/** Past these numbers of lines, the contents drop third-level headings, then long chapters’ parts. */
const MOST_LINES = { withThirdLevel: 60, withLongChapters: 400 }
const LONG_CHAPTER = 50
const CONTENTS_LINE = { availableWidth: 130, size: 10 }

/** `picture` is the cover's path for Typst. */
export function coverAndCredits(
  info: BookInfo,
  picture: string | undefined,
  shape: PageShape,
  fonts: PaperFontWidths,
): string {
  const availableWidth = textWidth(shape) * 0.7
  const set = (text: string | undefined, size: number, font = fonts.text): string =>
    text ? `[${textMarkup(text, { availableWidth, size, font })}]` : 'none'
  const titleSize = (shape.width / 14) * Math.min(1.25, (18 / info.title.length) ** 0.5)
  const about = `${set(info.description, 14)},${set(info.version, 10)}`
  const cover = `#cover(${set(info.title, titleSize, fonts.heading)},${titleSize.toFixed(1)}pt,${about},${stringOrNone(picture)})`
  if (!info.credits) return cover
  return `${cover}\n#credits(${set(info.title, 17, fonts.heading)},${about},${set(info.credits, 10)})`
}

const partOf = (chapter?: PrintedChapter): string | undefined => chapter?.parts[0]?.section.part

/** A line of level 0 names the part of the book that the chapters under it make. */
export function contents(
  chapters: PrintedChapter[],
  hasIndex: boolean,
  hasSheet: boolean,
  fonts: PaperFontWidths,
): string {
  const line = (level: number, { id, title }: Pick<PrintedChapter, 'id' | 'title'>): string =>
    typstArray([
      level,
      `[${textMarkup(title, { ...CONTENTS_LINE, font: level === 1 ? fonts.heading : fonts.text })}]`,
      typstString(id),
    ])
  const downTo = (deepest: number, mostInChapter = Infinity): string[] =>
    chapters.flatMap((chapter, index) => {
      const listed = chapter.parts.filter(({ level }) => level > 1 && level <= deepest)
      const kept = listed.length > mostInChapter ? [] : listed
      const part = partOf(chapter)
      const opened =
        part && part !== partOf(chapters[index - 1]) ? [line(0, { ...chapter, title: part })] : []
      return [
        ...opened,
        line(1, chapter),
        ...kept.map(({ level, section }) => line(level, section)),
      ]
    })
  let lines = downTo(3)
  if (lines.length > MOST_LINES.withThirdLevel) lines = downTo(2)
  // A chapter with so many sections is a list of spells or the like, which the index covers.
  if (lines.length > MOST_LINES.withLongChapters) lines = downTo(2, LONG_CHAPTER)
  return `#contents(${typstArray(lines)},${hasIndex},${hasSheet})`
}
