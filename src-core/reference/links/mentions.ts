import type { Text } from 'hast'
import { stemOf, tokensOf, type WordToken } from '../words'

/** A name in a text. */
export interface TermMention {
  key: string
  start: number
  end: number
  /** How it is set. A capital that opens a sentence is `unsure`. */
  style: 'italic' | 'capital' | 'plain' | 'unsure'
}

export interface Vocabulary {
  /** Whether each key is a whole name, or only the first words of one. */
  starts: Map<string, boolean>
  /** What has been found with it so far. */
  found: WeakMap<Text, TermMention[]>
}

const JOINS_WORDS = /^[\s'’/-]?$/
const CAPITAL = /^\p{Lu}/u
const SENTENCE_END = /(?:^|[.!?:·—]["”’)]?)\s*["“‘(]?$|\($/
/** The rest of a longer name, as in "the Way of Shadow", "the King's Gate" or "Plane of Fire". */
const TITLE_BEFORE = /[^.!?\s]\s+\p{Lu}\p{L}+(?: of(?: the)?|['’]s)\s$/u
const TITLE_AFTER = /^ of (?:the )?\p{Lu}/u

let latest: { names: string; vocabulary: Vocabulary } | undefined

/** Most edits change no name. The vocabulary is then the same one, and only new text is read. */
export function vocabularyOf(keys: string[]): Vocabulary {
  const names = keys.join('\n')
  if (latest?.names === names) return latest.vocabulary
  const starts = new Map<string, boolean>()
  for (const key of keys) {
    for (const { index } of key.matchAll(/ /g)) {
      if (!starts.has(key.slice(0, index))) starts.set(key.slice(0, index), false)
    }
    starts.set(key, true)
  }
  latest = { names, vocabulary: { starts, found: new WeakMap() } }
  return latest.vocabulary
}

/** The names in a text, the longest at each place. */
export function mentionsIn(
  text: Text,
  { starts, found }: Vocabulary,
  italic: boolean,
): TermMention[] {
  const mentions = found.get(text) ?? findMentions(text.value, starts, italic)
  found.set(text, mentions)
  return mentions
}

function findMentions(text: string, starts: Vocabulary['starts'], italic: boolean): TermMention[] {
  const tokens = tokensOf(text)
  const mentions: TermMention[] = []
  const joins = (left?: WordToken, right?: WordToken): boolean =>
    !!left && !!right && JOINS_WORDS.test(text.slice(left.end, right.start))
  const isCapital = (token?: WordToken): boolean =>
    !!token && CAPITAL.test(text.charAt(token.start))
  const opens = (token?: WordToken): boolean =>
    !!token && SENTENCE_END.test(text.slice(Math.max(0, token.start - 6), token.start))

  for (let at = 0; at < tokens.length; at += 1) {
    let found: { key: string; last: number } | undefined
    let key = ''
    for (let next = at; next === at || joins(tokens[next - 1], tokens[next]); next += 1) {
      key += (key && ' ') + stemOf(tokens[next]?.word ?? '')
      if (!starts.has(key)) break
      if (starts.get(key)) found = { key, last: next }
    }
    if (!found) continue
    const [before, first, last, after] = [at - 1, at, found.last, found.last + 1].map(
      (index) => tokens[index],
    )
    at = found.last
    if (!first || !last) continue
    const inLongerName =
      (isCapital(first) && joins(before, first) && isCapital(before) && !opens(before)) ||
      (isCapital(last) && joins(last, after) && isCapital(after))
    const inTitle =
      first === last &&
      isCapital(first) &&
      (TITLE_BEFORE.test(text.slice(Math.max(0, first.start - 30), first.start)) ||
        TITLE_AFTER.test(text.slice(last.end, last.end + 10)))
    const inItalicTitle = italic && before?.word === 'of'
    const endsInLabel = text[last.end] === ':' && text.slice(first.start, last.end).includes('\n')
    if (inLongerName || inTitle || inItalicTitle || endsInLabel) continue
    if (text[first.start - 1] === '-' || text[last.end] === '-') continue
    const isAlone = !before && !after && !/:\s*$/.test(text)
    const capitals = first === last && opens(first) ? 'unsure' : 'capital'
    const style = italic && isAlone ? 'italic' : isCapital(last) ? capitals : 'plain'
    mentions.push({ key: found.key, start: first.start, end: last.end, style })
  }
  return mentions
}
