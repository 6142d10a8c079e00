import type { Snippet, TextRange } from '../model'
import { shorten } from '../passages'
import { hasInnerWords, runsOf } from '../words'
import { rootOf } from './spelling'

const LENGTH = 170
const LEAD = 40

/** Where the text has the folded words, or words that start with them. */
export function highlightsIn(text: string, words: string[]): TextRange[] {
  const roots = words.map(rootOf)
  return runsOf(text).flatMap(({ word, start, end }): TextRange[] => {
    if (!hasInnerWords(word)) {
      const fits = (root: string): boolean =>
        root.length > 2 || root === roots.at(-1) ? word.startsWith(root) : word === root
      return roots.some(fits) ? [[start, end]] : []
    }
    // Folded words hold only letters and digits, so they are safe in a pattern.
    const found = words.length ? [...word.matchAll(new RegExp(`(?:${words.join('|')})+`, 'g'))] : []
    if (word.length !== end - start) return found.length ? [[start, end]] : []
    return found.map(({ 0: part, index }) => [start + index, start + index + part.length])
  })
}

export function openingSnippet(passage: string, words: string[]): Snippet {
  const text = shorten(passage, LENGTH)
  return { text, highlights: highlightsIn(text, words) }
}

/** The stretch of a passage that has most of the words, and how many lines down they start. */
export function snippetOf(text: string, words: string[]): { snippet: Snippet; linesDown: number } {
  const spans = highlightsIn(text, words)
  const focus = densestStart(text, spans, words.length)
  const from = focus < LEAD * 2 ? 0 : wordStartAfter(text, focus - LEAD, focus)
  const opening = from > 0 ? '…' : ''
  const shown = opening + shorten(text.slice(from), LENGTH)
  const shift = opening.length - from
  const highlights = spans
    .map(([start, end]): TextRange => [start + shift, end + shift])
    .filter(([start, end]) => start >= opening.length && end <= shown.replace(/…$/, '').length)
  const linesDown = text.slice(0, focus).split('\n').length - 1
  return { snippet: { text: shown, highlights }, linesDown }
}

/** The start of the first run of `count` highlights that differ most and stand closest. */
function densestStart(text: string, spans: TextRange[], count: number): number {
  let best = { start: 0, worth: -Infinity }
  spans.forEach(([start], at) => {
    const near = spans.slice(at, at + count).filter(([from]) => from - start < LENGTH - LEAD)
    const distinct = new Set(near.map((span) => text.slice(...span).toLowerCase())).size
    const gaps = near.slice(1).reduce((sum, [from], i) => sum + from - (near[i]?.[1] ?? 0), 0)
    const worth = distinct * LENGTH - gaps
    if (worth > best.worth) best = { start, worth }
  })
  return best.start
}

function wordStartAfter(text: string, from: number, latest: number): number {
  const space = text.indexOf(' ', from)
  if (space >= 0 && space < latest) return space + 1
  return /[\udc00-\udfff]/.test(text.charAt(from)) ? from + 1 : from
}
