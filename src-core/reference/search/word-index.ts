import MiniSearch, { type Query, type SearchOptions } from 'minisearch'

export interface Indexed {
  /** Stays the same for as long as what is indexed does. */
  id: string
}

/** A MiniSearch over fields of folded words, which an edit changes only where they differ. */
export class WordIndex<Entry extends Indexed> {
  entries = new Map<string, Entry>()
  private readonly index: MiniSearch<Entry>

  constructor(private readonly fields: (keyof Entry & string)[]) {
    this.index = new MiniSearch<Entry>({
      fields,
      tokenize: (text) => text.split(' '),
      processTerm: (word) => word,
    })
  }

  /** `changed` hears of each entry that comes (1) or goes (-1). */
  replace(entries: Entry[], changed?: (entry: Entry, by: 1 | -1) => void): void {
    const earlier = this.entries
    this.entries = new Map(entries.map((entry) => [entry.id, entry]))
    const isIn = (others: Map<string, Entry>, entry: Entry): boolean =>
      this.fields.every((field) => others.get(entry.id)?.[field] === entry[field])
    for (const entry of earlier.values()) {
      if (isIn(this.entries, entry)) continue
      this.index.remove(entry)
      changed?.(entry, -1)
    }
    for (const entry of this.entries.values()) {
      if (isIn(earlier, entry)) continue
      this.index.add(entry)
      changed?.(entry, 1)
    }
  }

  /** The most relevant first. */
  find(query: Query, options: SearchOptions = {}): Entry[] {
    return this.index.search(query, options).flatMap(({ id }) => this.entries.get(id) ?? [])
  }

  /** The indexed words that the query matches. */
  wordsLike(query: Query): string[] {
    return [...new Set(this.index.search(query).flatMap(({ terms }) => terms))]
  }
}
