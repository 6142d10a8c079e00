import type { UnclearMark, FoundSecrets, CutSpan } from './cut-spans'
import { contentStart, LineReader, type BlockLine } from './line-reader'

/** Something that opens among words, and may close on any later line. */
export interface InlineMark {
  /** Has no groups that capture. */
  opener: RegExp
  /** What the opener at `from` hides, if anything. */
  read(
    text: string,
    from: number,
    opener: string,
    line: BlockLine,
  ): CutSpan | UnclearMark | undefined
}

/** An escape, a web address in its brackets, or what opens code. */
const CODE = /\\[^[\n]|<https?:[^\s<>]*>|\]\(https?:[^\s()]*\)|`+|<(?:code|pre|samp)\b[^<>\n]*>/
/** Code among words cannot run past these. */
const PARAGRAPH_END = /\n[ \t>]*(?:\n|[-*+|#<]|\d+[.)] |```|~~~|%%|\[!)/
/** Each unclosed mark is searched for to the end of the text, and one is enough to stop an export. */
const MOST_DOUBTS = 100

/** Finds the marks that stand outside code and are not escaped, in the order that they open. */
export function findMarked(text: string, marks: InlineMark[]): FoundSecrets {
  const found: FoundSecrets = { spans: [], doubts: [] }
  const openers = marks.map(({ opener }) => `(${opener.source})`).join('|')
  if (!new RegExp(openers, 'iu').test(text)) return found
  const token = new RegExp(`${openers}|${CODE.source}|\\n`, 'giu')
  const reader = new LineReader(text)
  for (let at = 0; at < text.length;) {
    const line = reader.read(at)
    token.lastIndex = line.isCode ? line.to : contentStart(text, line)
    for (let match; (match = token.exec(text))?.[0] !== '\n';) {
      if (!match || found.doubts.length === MOST_DOUBTS) return found
      const mark = marks[match.slice(1).findIndex((group) => group !== undefined)]
      const read = mark?.read(text, match.index, match[0], line)
      if (!mark) token.lastIndex = endOfCode(text, match[0], token.lastIndex)
      else if (read && 'message' in read) found.doubts.push(read)
      else if (read) {
        found.spans.push(read)
        token.lastIndex = read.to
      }
    }
    at = token.lastIndex
  }
  return found
}

/** The first match at or after an offset. */
export function search(text: string, pattern: RegExp, from: number): RegExpExecArray | undefined {
  const global = pattern.global ? pattern : new RegExp(pattern, `${pattern.flags}g`)
  global.lastIndex = from
  return global.exec(text) ?? undefined
}

export function unclosed(offset: number, opener: string, closer: string): UnclearMark {
  const message = `This ${opener} is never closed, so it is not clear where the secret ends. End it with ${closer}, or put it in backticks if it hides nothing.`
  return { offset, code: 'unclosed-secret', message }
}

/** The end of the closer that matches an opener, where such pairs may stand inside each other. */
export function endOfPair(text: string, from: number, pair: RegExp): number | undefined {
  const marks = new RegExp(pair, 'gi')
  marks.lastIndex = from
  let depth = 0
  for (let match; (match = marks.exec(text));) {
    depth += match.groups?.closer === undefined ? 1 : -1
    if (depth === 0) return marks.lastIndex
  }
  return undefined
}

/** The HTML element whose opening tag is at `from`. */
export function elementAt(text: string, from: number, tag: string): CutSpan | UnclearMark {
  const [name = ''] = /[\w-]+/.exec(tag) ?? []
  if (/^(?:img|br|hr|input)$/i.test(name) || tag.endsWith('/>')) {
    return { from, to: from + tag.length }
  }
  const pair = new RegExp(`<(?<closer>/)?${name}(?![\\w-])[^<>]*>`)
  const to = endOfPair(text, from, pair)
  return to === undefined ? unclosed(from, `<${name}>`, `</${name}>`) : { from, to, isBlock: true }
}

function endOfCode(text: string, opener: string, from: number): number {
  if (/^(?:\\|\]|<http)/i.test(opener)) return from
  if (opener.startsWith('<')) {
    const closer = search(text, new RegExp(`</${/\w+/.exec(opener)?.[0]}>`, 'i'), from)
    return closer?.index ?? from
  }
  const closer = search(text, new RegExp(`(?<!\`)${opener}(?!\`)`), from)
  const isClosed = closer && !PARAGRAPH_END.test(text.slice(from, closer.index + 1))
  return isClosed ? closer.index + opener.length : from
}
