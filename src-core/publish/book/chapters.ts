import type { Book, Section } from '../../book/model'
import { folderOf, titleOf } from '../../book/paths'
import { rawText } from '../../book/section/tree'
import { blocksOf } from '../../reference/passages'

export interface PrintedChapter {
  /** The id of its opening section, or a made-up one if the chapter is a folder. */
  id: string
  title: string
  /** A section of level 1 opens the chapter. */
  parts: { section: Section; level: number }[]
}

/** With more short top headings than this, as in a wiki, each folder is a chapter instead. */
const MOST_CHAPTERS = 40
const SHORTEST_CHAPTER_IN_LINES = 150

/** Groups a book's sections into the chapters that are printed. */
export function chaptersOf({ sections, info }: Book): PrintedChapter[] {
  const levels = levelsOf(sections)
  const tops = sections.filter(({ id }) => levels.get(id) === 1).length
  const byFolder = tops > MOST_CHAPTERS && lengthOf(sections) / tops < SHORTEST_CHAPTER_IN_LINES

  const chapters: PrintedChapter[] = []
  let openFolder: string | undefined
  for (const section of sections) {
    const level = levels.get(section.id) ?? 1
    const folder = folderOf(section.file)
    if (level === 1 && !byFolder) chapters.push({ id: section.id, title: section.title, parts: [] })
    else if (level === 1 && folder !== openFolder) {
      const title = folder ? titleOf(`${folder}.md`) : info.title
      chapters.push({ id: `folder:${section.id}`, title, parts: [] })
      openFolder = folder
    }
    chapters.at(-1)?.parts.push({ section, level: byFolder ? level + 1 : level })
  }
  return chapters
}

export function lettersIn(chapters: PrintedChapter[]): number {
  return chapters
    .flatMap(({ parts }) => parts)
    .reduce((sum, { section }) => sum + rawText(blocksOf(section.content)).length, 0)
}

/** Heading levels with no gaps. A lone top heading over long sections counts as the book's title. */
function levelsOf(sections: Section[]): Map<string, number> {
  const topIds = new Set(sections.filter(({ parentId }) => !parentId).map(({ id }) => id))
  const seconds = sections.filter(({ parentId = '' }) => topIds.has(parentId))
  const [title, ...rivals] = new Set(seconds.map(({ parentId }) => parentId))
  const isTitle =
    topIds.size <= 2 &&
    rivals.length === 0 &&
    lengthOf(sections) / seconds.length >= SHORTEST_CHAPTER_IN_LINES
  const levels = new Map<string, number>()
  for (const { id, parentId = '' } of sections) {
    levels.set(id, isTitle && parentId === title ? 1 : (levels.get(parentId) ?? 0) + 1)
  }
  return levels
}

function lengthOf(sections: Section[]): number {
  return sections.reduce((sum, { line, endLine }) => sum + endLine - line + 1, 0)
}
