import type { Book, Section } from '../../book/model'
import { oncePer } from '../../common/once'
import { collectionsIn } from './compendium'
import type { ListedEntry } from './model'

/** An entry with more subheadings than this is a chapter, and too long for a frame. */
const MOST_FRAMED_PARTS = 8

/** How a section is shown because it is an entry, or a part of one. */
export interface EntryLook {
  isPart: boolean
  /** A creature's stat block has a frame around its heading, its text and all its parts. */
  isFramed: boolean
  isLast: boolean
  /** How many letters the whole entry has. */
  length: number
}

/** By the ids of sections. An entry in a box has its look from the box. */
export const entryLooksOf = oncePer((book: Book): Map<string, EntryLook> => {
  const looks = new Map<string, EntryLook>()
  for (const row of collectionsIn(book).flatMap(({ rows }) => rows)) {
    const [name] = row
    if (!name?.entry || name.entry.isBoxed) continue
    const { sectionId, partIds, hasScores } = name.entry
    const isFramed = hasScores && partIds.length <= MOST_FRAMED_PARTS
    const length = row.reduce((sum, { text }) => sum + text.length, 0)
    const ids = [sectionId, ...(isFramed ? partIds : [])]
    ids.forEach((id, at) =>
      looks.set(id, { isPart: at > 0, isFramed, isLast: at === ids.length - 1, length }),
    )
  }
  return looks
})

/** The classes that stat-blocks.css styles. A long section may be shown in several pieces. */
export function entryClasses(look: EntryLook | undefined, opens = true, closes = true): string[] {
  if (!look) return []
  if (!look.isFramed) return ['entry']
  const ends = [opens && !look.isPart && 'frame-start', closes && look.isLast && 'frame-end']
  return ['entry', 'stat-block', look.isPart && 'entry-part', ...ends].filter(
    (name) => name !== false,
  )
}

/** The index of the section's block that is all of an entry, or -1 if the whole section is about it. */
export function boxOf({ content, line, title }: Section, entry: ListedEntry): number {
  if (!entry.isBoxed || entry.name === title) return -1
  return content.children.findLastIndex(
    (block) => block.type === 'element' && line + Number(block.properties.dataLine) <= entry.line,
  )
}
