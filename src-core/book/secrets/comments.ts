import { cutSpans, type UnclearMark, type FoundSecrets, type CutSpan } from './cut-spans'
import { elementAt, findMarked, search, unclosed, type InlineMark } from './find-marked'
import { isGmName } from './gm-names'
import type { BlockLine } from './line-reader'
import { findSwappedComments, NUMBER_OR_DIE, numberOrComment } from './swapped-comments'

const AFTER_NUMBER = new RegExp(`(?:${NUMBER_OR_DIE})$`, 'iu')
// Each opener looks behind only after its marks. Looking first would do so at every letter of a book.
const NUMBER_MARKS = new RegExp(`%%(?<=(?:${NUMBER_OR_DIE})%%)%*`, 'u')
const HIDDEN_TAG =
  /<template\b[^<>]*>|<[a-z][\w-]*(?=\s)(?=(?:[^<>"']|"[^"<>]*"|'[^'<>]*')*?\s(?:hidden(?![\w-])|style\s*=\s*["']?[^<>"']*(?:display\s*:\s*none|visibility\s*:\s*hidden)))[^<>]*>/

const COMMENTS: InlineMark[] = [
  { opener: new RegExp(`%%(?<!(?:${NUMBER_OR_DIE}|%)%%)`, 'u'), read: obsidianComment },
  {
    // `12%%Trap 15%%`, and a per cent sign that a comment follows: `5%%%note%%`
    opener: /%%(?<=\p{Nd}%%)(?=[\p{sc=Latin}\p{sc=Cyrillic}][^\n]*%%|%+[^%][^]*?%%)/u,
    read: (_, from) => numberOrComment(from),
  },
  between(/<!--(?!>)/, /--!?>/, '-->', true),
  { opener: HIDDEN_TAG, read: elementAt },
  // Jekyll's Liquid and kramdown
  between(/\{%-?\s*comment\s*-?%\}/, /\{%-?\s*endcomment\s*-?%\}/i, '{% endcomment %}'),
  between(/\{%-?\s*#/, /%\}/, '%}'),
  between(/\{::comment\}/, /\{:\/(?:comment)?\}/, '{:/comment}'),
  // Jinja, MDX, Hugo, Handlebars and CriticMarkup
  between(/\{#-?(?=\s)/, /#\}/, '#}'),
  between(/\{\/\*/, /\*\/\}/, '*/}'),
  between(/\{\{-? ?\/\*/, /\*\/ ?-?\}\}/, '*/}}'),
  between(/\{\{!--/, /--\}\}/, '--}}'),
  between(/\{>>/, /<<\}/, '<<}'),
  // The definition of a link that nothing uses, which is plain Markdown's only comment
  {
    opener: /\[(?:\/\/|comment|#|_)?\]: *(?:#|<>)(?=[\s("']|$)/,
    read(text, from) {
      const title = /[^\n("']*(?:\([^]*?\)|"[^]*?"|'[^]*?')(?= *(?:\n|$))/y
      title.lastIndex = from
      const [whole = ''] = title.exec(text) ?? []
      const length = whole.includes('\n\n') ? 0 : whole.length
      return { from, to: search(text, /\n|$/, from + length)?.index ?? text.length }
    },
  },
]

/** What no reader of the book is shown, the GM included. */
export function findComments(text: string): FoundSecrets {
  const numbers: number[] = []
  const number: InlineMark = { opener: NUMBER_MARKS, read: (_, from) => void numbers.push(from) }
  const found = findMarked(text, [...COMMENTS, number])
  const doubts = [...found.doubts, ...findSwappedComments(text, numbers, found)]
  return { spans: found.spans, doubts: doubts.sort((a, b) => a.offset - b.offset) }
}

export function withoutComments(text: string): string {
  return cutSpans(text, findComments(text).spans)
}

function between(opener: RegExp, closer: RegExp, shown: string, isBlock = false): InlineMark {
  return {
    opener,
    read(text, from, typed, line) {
      const found = search(text, closer, from + typed.length)
      if (!found) return unclosed(from, typed, shown)
      return checked(text, { from, to: found.index + found[0].length, isBlock }, line)
    },
  }
}

function obsidianComment(
  text: string,
  from: number,
  _: string,
  line: BlockLine,
): CutSpan | UnclearMark {
  const marksFrom = (offset: number): RegExpExecArray | undefined => search(text, /%{2,}/, offset)
  const start = from + (marksFrom(from)?.[0].length ?? 0)
  const isNumber = (at: number): boolean => AFTER_NUMBER.test(text.slice(at - 2, at))
  let closer = marksFrom(start)
  // Four or more marks in a row open a comment and close it.
  if (start - from >= 4) return { from, to: start }
  while (closer && line.content.trim() === '%%' && isNumber(closer.index)) {
    const next = marksFrom(closer.index + 2)
    if (!next) break
    closer = next
  }
  if (!closer) return unclosed(from, '%%', '%%')
  const to = closer.index + closer[0].length
  const mayBeNumber = /\s/.test(text.charAt(start)) || /d/i.test(text.charAt(closer.index - 1))
  if (isNumber(closer.index) && mayBeNumber && search(text, /%%|\n\s*\n/, to)?.[0] === '%%') {
    const message =
      'This %% may end the comment, or may belong to the number or die before it. Put a space before it if it ends the comment, and otherwise write a single %.'
    return { offset: closer.index, code: 'unclear-secret', message }
  }
  return checked(text, { from, to }, line)
}

/** A comment that swallows only the top of a callout for the GM would set the rest of it free. */
function checked(text: string, span: CutSpan, line: BlockLine): CutSpan | UnclearMark {
  const lines = text.slice(span.from, span.to).split('\n')
  const lastQuote = lines.slice(lines.findLastIndex((each) => !/^\s*>/.test(each)) + 1).join('\n')
  const kinds = Array.from(lastQuote.matchAll(/\[!([^\]\n]*)\]/g), ([, kind = '']) => kind)
  const goesOn = /^[ \t]*(?:\S|\n[ \t]*>)/.test(text.slice(span.to, span.to + 200))
  if (!kinds.some(isGmName) || !goesOn || line.content.startsWith('[!')) return span
  const message =
    'This comment ends in the middle of a callout for the GM. End it above the callout, or below it.'
  return { offset: span.from, code: 'unclear-secret', message }
}
