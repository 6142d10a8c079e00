import type { Book } from '../book/model'
import type { ListedCollection } from './compendium/model'

/** A book whose cells and terms read as the reader sees them. It is plain data. */
export interface ResolvedBook extends Book {
  /** What each inline value shows, by its code as typed. */
  shown: Map<string, string>
  /** The section whose rules declare each name, of a value or of an action. */
  declared: Map<string, string>
  /** From the book's `renamed` lines. */
  formerNames: { from: string; to: string }[]
}

/** A line of the book. At the section's own line it stands for the whole section. */
export interface BookPlace {
  sectionId: string
  file: string
  line: number
}

/** A keyword is a few words in bold, which is how prose marks what it defines. */
export type NameKind = 'heading' | 'term' | 'table' | 'row' | 'keyword'

/** Something that a reader may look up, at the place that defines it. */
export interface NamedPlace extends BookPlace {
  name: string
  kind: NameKind
  /** Set on an alias: the name that the book uses. The kind and place are that name's. */
  standsFor?: string
}

/** A paragraph, list item or table row as plain text. A `\n` in it is a line end in the source. */
export interface Passage {
  /** Lines below the section's heading. */
  offset: number
  text: string
  /** Set when it was written in another file than the section's. */
  file?: string
}

/** From `start` up to, but not including, `end`, in UTF-16 units. */
export type TextRange = [start: number, end: number]

export interface Snippet {
  text: string
  highlights: TextRange[]
}

/** All that search needs to know of one book. It survives `JSON.stringify`. */
export interface SearchData {
  bookId: string
  bookTitle: string
  language?: string
  sections: SearchSection[]
  names: NamedPlace[]
  collections: ListedCollection[]
}

export interface SearchSection extends BookPlace {
  /** The titles from the top of the contents down to its own. */
  trail: string[]
  passages: Passage[]
}

export interface SearchResult extends BookPlace {
  bookId: string
  bookTitle: string
  kind: NameKind | 'text'
  /** The heading, term or row; for a match in the text, its section's heading. */
  title: string
  titleHighlights: TextRange[]
  /** The headings above the title, outermost first. */
  breadcrumb: string[]
  /** The other name by which it was found. */
  alias?: string
  snippet: Snippet
  /** The matched words as the book spells them, for marking on the page. */
  words: string[]
  /** Set on an entry that met a condition: its collection, and how many of that met it. */
  among?: { key: string; name: string; count: number }
  /** Higher is better. Scores from different books can be compared. */
  score: number
}

export interface IndexGroup {
  /** `#` for entries that do not start with a letter. */
  letter: string
  entries: IndexEntry[]
}

export interface IndexEntry {
  name: string
  /** The defining place comes first. */
  places: IndexPlace[]
  subentries: IndexEntry[]
  /** Set on an alias: the entry to look at instead. Its one place is where that is defined. */
  see?: string
}

export interface IndexPlace extends BookPlace {
  /** The heading that tells this place from the entry's others. */
  label: string
  defining: boolean
}

export interface GlossaryEntry extends BookPlace {
  name: string
  definition: string
  aliases: string[]
  sectionTitle: string
}

/** A section that refers to another, at the line of its first reference. */
export interface Backlink extends BookPlace {
  title: string
  breadcrumb: string[]
  kind: 'written' | 'automatic'
}

export interface CardField {
  /** Empty for a subtitle, or for prose. */
  label: string
  text: string
}

export type HoverCard = BookPlace & { title: string; breadcrumb: string[] } & (
    | { kind: 'definition' | 'passage'; text: string }
    | { kind: 'row'; fields: CardField[]; scores: CardField[] }
  )
