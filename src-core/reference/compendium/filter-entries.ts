import { oncePer } from '../../common/once'
import { collatorOf } from '../collation'
import { foldText, hasInnerWords, stemOf } from '../words'
import { readFilter, type TypedFilter } from './conditions'
import type { CollectionQuery, Facet, ListedCollection } from './model'

export interface FilteredEntries {
  /** The indexes of the entries to show, in order. */
  shown: number[]
  /** For each option of each facet, how many entries it would give along with the other filters. */
  counts: number[][]
}

export function filterEntries(
  collection: ListedCollection,
  query: CollectionQuery,
  language?: string,
): FilteredEntries {
  const { facets } = collection
  const typed = readFilter(query.text, collection)
  const fitsText = textTestOf(collection, typed)
  const tests = facets.flatMap((facet, at) => {
    const options = query.chosen[at] ?? []
    return options.length > 0 ? { at, holds: optionTestOf(facet, options) } : []
  })
  const fitting = orderOf(collection, query, language).filter(fitsText)
  const passing = (skipped?: number): number[] =>
    tests.reduce((left, { at, holds }) => (at === skipped ? left : left.filter(holds)), fitting)
  const shown = passing()
  const counts = facets.map((facet, at) =>
    tally(facet, tests.some((test) => test.at === at) ? passing(at) : shown),
  )
  return { shown, counts }
}

/** Whether an entry meets the typed conditions, and has a word that starts with each other word. */
export function textTestOf(
  { name, entries, facets }: ListedCollection,
  { chosen, words }: TypedFilter,
): (entry: number) => boolean {
  const tests = facets.flatMap((facet, at) => {
    const options = chosen.get(at)
    return options ? optionTestOf(facet, options) : []
  })
  // In "level 3 wizard spells", the last word only names the collection.
  const isTitle = (word: string): boolean =>
    chosen.size > 0 && foldText(name).includes(` ${stemOf(word)}`)
  const starts = words
    .filter((word) => !isTitle(word))
    .map((word, at, all) => {
      // In "wizard circle 3" the number belongs to the word before it, and is not the start of 30.
      if (at > 0 && /^\d+$/.test(word)) return ` ${all[at - 1]} ${word} `
      return hasInnerWords(word) ? word : ` ${word}`
    })
  return (entry) =>
    tests.every((holds) => holds(entry)) &&
    starts.every((start) => entries[entry]?.words.includes(start))
}

function tally({ options, held }: Facet, entries: number[]): number[] {
  const counts = options.map(() => 0)
  for (const entry of entries) {
    for (const option of held[entry] ?? []) counts[option] = (counts[option] ?? 0) + 1
  }
  return counts
}

function optionTestOf({ held }: Facet, options: number[]): (entry: number) => boolean {
  const wanted = new Set(options)
  return (entry) => held[entry]?.some((option) => wanted.has(option)) ?? false
}

const ordersOf = oncePer<ListedCollection, Map<string, number[]>>(() => new Map())

/** Entries that lack the field come last in either direction. */
function orderOf(
  collection: ListedCollection,
  { sort, descending }: CollectionQuery,
  language?: string,
): number[] {
  const known = ordersOf(collection).get(`${sort} ${descending}`)
  if (known) return known
  const { entries, facets } = collection
  const facet = typeof sort === 'number' ? facets[sort] : undefined
  const { compare } = collatorOf(language)
  const keys = entries.map(({ name }, entry) => {
    if (facet) return facet.options[facet.held[entry]?.[0] ?? -1]
    return sort === 'name' ? { text: name } : { text: '', number: entry }
  })
  const order = [...entries.keys()].sort((a, b) => {
    const [first, second] = [keys[a], keys[b]]
    if (!first || !second) return Number(!first) - Number(!second)
    const apart = (first.number ?? 0) - (second.number ?? 0) || compare(first.text, second.text)
    return descending ? -apart : apart
  })
  ordersOf(collection).set(`${sort} ${descending}`, order)
  return order
}
