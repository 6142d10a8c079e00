import type { Root } from 'hast'
import type { Book } from '../../book/model'
import { editionOf, READERS_OPTIONS } from './edition'
import { compileRules } from '../../compile/compile-rules'
import { indexOf } from '../../reference/book-index'
import { compendiumOf } from '../../reference/compendium/compendium'
import type { ListedCollection } from '../../reference/compendium/model'
import { occurrencesOf, type Occurrence } from '../../reference/find-text'
import { glossaryOf } from '../../reference/glossary'
import { backlinksOf } from '../../reference/links/backlinks'
import type {
  Backlink,
  GlossaryEntry,
  IndexGroup,
  ResolvedBook,
  SearchResult,
} from '../../reference/model'
import { sectionsById } from '../../book/lineage'
import { BookSearch } from '../../reference/search/book-search'
import { searchDataOf } from '../../reference/search/search-data'
import { oncePer } from '../../common/once'

export interface FoundOccurrence {
  occurrence: Occurrence
  index: number
  total: number
}

const linkedEditionOf = oncePer((book: Book) =>
  editionOf(compileRules(book), { ...READERS_OPTIONS, linkTerms: true }),
)

/**
 * Search, find, backlinks, the index and the glossary. Each reads the whole book when first used.
 * Its answers are plain data, so that it can live in a worker.
 */
export class BookReference {
  private indexed?: { book: ResolvedBook; search: BookSearch }
  private lastFind?: { book: ResolvedBook; phrase: string; occurrences: Occurrence[] }

  /** `current` gives the book as it now is. */
  constructor(private readonly current: () => Book) {}

  private get book(): ResolvedBook {
    return linkedEditionOf(this.current()).book
  }

  search(query: string): SearchResult[] {
    const { book } = this
    const { id, language } = book.info
    if (this.indexed?.book.info.id !== id || this.indexed.book.info.language !== language) {
      this.indexed = { book, search: new BookSearch(searchDataOf(book)) }
    } else if (this.indexed.book !== book) {
      this.indexed.search.update(searchDataOf(book))
      this.indexed.book = book
    }
    return this.indexed.search.search(query)
  }

  /** The occurrence at an index, which wraps around, or the first one at or after a line. */
  find(
    phrase: string,
    from: number | { sectionId: string; line: number },
  ): FoundOccurrence | undefined {
    const { book } = this
    if (this.lastFind?.book !== book || this.lastFind.phrase !== phrase) {
      this.lastFind = { book, phrase, occurrences: occurrencesOf(book, phrase) }
    }
    const { occurrences } = this.lastFind
    const total = occurrences.length
    const index = typeof from === 'number' ? (from + total) % total : this.firstFrom(from)
    const occurrence = occurrences[index]
    return occurrence && { occurrence, index, total }
  }

  /** What the reader shows of a section, with its terms linked. */
  linkedContent(sectionId: string): Root | undefined {
    const section = sectionsById(this.book).get(sectionId)
    return section && linkedEditionOf(this.current()).contentOf(section)
  }

  backlinks(sectionId: string): Backlink[] {
    return backlinksOf(this.book).get(sectionId) ?? []
  }

  index(): IndexGroup[] {
    return indexOf(this.book)
  }

  compendium(): ListedCollection[] {
    return compendiumOf(this.book)
  }

  glossary(): GlossaryEntry[] {
    return glossaryOf(this.book)
  }

  private firstFrom(place: { sectionId: string; line: number }): number {
    const { sections } = this.book
    const at = sections.findIndex(({ id }) => id === place.sectionId)
    const later = new Set(sections.slice(at + 1).map(({ id }) => id))
    const first = this.lastFind?.occurrences.findIndex(
      ({ sectionId, line = sections[at]?.line ?? 0 }) =>
        later.has(sectionId) || (sectionId === place.sectionId && line >= place.line),
    )
    return Math.max(0, first ?? 0)
  }
}
