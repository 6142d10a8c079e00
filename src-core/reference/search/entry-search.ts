import { readFilter } from '../compendium/conditions'
import { textTestOf } from '../compendium/filter-entries'
import type { ListedCollection, ListedEntry } from '../compendium/model'

export interface EntryMatches {
  collection: ListedCollection
  entries: ListedEntry[]
}

/** The entries that meet a condition such as "challenge 5". A query with none gives none. */
export function findEntries(collections: ListedCollection[], query: string): EntryMatches[] {
  return collections.flatMap((collection) => {
    const typed = readFilter(query, collection)
    const fits = textTestOf(collection, typed)
    const entries = typed.chosen.size > 0 ? collection.entries.filter((_, at) => fits(at)) : []
    return entries.length > 0 ? { collection, entries } : []
  })
}
