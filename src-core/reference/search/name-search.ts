import { titleOf } from '../../book/paths'
import type { NamedPlace, NameKind, SearchSection } from '../model'
import { hasInnerWords, stemOf, wordsOf } from '../words'
import type { Stemmer } from './inflection'
import { fitOf, isOneSlip, rootOf, SHORTEST_MISSPELT, SLIP_FIT, withSlips } from './spelling'
import { WordIndex } from './word-index'

export interface NameMatch {
  name: NamedPlace
  /** Above any match in the text, unless it is a guess. */
  score: number
  /** It takes the query to be misspelt. */
  guessed: boolean
  /** The words to highlight. */
  words: string[]
  /** It is another form of the typed words, as Grappling is of "grapple". */
  inflected?: boolean
}

/** A heading whose words were all typed. */
interface TypedHeading extends Pick<Entry, 'name' | 'words' | 'standing'> {
  /** The typed words that are not in it. */
  others: string[]
}

interface Entry {
  id: string
  name: NamedPlace
  words: string[]
  /** The words of each heading above, nearest first, and then of the file's name. */
  above: string[][]
  /** The words with and without spaces, and those above, for the index. */
  spaced: string
  joined: string
  context: string
  /** The stem of each word, with spaces between. */
  stems: string
  /** Settles ties. */
  standing: number
}

const STANDING: Record<NameKind, number> = { heading: 12, term: 9, table: 7, row: 3, keyword: 0 }
const SCORE = {
  whole: 120,
  plural: 112,
  inflected: 108,
  withParent: 108,
  start: 76,
  words: 62,
  slip: 66,
}
/** The most that a name gains when the query covers all of it. */
const COVERAGE = 20
/** What the start of a name gains when it ends with a word. */
const WORD_END = 4
/** What a name loses when only part of it is typed, and the other words come from above it. */
const SCATTERED = 18
const INFLECTED_FIT = 0.9
/** What a name would lose for a word that did not fit at all. */
const MISFIT = 40

/** Finds headings, terms and rows by their names and by the headings above them. */
export class NameSearch {
  private readonly index = new WordIndex<Entry>(['spaced', 'joined', 'context', 'stems'])

  constructor(private readonly stemmer: Stemmer) {}

  update(names: NamedPlace[], sections: Map<string, SearchSection>): void {
    const cut = new Map<string, string[]>()
    const wordsIn = (text: string): string[] => {
      if (!cut.has(text)) cut.set(text, wordsOf(text))
      return cut.get(text) ?? []
    }
    this.index.replace(
      names.map((name) => {
        const { trail = [], passages = [] } = sections.get(name.sectionId) ?? {}
        const headings = name.kind === 'heading' ? trail.slice(0, -1) : trail
        const above = [...headings.toReversed(), titleOf(name.file)].map(wordsIn)
        const words = wordsIn(name.name)
        const weight = Math.min(passages.length, 5) / 10 - trail.length / 5
        return {
          id: `${name.sectionId} ${name.standsFor ?? ''} ${name.name}`,
          name,
          words,
          above,
          spaced: words.join(' '),
          joined: words.join(''),
          context: above.flat().join(' '),
          stems: words.map(this.stemmer).join(' '),
          standing: STANDING[name.kind] + weight - (name.standsFor ? 2 : 0),
        }
      }),
    )
  }

  find(typed: string[]): NameMatch[] {
    const joined = typed.join('')
    const singular = typed.map(stemOf).join('')
    const stems = typed.map(this.stemmer).join(' ')
    return [...this.candidates(typed, joined)].flatMap((entry) => {
      const match =
        matchWhole(entry, { joined, singular, stems }) ?? matchWords(entry, typed, this.stemmer)
      const best = !match || match.guessed ? (matchSlip(entry, joined) ?? match) : match
      const words = best?.words ?? typed
      return best ? { ...best, words, name: entry.name, score: best.score + entry.standing } : []
    })
  }

  headingsAmong(typed: string[]): TypedHeading[] {
    const stems = typed.map(this.stemmer)
    return this.index.find(stems.join(' '), { fields: ['stems'] }).flatMap((entry) => {
      const own = entry.stems.split(' ')
      if (entry.name.kind !== 'heading' || !own.every((stem) => stems.includes(stem))) return []
      return { ...entry, others: typed.filter((word) => !own.includes(this.stemmer(word))) }
    })
  }

