import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { capitalised, facetOf } from './facet-options'
import type { Facet } from './model'

/** `3rd-level`, or else `Tier 2`. */
const NUMBERED =
  /(?<number>\d+)(?:st|nd|rd|th|e|er|[.º°ª])[- ](?<label>\p{L}+)|(?<word>\p{L}{3,}) (?<after>\d+)\b/u
const ASIDE = /\(([^()]*)\)/g
/** Where a word stands: in the first clause, in a later one, or in brackets. */
const PLACES = ['first', 'later', 'aside']
const LONGEST_CHIP = 28
/** Later words of the first clause describe something else, as in "swarm of tiny beasts". */
const MOST_KIND_WORDS = 3
const MOST_FACETS = 5
/** Words are of one kind, such as sizes, if no more than this share of their entries have two. */
const OVERLAP = 0.15

/** A word or a phrase of some subtitles. */
interface Token {
  text: string
  place: string
  entries: Set<number>
}

/** "3rd-level evocation" gives a facet of levels and one of schools. */
export function subtitleFacets(subtitles: string[]): Facet[] {
  const numbered = subtitles.map((text) => NUMBERED.exec(text))
  const labels = numbered.map((found) =>
    foldName(found?.groups?.label ?? found?.groups?.word ?? ''),
  )
  const [label = ''] = [...groupBy(labels.filter(Boolean), (each) => each)]
    .filter(([, uses]) => uses.length * 2 >= subtitles.length)
    .map(([each]) => each)
  const hasNumber = (at: number): boolean => label !== '' && labels[at] === label
  const tokens = tokensIn(
    subtitles.map((text, at) => (hasNumber(at) ? text.replace(NUMBERED, '') : text)),
  )

  // A word that all the others have in place of the number belongs with the numbers.
  const unnumbered = subtitles.flatMap((text, at) => (text && !hasNumber(at) ? at : []))
  const zero = tokens.find(
    ({ entries }) =>
      label && entries.size === unnumbered.length && unnumbered.every((at) => entries.has(at)),
  )
  const numbers = numbered.map((found, at) => {
    const text = found?.groups?.number ?? found?.groups?.after ?? ''
    if (hasNumber(at)) return [{ text, number: Number(text) }]
    return zero?.entries.has(at) ? [{ text: zero.text, number: 0 }] : []
  })
  const kinds = kindsAmong(tokens.filter((token) => token !== zero)).map((kind) =>
    facetOf(
      '',
      subtitles.map((_, at) =>
        kind.flatMap(({ text, entries }) => (entries.has(at) ? { text } : [])),
      ),
    ),
  )
  return [...(label ? [facetOf(capitalised(label), numbers)] : []), ...kinds]
}

/** The words of the first clause, and each later clause whole. Commonest first. */
function tokensIn(subtitles: string[]): Token[] {
  const tokens = new Map<string, Token>()
  subtitles.forEach((subtitle, at) => {
    const [first = '', ...clauses] = subtitle.replace(ASIDE, '').split(/,| [-–—] /)
    const asides = [...subtitle.matchAll(ASIDE)].flatMap(([, aside = '']) => aside.split(','))
    const found = [
      ...first
        .trim()
        .split(' ', MOST_KIND_WORDS)
        .map((text) => ({ text, place: 'first' })),
      ...clauses.map((text) => ({ text, place: 'later' })),
      ...asides.map((text) => ({ text, place: 'aside' })),
    ]
    for (const { text: typed, place } of found) {
      const text = capitalised(typed.trim())
      if (!/\p{L}{3}|\p{Lo}/u.test(text) || text.length > LONGEST_CHIP) continue
      const token = tokens.get(foldName(text)) ?? { text, place, entries: new Set() }
      token.entries.add(at)
      tokens.set(foldName(text), token)
    }
  })
  // Words that always go together, as "wondrous item" does, are one.
  const repeated = [...tokens.values()].filter(({ entries }) => entries.size > 1)
  return [...groupBy(repeated, ({ place, entries }) => `${place} ${[...entries].join()}`).values()]
    .flatMap(([first, ...rest]) =>
      first
        ? { ...first, text: [first.text, ...rest.map(({ text }) => text.toLowerCase())].join(' ') }
        : [],
    )
    .sort((a, b) => b.entries.size - a.entries.size)
}

/** Sorts tokens into kinds, of each of which an entry has one at most. */
function kindsAmong(tokens: Token[]): Token[][] {
  const kinds: { tokens: Token[]; taken: Set<number> }[] = []
  for (const token of tokens) {
    const entries = [...token.entries]
    const fits = ({ tokens: [first], taken }: (typeof kinds)[number]): boolean =>
      first?.place === token.place &&
      entries.filter((at) => taken.has(at)).length <= entries.length * OVERLAP
    const kind = kinds.find(fits) ?? { tokens: [], taken: new Set<number>() }
    if (kind.tokens.push(token) === 1) kinds.push(kind)
    for (const at of entries) kind.taken.add(at)
  }
  const rank = ([token]: Token[]): number => PLACES.indexOf(token?.place ?? 'first')
  return kinds
    .slice(0, MOST_FACETS)
    .map((kind) => kind.tokens)
    .sort((a, b) => rank(a) - rank(b))
}
