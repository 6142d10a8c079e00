import { escapePattern } from '../../common/names'
import type { TextChange } from './book-text'
import type { SourceFile } from '../../book/model'
import type { Position } from '../../common/diagnostic'

export interface TextQuery {
  text: string
  matchCase: boolean
  wholeWords: boolean
}

export interface TextMatch extends Position, Omit<TextChange, 'insert'> {
  /** The match, and a little of its line on either side. */
  before: string
  text: string
  after: string
}

const [BEFORE, AFTER] = [14, 60]
const WORD_PART = '[\\p{L}\\p{M}\\p{N}]'

/** A straight apostrophe also finds a curly one, and a space also finds a line break. */
export function patternOf({ text, matchCase, wholeWords }: TextQuery): RegExp | undefined {
  if (text === '') return undefined
  const literal = escapePattern(text)
    .replace(/['’]/g, "['’]")
    .replace(/(?<=\S) (?=\S)/g, '[ \\u00a0\\n]')
  const source = wholeWords ? `(?<!${WORD_PART})${literal}(?!${WORD_PART})` : literal
  return new RegExp(source, matchCase ? 'gu' : 'giu')
}

/** Every match, in the order of `files`, whose line ends must be LF. */
export function* findText(files: SourceFile[], pattern: RegExp): Generator<TextMatch> {
  for (const { path: file, text } of files) {
    let [line, lineStart, lineEnd] = [1, 0, text.indexOf('\n')]
    for (const { 0: found, index: from } of text.matchAll(pattern)) {
      while (lineEnd >= 0 && lineEnd < from) {
        line += 1
        lineStart = lineEnd + 1
        lineEnd = text.indexOf('\n', lineStart)
      }
      const to = from + found.length
      const cut = Math.max(lineStart, from - BEFORE)
      const before = (cut > lineStart ? '…' : '') + text.slice(cut, from).trimStart()
      const [after = ''] = text.slice(to, to + AFTER).split('\n')
      yield { file, line, column: from - lineStart + 1, from, to, before, text: found, after }
    }
  }
}
