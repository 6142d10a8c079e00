// A script of its own, which a page loads with the search data when search is first opened.
import type { SearchResult } from '@core/reference/model'
import { BookSearch } from '@core/reference/search/book-search'
import { addressAt, type SiteSearchData } from '@core/publish/site/addresses'

export type Search = (query: string) => (SearchResult & { address: string })[]

declare global {
  interface Window {
    searchData: SiteSearchData
    createSearch(data: SiteSearchData): Search
  }
}

window.createSearch = (data) => {
  const search = new BookSearch(data)
  const indexes = new Map(data.sections.map(({ sectionId }, at) => [sectionId, at]))
  return (query) =>
    search.search(query).flatMap((result) => {
      const at = indexes.get(result.sectionId) ?? -1
      const [section, location] = [data.sections[at], data.locations[at]]
      if (!section || !location) return []
      return {
        ...result,
        address: addressAt(location, section.passages, result.line - section.line),
      }
    })
}
