import { namesOf, placeOf } from '../book-names'
import { compendiumOf } from '../compendium/compendium'
import type { ResolvedBook, SearchData } from '../model'
import { proseOf } from '../passages'
import { trailOf } from '../../book/lineage'

export function searchDataOf(book: ResolvedBook): SearchData {
  return {
    bookId: book.info.id,
    bookTitle: book.info.title,
    language: book.info.language,
    sections: book.sections.map((section) => ({
      ...placeOf(section),
      trail: trailOf(book, section.id),
      passages: proseOf(book, section).passages,
    })),
    names: namesOf(book),
    // Most searches never need it, and it would be made again after each edit.
    get collections() {
      return compendiumOf(book)
    },
  }
}
