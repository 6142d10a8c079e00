import type { ImportedItem, Proposal } from '../model'
import { wordCount, type ImportedLine } from './lines'
import { leadIn, readRun, type FoundShape, type TextCursor } from './shape'

type Entry = Required<Pick<ImportedItem, 'term' | 'text'>>

const LABELLED =
  /^([^\s\p{Ll}\p{P}][^:：.,;!?"“”\t]{0,48}?)(?:\s?:\s+|：\s*|\s*--\s*|\s+[-–—]\s+|—|\s?\.{4,}\s?)(\S.*)$/u
const PAIR = /^([^/+]+?) ?[/+] ?([^/+]+)$/
const NAME_THEN_TEXT = /^(\p{Lu}[^\s,]*(?: [^\s,]+){0,2})(?:, | [-–—] )(.+)$/u
const NUMBER_THEN_NOTE = /^([-+−]?\d+(?:[.,/]\d+)*)(?:[.,;]?$|[.,;]?\s+(.+))/
/** These open a sentence, or an aside that is not a definition. */
const NOT_A_TERM = /^(?:I|We|You|He|She|They|It|But|And|Then|Examples?|Note|Table|Q|A$)(?:\s|$)/

export function readEntry(line: string): Entry | undefined {
  const [, term, text] = LABELLED.exec(line) ?? []
  if (!term || !text || wordCount(term) > 5 || NOT_A_TERM.test(term)) return undefined
  return /^["“]/.test(text) ? undefined : { term: term.trim(), text }
}

/** Lines such as `Name: text` and `Name -- text`. */
export function labelledLines(place: TextCursor): FoundShape | undefined {
  // The rest of a run that was no list is none either. Asked first, so that it is not read again.
  if (readEntry(place.lines[place.at]?.afterBlank ? '' : leadIn(place))) return undefined
  const entries = readRun(place, ({ text }: ImportedLine) => readEntry(text), true)
  const { length } = entries
  if (length < (place.lines[place.at + 1]?.afterBlank ? 3 : 2)) return undefined
  // Labels that come round again are speakers.
  const spoken = new Set(entries.map(({ term }) => term)).size < length
  if (spoken) return undefined
  const context = `${place.heading} ${leadIn(place)}`
  const terms: Proposal = { kind: 'terms', items: entries }
  return { proposal: pairTable(entries, context) ?? numberTable(entries, context) ?? terms, length }
}

/** `Red / Blue: Purple, a royal colour`, where two things together make a third. */
function pairTable(entries: Entry[], context: string): Proposal | undefined {
  const rows = entries.flatMap(({ term, text }) => {
    const [, first, second] = PAIR.exec(term) ?? []
    const [, name = text, rest] = NAME_THEN_TEXT.exec(text) ?? []
    if (!first || !second || wordCount(name) > 3) return []
    return [[name, first, second, ...(rest ? [rest] : [])]]
  })
  if (rows.length < entries.length) return undefined
  const ranked = /primary/i.test(context) && /secondary/i.test(context)
  const header = ['Name', ...(ranked ? ['Primary', 'Secondary'] : ['First', 'Second'])]
  return table(header, 'Text', rows)
}

/** `Rope: 2 (1 in a port)`. */
function numberTable(entries: Entry[], context: string): Proposal | undefined {
  const rows = entries.flatMap(({ term, text }) => {
    const [, number, note] = NUMBER_THEN_NOTE.exec(text) ?? []
    return number ? [[term, number, ...(note ? [note] : [])]] : []
  })
  if (rows.length < Math.max(entries.length, 3)) return undefined
  const priced = /\b(?:cost|price|spend|buy)/i.test(context)
  return table(['Name', priced ? 'Cost' : 'Value'], 'Notes', rows)
}

function table(header: string[], lastColumn: string, rows: string[][]): Proposal {
  const used = rows.some(({ length }) => length > header.length)
  return { kind: 'table', rows: [used ? [...header, lastColumn] : header, ...rows] }
}
