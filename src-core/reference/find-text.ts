import type { ResolvedBook, TextRange } from './model'
import { proseOf } from './passages'

/** One occurrence of what is sought. */
export interface Occurrence {
  sectionId: string
  /** The line at which its passage starts. Absent in the heading. */
  line?: number
  /** How many occurrences come before it in the passages of that line. */
  nth: number
}

const ACCENTED = /[\u00c0-\u04ff\u1e00-\u1fff]/g

/** Finds any of the phrases in a text, whatever the case, accents, quote marks and spacing. */
export function phraseFinder(phrases: string[]): (text: string) => TextRange[] {
  const patterns = phrases
    .map((phrase) => plain(phrase.normalize().trim()))
    .filter(Boolean)
    .map((phrase) => phrase.replace(/[$()*+.?[\\\]^{|}]/g, '\\$&').replace(/\s+/g, '\\s+'))
  if (patterns.length === 0) return () => []
  const pattern = new RegExp(patterns.join('|'), 'gi')
  return (text) => {
    const searched = plain(text)
    const spans: TextRange[] = []
    // `matchAll` would copy the pattern for each of a book's many passages.
    for (let match = pattern.exec(searched); match; match = pattern.exec(searched)) {
      spans.push([match.index, pattern.lastIndex])
    }
    return spans
  }
}

/** Every occurrence of the phrase in the book's headings and prose, in reading order. */
export function occurrencesOf(book: ResolvedBook, phrase: string): Occurrence[] {
  const find = phraseFinder([phrase])
  return book.sections.flatMap((section) => {
    const sectionId = section.id
    const found: Occurrence[] = find(section.title).map((_, nth) => ({ sectionId, nth }))
    for (const { offset, text } of proseOf(book, section).passages) {
      const line = section.line + offset
      find(text).forEach(() => {
        const last = found.at(-1)
        found.push({ sectionId, line, nth: last?.line === line ? last.nth + 1 : 0 })
      })
    }
    return found
  })
}

/** Keeps the length, so that a place in the result is the same place in the text. */
function plain(text: string): string {
  return text
    .replace(ACCENTED, (letter) => letter.normalize('NFD').charAt(0))
    .replace(/[‘’]/g, "'")
    .replace(/[“”]/g, '"')
}
