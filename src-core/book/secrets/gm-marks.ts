import type { UnclearMark, FoundSecrets, CutSpan } from './cut-spans'
import { elementAt, endOfPair, findMarked, search, unclosed, type InlineMark } from './find-marked'
import { isGmName, isGmTitle } from './gm-names'
import type { BlockLine } from './line-reader'

const DELIMITER_ROW = /^\n[\s>|:]*-[-|: \t]*(?:\n|$)/
const CELL_END = /\[\[[^\]\n]*\]\]|\\.|(?<end>\||\n|$)/g

const GM_MARKS: InlineMark[] = [
  { opener: /\\?[[［] *\\?[!！][^\]］\n]{0,60}[\]］]?/, read: strayMarker },
  { opener: /<[a-z][\w-]*(?:\s[^<>]*)?>/, read: gmElement },
  { opener: /\{\{(?!\w+\}\})[\w#.,:;%-]+/, read: brewBlock },
  {
    // kramdown's and Pandoc's classes, which apply to whatever they stand beside
    opener: /\{:? *\.[\w .-]+\}/,
    read: (_, from, typed) => (isGmName(typed) ? misplaced(from, typed) : undefined),
  },
]

/** What is marked for the GM among words, once the blocks for her have been taken out. */
export function findGmMarks(text: string): FoundSecrets {
  return findMarked(text, GM_MARKS)
}

/** In a table a marker hides the rest of its cell, and in the first cell the row. */
function strayMarker(
  text: string,
  from: number,
  typed: string,
  line: BlockLine,
): CutSpan | UnclearMark | undefined {
  const before = text.slice(line.from, from)
  const isEscapedInProse = typed.startsWith('\\') && /\p{L}[^|]*$/u.test(before)
  const kind = /[\]］]$/.test(typed) ? typed : (/\p{L}+/u.exec(typed)?.[0] ?? '')
  if (!isGmName(kind) || kind.includes('[', 2) || isEscapedInProse) return undefined
  const isHeader = DELIMITER_ROW.test(text.slice(line.to, line.to + 2000))
  if (!line.content.startsWith('|') || isHeader) return misplaced(from, typed)
  const row = line.from + before.indexOf('|')
  if (/^\|[\s>*_]*$/.test(text.slice(row, from))) return { from: row, to: line.to }
  let end = search(text, CELL_END, from)
  while (end && end.groups?.end === undefined)
    end = search(text, CELL_END, end.index + end[0].length)
  const marks = /(?:<br ?\/?>|[>*_ ])*$/i.exec(before)?.[0].trimStart() ?? ''
  return { from: from - marks.length, to: end?.index ?? line.to }
}

function gmElement(text: string, from: number, tag: string): CutSpan | UnclearMark | undefined {
  const after = text.slice(from + tag.length, from + tag.length + 200)
  const [name = ''] = /[\w-]+/.exec(tag) ?? []
  const [, quoted, bare] = /\s(?:class|data-callout)\s*=\s*(?:["']([^"']*)|(\S+))/i.exec(tag) ?? []
  const [, kind = ''] = /^\s*(?:<(?:p|b|strong)>\s*)*\[!([^\]]*)\]/i.exec(after) ?? []
  const [, summary = ''] = /^\s*<summary[^<>]*>(.*?)<\/summary>/is.exec(after) ?? []
  // `hidden-xs` and its kin only lay a page out.
  const classes = (quoted ?? bare ?? '').replace(/\S*hidden-\S*|\S*-hidden\b/g, '')
  const isMarked =
    isGmName(classes) ||
    (/^(?:blockquote|aside|div|td|li)$/i.test(name) && isGmName(kind)) ||
    (/^details$/i.test(name) && (isGmTitle(summary) || /\[!gm/i.test(summary))) ||
    (isGmName(name) && text.includes(`</${name}>`, from))
  if (!isMarked) return undefined
  const found = elementAt(text, from, tag)
  // An emptied cell keeps the others in their columns.
  return /^td$/i.test(name) && 'to' in found ? { ...found, replacement: '<td></td>' } : found
}

/** Homebrewery's `{{gm … }}`, on one line or many. */
function brewBlock(text: string, from: number, opener: string): CutSpan | UnclearMark | undefined {
  const [, title = ''] = /^\s*#{1,6} (.*)/.exec(text.slice(from + opener.length, from + 300)) ?? []
  const isMarked = isGmName(opener.replace(/overflow:\w+/, '')) || /display:none/i.test(opener)
  if (!isMarked && !isGmTitle(title)) return undefined
  const to = endOfPair(text, from, /\{\{|(?<closer>\}\})/)
  return to === undefined ? unclosed(from, opener, '}}') : { from, to, isBlock: true }
}

function misplaced(offset: number, marker: string): UnclearMark {
  const message = `It is not clear how much ${marker.split(/(?<=\])/)[0]} hides here. Put the secret in a quote whose first line is "> [!gm]", or put the marker in backticks if it hides nothing.`
  return { offset, code: 'unclear-secret', message }
}
