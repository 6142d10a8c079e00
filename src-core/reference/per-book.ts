import type { Book, Section } from '../book/model'

/** Remembers what `make` gives for a book, for as long as that book is in use. */
export function perBook<Source extends Book, Made>(
  make: (book: Source) => Made,
): (book: Source) => Made {
  const made = new WeakMap<Source, Made>()
  return (book) => {
    const value = made.get(book) ?? make(book)
    made.set(book, value)
    return value
  }
}

export const sectionsById = perBook(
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
