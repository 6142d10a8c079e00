import type { Passage, SearchSection } from '../model'
import { foldText, hasInnerWords } from '../words'
import { soughtPartOf, type Stemmer } from './inflection'
import { SHORTEST_MISSPELT, withSlips } from './spelling'
import { WordIndex } from './word-index'

export interface PassageMatch {
  section: SearchSection
  passage: Passage
  /** Below that of any name that is spelt as typed. */
  score: number
  /** The typed words, with their spelling mended. */
  words: string[]
  /** The passage has the whole words that were typed, in their order. */
  literal: boolean
}

interface Entry {
  id: string
  section: SearchSection
  /** Each passage, folded. */
  lines: string[]
  /** The passages and then the heading, which may supply some of the words. */
  text: string
}

const SCORE = { phrase: 50, started: 44, passage: 36, section: 26, mended: -8 }
/** Sections beyond these are still searched for the phrase, but not for its words apart. */
const MOST_READ = 300
/** What a use of a word counts for in any form, beside 1 in the form that was typed. */
const OTHER_FORMS = 0.25

/** Finds words and phrases in the text of sections. */
export class TextSearch {
  private readonly index = new WordIndex<Entry>(['text'])
  /** How often the book uses each word. */
  private readonly uses = new Map<string, number>()

  constructor(private readonly stemmer: Stemmer) {}

  update(sections: SearchSection[]): void {
    const entries = sections.map((section) => {
      const earlier = this.index.entries.get(section.sectionId)
      if (earlier && isSameText(earlier.section, section)) return { ...earlier, section }
      const title = foldText(section.trail.at(-1) ?? '')
      const lines = section.passages.map(({ text }) => foldText(text))
      return { id: section.sectionId, section, lines, text: lines.join('') + title }
    })
    this.index.replace(entries, ({ text }, by) => {
      for (const word of text.split(' ')) this.uses.set(word, this.usesOf(word) + by)
    })
  }

  find(query: string, typed: string[], limit: number): PassageMatch[] {
    const found = this.findWords(foldText(query), typed, limit)
    if (found.length > 0) return found
    const mended = typed.flatMap((word) => this.mend(word))
    if (mended.join(' ') === typed.join(' ')) return []
    return this.findWords(` ${mended.join(' ')} `, mended, limit).map((match) => ({
      ...match,
      score: match.score + SCORE.mended,
      literal: false,
    }))
  }

  /** How much a section has to say of a word: 0 for nothing, and nearer to 1 with each use. */
  dwellingOn(word: string, sectionId: string): number {
    const text = this.index.entries.get(sectionId)?.text ?? ''
    const count = (needle: string): number => text.split(needle).length - 1
    const uses = count(` ${word} `) + count(this.needleOf(word)) * OTHER_FORMS
    return uses / (uses + 2)
  }

  /** Above 0, and higher for a word that the book uses less. */
  rarityOf(word: string): number {
    return 1 / Math.log(this.usesOf(word) + 3)
  }

  private needleOf(word: string): string {
    return (hasInnerWords(word) ? '' : ' ') + soughtPartOf(word, this.stemmer)
  }

  private findWords(folded: string, words: string[], limit: number): PassageMatch[] {
    const phrase = folded.slice(words.some(hasInnerWords) ? 1 : 0)
    const started = phrase.trimEnd()
    const whole = hasInnerWords(words.at(-1) ?? '') ? started : phrase
    const needles = words.map((word) => this.needleOf(word))
    const parts = needles.map((needle) => needle.trim())
    const matches: PassageMatch[] = []
    let literals = 0
    for (const [rank, { section, lines, text }] of this.candidates(words).entries()) {
      if (rank > MOST_READ && words.length === 1) break
      const hasPhrase = text.includes(rank > MOST_READ && matches.length >= limit ? whole : started)
      if (!hasPhrase && (rank > MOST_READ || !needles.every((word) => text.includes(word))))
        continue
      const literal = hasPhrase && text.includes(whole)
      const [at, score] = hasPhrase
        ? [
            lines.findIndex((line) => line.includes(literal ? whole : started)),
            literal ? SCORE.phrase : SCORE.started,
          ]
        : fullestLine(lines, needles)
      const passage = section.passages[at]
      const found = { score: score + 4 / (rank + 1), words: hasPhrase ? words : parts, literal }
      if (passage) matches.push({ section, passage, ...found })
      if (literal && ++literals === limit) break
    }
    return matches
  }

  /** The sections that have the rarest of the words, the most relevant first. */
  private candidates(words: string[]): Entry[] {
    const [inner] = words.filter(hasInnerWords).sort((a, b) => b.length - a.length)
    if (inner) {
      const needle = this.needleOf(inner)
      return [...this.index.entries.values()]
        .map((entry) => ({ entry, count: entry.text.split(needle).length - 1 }))
        .filter(({ count }) => count > 0)
        .sort((a, b) => b.count - a.count)
        .map(({ entry }) => entry)
    }
    // The last word may be unfinished, so its count says little of how much it will match.
    const cost = (word: string): number =>
      this.usesOf(word) + (word === words.at(-1) ? 10 ** (7 - word.length) : 0)
    const [rarest = ''] = words.toSorted((a, b) => cost(a) - cost(b))
    const prefix = rarest.length > 3 || (rarest.length === 3 && rarest === words.at(-1))
    return this.index.find(soughtPartOf(rarest, this.stemmer), { prefix })
  }

  /** A word that the book lacks becomes its commonest near miss, or two words run together. */
  private mend(word: string): string[] {
    if (word.length < SHORTEST_MISSPELT - 1 || hasInnerWords(word) || this.usesOf(word))
      return [word]
    const likes = this.index.wordsLike(withSlips(word))
    const [commonest] = likes.sort((a, b) => this.usesOf(b) - this.usesOf(a))
    if (commonest) return [commonest]
    const splits = Array.from(word, (_, at) => [word.slice(0, at), word.slice(at)])
    const isWord = (part: string): boolean => part.length > 1 && this.usesOf(part) > 0
    return splits.findLast((parts) => parts.every(isWord)) ?? [word]
  }

  private usesOf(word: string): number {
    return this.uses.get(word) ?? 0
  }
}

function fullestLine(lines: string[], needles: string[]): [at: number, score: number] {
  const counts = lines.map((line) => needles.filter((word) => line.includes(word)).length)
  const most = counts.reduce((a, b) => Math.max(a, b), 0)
  return [counts.indexOf(most), most === needles.length ? SCORE.passage : SCORE.section]
}

function isSameText(earlier: SearchSection, later: SearchSection): boolean {
  const [a, b] = [earlier.passages, later.passages]
  if (earlier.trail.at(-1) !== later.trail.at(-1)) return false
  return a.length === b.length && a.every(({ text }, at) => text === b[at]?.text)
}
