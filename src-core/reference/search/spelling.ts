import { distance } from 'fastest-levenshtein'
import type { Query } from 'minisearch'
import { hasInnerWords, stemOf } from '../words'

/** In a shorter word, one slip leaves too little to go by. */
export const SHORTEST_MISSPELT = 4

/** Finds a word and whatever is one slip away. MiniSearch alone counts a swap as two slips. */
export function withSlips(word: string): Query {
  const swaps = { queries: swapsOf(word), combineWith: 'OR', fuzzy: false, prefix: false } as const
  return { combineWith: 'OR', queries: [{ queries: [word], fuzzy: 1, prefix: false }, swaps] }
}

/** A letter is added, dropped or changed, or two neighbours are swapped. */
export function isOneSlip(typed: string, word: string): boolean {
  if (Math.abs(typed.length - word.length) > 1) return false
  const apart = distance(typed, word)
  return apart === 1 || (apart === 2 && swapsOf(typed).includes(word))
}

/** What the word's singular and plural both start with. */
export function rootOf(word: string): string {
  if (!word.endsWith('s')) return word
  const stem = stemOf(word)
  return word.startsWith(stem) ? stem.replace(/(?<=...)i$/, '') : word
}

/** How well a typed word fits a word of the book, from 0 (not at all) to 1. */
export function fitOf(typed: string, word: string): number {
  if (typed === word) return 1
  if (typed[0] === word[0] && stemOf(typed) === stemOf(word)) return 0.95
  if (word.startsWith(typed) || (hasInnerWords(typed) && word.includes(typed))) return 0.85
  return typed.length >= SHORTEST_MISSPELT && isOneSlip(typed, word) ? SLIP_FIT : 0
}

export const SLIP_FIT = 0.5

function swapsOf(word: string): string[] {
  return Array.from(
    { length: word.length - 1 },
    (_, at) => word.slice(0, at) + word.charAt(at + 1) + word.charAt(at) + word.slice(at + 2),
  )
}
