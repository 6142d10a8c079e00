import type { NamedPlace, Passage, SearchData, SearchResult, SearchSection } from '../model'
import { passageAt } from '../passages'
import { hasInnerWords, wordsOf } from '../words'
import { findEntries } from './entry-search'
import { stemmerOf } from './inflection'
import { NameSearch } from './name-search'
import { highlightsIn, openingSnippet, snippetOf } from './snippet'
import { TextSearch } from './text-search'
import { findTopics } from './topic-search'

const DEFAULT_LIMIT = 20
const OPENING_PASSAGES = 4
const LONGEST_QUERY = 200
/** A shorter query is in nearly every passage, so the text is searched only if few names fit. */
const SHORTEST_IN_TEXT = 3
/** The most that another form of the words gains, when its text keeps using the typed form. */
const DWELLING = 6
/** What is left of a guess at a misspelling when the book does have the words as typed. */
const DOUBT = 0.5
/** Below that of a heading that the query names, alone or with its parent, and above all else. */
const ENTRY_SCORE = 105

interface Match {
  score: number
  words: string[]
  section: SearchSection
  name?: NamedPlace
  passage?: Passage
  /** Set for an entry that met a condition. */
  shown?: Pick<SearchResult, 'among' | 'snippet'>
}

/** The search of one book. */
export class BookSearch {
  private readonly names: NameSearch
  private readonly text: TextSearch
  private sections = new Map<string, SearchSection>()

  constructor(private data: SearchData) {
    const stemmer = stemmerOf(data.language)
    this.names = new NameSearch(stemmer)
    this.text = new TextSearch(stemmer)
    this.update(data)
  }

  /** Follows an edit, indexing again only what has changed. */
  update(data: SearchData): void {
    this.data = data
    this.sections = new Map(data.sections.map((section) => [section.sectionId, section]))
    this.names.update(data.names, this.sections)
    this.text.update(data.sections)
  }

  /** The best first. */
  search(typed: string, limit = DEFAULT_LIMIT): SearchResult[] {
    const query = typed.slice(0, LONGEST_QUERY)
    const matches = [...this.matches(query, limit), ...this.entriesMeeting(query, limit)]
    const seen = new Set<string>()
    const results: SearchResult[] = []
    for (const match of matches.sort((a, b) => b.score - a.score)) {
      const { sectionId } = match.section
      const place = match.name ? `${sectionId} ${match.name.line}` : sectionId
      if (seen.has(place)) continue
      seen.add(place).add(sectionId)
      if (results.push({ ...this.describe(match), ...match.shown }) >= limit) break
    }
    return results
  }

  /** The entries that a query such as "challenge 5" asks for. */
  private entriesMeeting(query: string, limit: number): Match[] {
    const found = /\d/.test(query) ? findEntries(this.data.collections, query) : []
    return found.flatMap(({ collection: { key, name: title }, entries }) =>
      entries.slice(0, limit).flatMap((entry) => {
        const section = this.sections.get(entry.sectionId)
        const name: NamedPlace = { ...entry, kind: entry.isBoxed ? 'row' : 'heading' }
        const among = { key, name: title, count: entries.length }
        const shown = { among, snippet: { text: entry.summary, highlights: [] } }
        return section ? { section, name, words: [], score: ENTRY_SCORE, shown } : []
      }),
    )
  }

  private matches(query: string, limit: number): Match[] {
    const words = wordsOf(query)
    if (words.length === 0) return []
    const isLong = words.join('').length >= SHORTEST_IN_TEXT || hasInnerWords(query)
    const names = this.names.find(words)
    const inText = isLong || names.length < limit ? this.text.find(query, words, limit) : []
    const topics = words.length > 1 ? findTopics(words, this.names, this.text) : []
    const dwellingIn = ({ sectionId }: NamedPlace): number =>
      Math.min(...words.map((word) => this.text.dwellingOn(word, sectionId)))
    const isSpeltRight = inText.some(({ literal }) => literal)
    const named = [...names, ...topics].flatMap(({ name, score, guessed, inflected, words }) => {
      const section = this.sections.get(name.sectionId)
      const doubt = guessed && isSpeltRight ? DOUBT : 1
      const gain = inflected && name.kind === 'heading' ? DWELLING * dwellingIn(name) : 0
      return section ? { name, section, words, score: (score + gain) * doubt } : []
    })
    return [...named, ...inText]
  }

  private describe({ section, name, passage, words, score }: Match): SearchResult {
    const { sectionId, file, trail } = section
    const title = name?.standsFor ?? name?.name ?? trail.at(-1) ?? ''
    const shown = passage ?? passageAt(section.passages, (name?.line ?? 0) - section.line)
    // A line that is only the name serves as a heading.
    const below = shown && shown.text === name?.name ? section.passages.indexOf(shown) + 1 : 0
    const { snippet, linesDown } =
      name?.kind === 'heading' || below > 0
        ? {
            snippet: openingSnippet(
              this.openingOf(section, name?.kind === 'heading' ? 0 : below),
              words,
            ),
            linesDown: 0,
          }
        : snippetOf(shown?.text ?? '', words)
    const titleHighlights = highlightsIn(title, words)
    const marked = [
      ...titleHighlights.map((span) => title.slice(...span)),
      ...snippet.highlights.map((span) => snippet.text.slice(...span)),
    ]
    return {
      bookId: this.data.bookId,
      bookTitle: this.data.bookTitle,
      kind: name?.kind ?? 'text',
      title,
      titleHighlights,
      breadcrumb: name && name.kind !== 'heading' ? trail : trail.slice(0, -1),
      ...(name?.standsFor ? { alias: name.name } : {}),
      sectionId,
      file: name?.file ?? passage?.file ?? file,
      line: name?.line ?? section.line + (passage?.offset ?? 0) + linesDown,
      snippet,
      words: [...new Set(marked)],
      score,
    }
  }

  /** A section's first passages, or if it has none, those of the first section under it. */
  private openingOf(section: SearchSection, from = 0): string {
    const { sections } = this.data
    const next = section.passages.length > 0 ? undefined : sections[sections.indexOf(section) + 1]
    if (next && next.trail.length > section.trail.length) return this.openingOf(next)
    return section.passages
      .slice(from, from + OPENING_PASSAGES)
      .map(({ text }) => text)
      .join(' ')
  }
}

/** The results of several books as one list. */
export function searchBooks(
  searches: BookSearch[],
  query: string,
  limit = DEFAULT_LIMIT,
): SearchResult[] {
  return searches
    .flatMap((search) => search.search(query, limit))
    .sort((a, b) => b.score - a.score)
    .slice(0, limit)
}
