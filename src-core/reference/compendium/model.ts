import type { EntryPlace } from '../../book/model'

/** A collection, made ready to browse. It survives `JSON.stringify`. */
export interface ListedCollection {
  name: string
  /** Unique in the book. */
  key: string
  /** In reading order. */
  entries: ListedEntry[]
  facets: Facet[]
}

export interface ListedEntry extends EntryPlace {
  name: string
  file: string
  line: number
  /** Its subtitle, or else its first fields. */
  summary: string
  /** The words of its name, its fields and the lists that name it, as `foldText` gives them. */
  words: string
}

/** One way to filter a collection. */
export interface Facet {
  /** Empty for the words of a subtitle, which explain themselves. */
  label: string
  /** A range is chosen by its two ends. Either kind is in order if its options have numbers. */
  kind: 'chips' | 'range'
  options: FacetOption[]
  /** For each entry, the indexes of the options that it has. */
  held: number[][]
}

export interface FacetOption {
  text: string
  number?: number
}

export interface CollectionQuery {
  /** Words to find, and conditions such as `challenge 5` or `level 1-3`. */
  text: string
  /** By the index of a facet, the options of which an entry must have one. */
  chosen: Record<number, number[]>
  /** The index of the facet to sort by, or `name`. Without it, entries stay in the book's order. */
  sort?: number | 'name'
  descending?: boolean
}
