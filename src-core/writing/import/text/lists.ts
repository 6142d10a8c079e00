import type { ImportedItem } from '../model'
import { readEntry } from './labelled'
import {
  BULLET,
  ENDS_SENTENCE,
  HAS_COLUMNS,
  PAGE_BREAK,
  RULE,
  wordCount,
  type ImportedLine,
} from './lines'
import { leadIn, readRun, type FoundShape, type TextCursor } from './shape'

const DEEPEST = 5
const ASIDE = / \([^()]*\)$/

/** Bulleted lines, nested by their indents. If each names something, they are a term list. */
export function bulletedLines(place: TextCursor): FoundShape | undefined {
  const bulleted = (line: ImportedLine): ImportedLine | undefined =>
    BULLET.test(line.text) && !RULE.test(line.text) ? line : undefined
  const run = readRun(place, bulleted, true)
  // A long dash also opens a line of speech.
  const dashed = run.filter(({ text }) => /^[–—]/.test(text) && ENDS_SENTENCE.test(text))
  if (run.length === 0 || (dashed.length > 0 && !leadIn(place).endsWith(':'))) return undefined
  let indents: number[] = []
  const items = run.map(({ raw, text }): ImportedItem => {
    const indent = raw.length - text.length
    indents = [...indents.filter((outer) => outer < indent).slice(0, DEEPEST), indent]
    return { text: text.replace(BULLET, ''), depth: indents.length - 1 }
  })
  const entries = items.flatMap(({ text, depth }) => (depth ? [] : (readEntry(text) ?? [])))
  const defines = entries.length > 1 && entries.length === items.length
  const proposal = defines ? ({ kind: 'terms', items: entries } as const) : undefined
  return { proposal: proposal ?? { kind: 'list', items }, length: run.length }
}

/** Short lines with no marks, which a colon announces or which are too short to be verse. */
export function bareLines(place: TextCursor): FoundShape | undefined {
  const announced = /[:;]$/.test(leadIn(place))
  const items = readRun(place, ({ text }) => {
    const closed = /[.!?…:;,"”]$/.test(text) || RULE.test(text) || PAGE_BREAK.test(text)
    const brief = wordCount(text.replace(ASIDE, '')) <= 4 && !readEntry(text)
    const short = text.length <= 120 && (announced || brief) && !HAS_COLUMNS.test(text)
    return short && !closed && /^\p{L}/u.test(text) ? { text } : undefined
  })
  const next = place.lines[place.at + items.length]
  // Without a colon, short lines that run into prose are headings, one above another.
  const enough = announced ? 2 : next && !next.afterBlank ? 4 : 3
  return items.length >= enough
    ? { proposal: { kind: 'list', items }, length: items.length }
    : undefined
}

/** A line that only divides the text, or ends a page. */
export function dividingLine({ lines, at }: TextCursor): FoundShape | undefined {
  const text = lines[at]?.text ?? ''
  return RULE.test(text) || PAGE_BREAK.test(text)
    ? { proposal: { kind: 'break' }, length: 1 }
    : undefined
}
