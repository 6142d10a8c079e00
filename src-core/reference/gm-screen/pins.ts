import { HeadingTables } from '../../book/collections/heading-tables'
import { tidyTables } from '../../book/tidy-tables'
import type { Book, Section, Table } from '../../book/model'
import { sectionsById } from '../../book/lineage'
import type { Pin } from './model'

/** A section with more under it than this is a chapter, and shows its opening alone. */
export const MOST_SUBSECTIONS = 12

export type PinTarget =
  | { kind: 'section'; section: Section }
  | { kind: 'table'; table: Table }
  | { kind: 'note' }
  /** Renamed or removed since it was pinned. */
  | { kind: 'lost' }

export function pinOf(book: Book, target: Section | Table): Pin {
  if ('id' in target) return { title: target.title, section: target.id, note: '' }
  const { name, sectionId } = target
  const table = tablesNamed(book, name, sectionId).findIndex(({ line }) => line === target.line) + 1
  return { title: name, section: sectionId, table, note: '' }
}

export function isSamePin(a: Pin, b: Pin): boolean {
  return a.section === b.section && a.table === b.table && (!a.table || a.title === b.title)
}

/** What a pin shows in the book as it now is. It never guesses: a wrong rule is worse than none. */
export function targetOf(book: Book, pin: Pin): PinTarget {
  if (pin.section === undefined) return { kind: 'note' }
  if (pin.table === undefined) {
    const section = sectionsById(book).get(pin.section)
    return section ? { kind: 'section', section } : { kind: 'lost' }
  }
  const table = tablesNamed(book, pin.title, pin.section)[pin.table - 1]
  return table ? { kind: 'table', table } : { kind: 'lost' }
}

/** A pin may hold one family of a collection, by that family's heading. */
function tablesNamed(book: Book, name: string, sectionId: string): Table[] {
  const isPinned = (table: Table): boolean => table.sectionId === sectionId && table.name === name
  const tables = tidyTables(book.tables).filter(isPinned)
  if (tables.length > 0) return tables
  const collections = book.tables.filter(({ kind }) => kind === 'catalogue')
  return new HeadingTables(book, collections).families(name).filter(isPinned)
}
