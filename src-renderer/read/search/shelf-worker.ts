import { compileBook } from '@core/compile/compile-book'
import type { BookSource } from '@core/book/model'
import type { SearchResult } from '@core/reference/model'
import { resolveBook } from '@core/reference/resolve-book'
import { BookSearch } from '@core/reference/search/book-search'
import { searchDataOf } from '@core/reference/search/search-data'
import { compileRules } from '@core/compile/compile-rules'
import { expose } from 'comlink'

/** A result, and for one in another book than the open one, that book's location. */
export type Hit = SearchResult & { location?: string }

const shelved = new Map<string, { text: string; search: BookSearch }>()

/** Searches the books that are not open, so that reading them never holds up the one that is. */
const shelf = {
  add(location: string, source: BookSource): void {
    const text = JSON.stringify(source)
    if (shelved.get(location)?.text === text) return
    const search = new BookSearch(searchDataOf(resolveBook(compileRules(compileBook(source)))))
    shelved.set(location, { text, search })
  },

  search(locations: string[], query: string): Hit[] {
    return locations.flatMap((location) => {
      const results = shelved.get(location)?.search.search(query) ?? []
      return results.map((result) => ({ ...result, location }))
    })
  },
}

export type Shelf = typeof shelf

expose(shelf)