  private candidates(typed: string[], joined: string): Set<Entry> {
    const { index } = this
    // Where words end is only a guess in such a script, so no index of words can be relied on.
    if (hasInnerWords(joined)) {
      const mayFit = (entry: Entry): boolean =>
        typed.some((word) => entry.joined.includes(this.stemmer(word))) ||
        isOneSlip(joined, entry.joined)
      return new Set([...index.entries.values()].filter(mayFit))
    }
    const found = [index.find(joined, { fields: ['joined'], prefix: true })]
    if (joined.length > 2) found.push(index.find(withSlips(joined), { fields: ['joined'] }))
    const longest = typed.toSorted((a, b) => b.length - a.length)[0] ?? ''
    const fields = typed.length > 1 && longest.length > 2 ? ['spaced', 'context'] : ['spaced']
    if (joined.length > 1) {
      const spelt = index.find(rootOf(longest), { fields, prefix: longest.length > 1 })
      spelt.push(...index.find(this.stemmer(longest), { fields: ['stems'] }))
      const mayBeMisspelt = spelt.length === 0 && longest.length >= SHORTEST_MISSPELT
      found.push(mayBeMisspelt ? index.find(withSlips(longest), { fields }) : spelt)
    }
    return new Set(found.flat())
  }
}

type Fit = Pick<NameMatch, 'score' | 'guessed' | 'inflected'> & { words?: string[] }
type Query = Record<'joined' | 'singular' | 'stems', string>

/** The query is the name or its start, however either is spaced. */
function matchWhole(entry: Entry, { joined, singular, stems }: Query): Fit | undefined {
  const { words } = entry
  if (entry.joined === joined) return { score: SCORE.whole, guessed: false, words }
  if (entry.joined[0] === joined[0] && words.map(stemOf).join('') === singular) {
    return { score: SCORE.plural, guessed: false, words }
  }
  if (entry.stems === stems)
    return { score: SCORE.inflected, guessed: false, inflected: true, words }
  if (!entry.joined.startsWith(joined)) {
    if (!entry.stems.startsWith(`${stems} `)) return undefined
    const score = SCORE.start + (COVERAGE * stems.length) / entry.stems.length
    return {
      score: score + WORD_END,
      guessed: false,
      words: words.slice(0, stems.split(' ').length),
    }
  }
  const reached = words.filter((_, at) => words.slice(0, at).join('').length < joined.length)
  const endsAtWord = reached.join('') === joined
  const score = SCORE.start + (COVERAGE * joined.length) / entry.joined.length
  return { score: score + (endsAtWord ? WORD_END : 0), guessed: false, words: reached }
}

function matchSlip({ joined, words }: Entry, typed: string): Fit | undefined {
  if (typed.length < 3 || !isOneSlip(typed, joined)) return undefined
  return { score: SCORE.slip + Math.min(typed.length, COVERAGE), guessed: true, words }
}

/** Each typed word is in the name or in a heading above it, and at least one is in the name. */
function matchWords({ words, above }: Entry, typed: string[], stemmer: Stemmer): Fit | undefined {
  const covered = new Set<string>()
  const [parent = []] = above
  let [worst, inParent, farther] = [1, 0, 0]
  for (const word of typed) {
    const own = bestFit(word, words, stemmer)
    const fits = own.fit === 1 ? [] : above.map((heading) => bestFit(word, heading, stemmer).fit)
    const fit = Math.max(own.fit, ...fits)
    if (fit === 0) return undefined
    worst = Math.min(worst, fit)
    if (own.fit === fit || own.fit > SLIP_FIT) covered.add(own.word)
    else if (fits[0] === fit) inParent += 1
    else farther += 1
  }
  if (covered.size === 0) return undefined
  const coverage = covered.size / new Set(words).size
  const namesParent = coverage === 1 && inParent > 0 && farther === 0
  const unsaid = parent.filter((word) => !typed.some((each) => fitOf(each, word))).length
  const scattered = coverage < 1 && inParent + farther > 0 ? SCATTERED : 0
  const score = namesParent
    ? SCORE.withParent - Math.min(unsaid, 4) * 3
    : SCORE.words + COVERAGE * coverage - (inParent + 2 * farther) * 3 - scattered
  const guessed = worst === SLIP_FIT
  // A guess at some of the words never beats one at the whole name.
  const fitted = Math.min(score - (1 - worst) * MISFIT, guessed ? SCORE.slip : Infinity)
  return { score: fitted, guessed, words: [...covered] }
}

function bestFit(typed: string, words: string[], stemmer: Stemmer): { fit: number; word: string } {
  let best = { fit: 0, word: '' }
  for (const word of words) {
    const fit = Math.max(fitOf(typed, word), stemmer(typed) === stemmer(word) ? INFLECTED_FIT : 0)
    if (fit > best.fit) best = { fit, word }
  }
  if (best.fit || !hasInnerWords(typed) || !words.join('').includes(typed)) return best
  return { fit: 0.8, word: typed }
}
