import type { Book, Section } from './model'
import { oncePer } from '../common/once'

export const sectionsById = oncePer(
  (book: Book) => new Map(book.sections.map((section) => [section.id, section])),
)

/** The section and those that it stands under, outermost first. */
export function lineageOf(book: Book, sectionId: string | undefined): Section[] {
  const section = sectionsById(book).get(sectionId ?? '')
  return section ? [...lineageOf(book, section.parentId), section] : []
}

export function trailOf(book: Book, sectionId: string | undefined): string[] {
  return lineageOf(book, sectionId).map(({ title }) => title)
}
