import { countLineEnds } from '../plain-lines'
import { CUT_LINE } from './cut-lines'

/** A stretch of a text, by offsets. */
export interface CutSpan {
  from: number
  to: number
  /** What stands in its place, on one line. With this, even as empty text, its line stays. */
  replacement?: string
  /** Whether it ended the paragraph or list above it, as a quote does. */
  isBlock?: boolean
}

/** A mark that is unclosed, or that could be read in two ways. */
export interface UnclearMark {
  offset: number
  code: 'unclosed-secret' | 'unclear-secret'
  message: string
}

export interface FoundSecrets {
  spans: CutSpan[]
  doubts: UnclearMark[]
}

/** What a span left on the line that it started on. */
interface Gap {
  span: CutSpan
  isIndented: boolean
  wasLong: boolean
}

/** Only marks that are no use without words after them. A rung's number still gives a rating. */
const EMPTIED = /^(?:[\s>|]|[-*+](?=\s|$)|#{1,6}(?=\s*$))*$/
const BLANK = /^[\s>]*$/
const TABLE_ROW = /^[\s>]*\||\s\|\s/
const LIST_LINE = /^(?:\s+\S|[-*+]\s|\d+[.)]\s)/
/** Keeps two lists or two quotes apart, which a blank line would not. */
const DIVIDER = '<!-- -->'

/**
 * Takes spans out of Markdown. Every other line keeps its number, and the blocks on either side of
 * a span stay as they were: joined or apart. A span inside another is passed over.
 */
export function cutSpans(text: string, spans: CutSpan[]): string {
  if (spans.length === 0) return text
  const lines: string[] = ['']
  const touched = new Map<number, Gap>()
  let [at, owed] = [0, 0]
  const copy = (end: number): void => {
    const [first = '', ...others] = text.slice(at, end).split('\n')
    lines[lines.length - 1] += first
    if (others.length === 0) return
    for (; owed > 0; owed--) lines.push(CUT_LINE)
    for (const line of others) lines.push(line)
  }
  for (const span of outermost(spans)) {
    copy(span.from)
    owed += countLineEnds(text.slice(span.from, span.to))
    const isIndented = touched.get(lines.length - 1)?.isIndented ?? /^\s/.test(lines.at(-1) ?? '')
    touched.set(lines.length - 1, { span, isIndented, wasLong: owed > 0 })
    const before = (lines.at(-1) ?? '') + (span.replacement ?? '')
    at = span.to
    if (/(?:^|\s)$/.test(before)) while (text[at] === ' ') at += 1
    lines[lines.length - 1] = /^\n?$/.test(text.charAt(at)) ? before.trimEnd() : before
  }
  copy(text.length)
  for (; owed > 0; owed--) lines.push(CUT_LINE)

  const emptied = [...touched].filter(
    ([index, { span }]) => span.replacement === undefined && EMPTIED.test(lines[index] ?? ''),
  )
  const marks = emptied.map(([index]) => lines.splice(index, 1, CUT_LINE).join(''))
  let gapEnd = 0
  emptied.forEach(([index, gap], nth) => {
    if (index < gapEnd) return
    closeGap(lines, index, marks[nth] ?? '', gap)
    for (gapEnd = index + 1; lines[gapEnd] === CUT_LINE;) gapEnd += 1
  })
  return lines.join('\n')
}

function outermost(spans: CutSpan[]): CutSpan[] {
  let reached = 0
  return spans
    .toSorted((a, b) => a.from - b.from || b.to - a.to)
    .flatMap((span) => {
      if (span.to <= reached) return []
      const from = Math.max(span.from, reached)
      reached = span.to
      return { ...span, from }
    })
}

/** Decides what stands on a line that a span has left with nothing but `marks`. */
function closeGap(lines: string[], index: number, marks: string, gap: Gap): void {
  const {
    span: { isBlock },
    isIndented,
    wasLong,
  } = gap
  const nearest = (step: number, skipped: RegExp): number => {
    let at = index + step
    while (lines[at] !== undefined && skipped.test(lines[at] ?? '')) at += step
    return at
  }
  const [aboveAt, belowAt] = [nearest(-1, /^\ufdd0$/), nearest(1, /^\ufdd0$/)]
  const [above = '', below = ''] = [lines[aboveAt], lines[belowAt]]
  const both = (form: RegExp, a = above, b = below): boolean => form.test(a) && form.test(b)
  const isTouching = !BLANK.test(above) && !BLANK.test(below)
  const isItem = /[-*+|]/.test(marks)
  const goesOn = isBlock
    ? isIndented && /^\s*(?:[-*+]|\d+[.)])\s/.test(below)
    : !wasLong || LIST_LINE.test(below) || /^\s*>/.test(below)
  if (isItem || (isTouching && (goesOn || both(TABLE_ROW)))) return

  const [earlier, later] = [-1, 1].map((step) => lines[nearest(step, /^[\s\ufdd0]*$/)] ?? '')
  const dividesLists = both(LIST_LINE, earlier, later) && (isBlock || !isTouching)
  const isAtMargin = marks === '' && !isIndented && !/^\s/.test(later ?? '')
  if (isAtMargin && (dividesLists || (isTouching && both(/^>/)))) lines[index] = DIVIDER
  else if (isTouching) lines[index] = marks
  else if (BLANK.test(above) && above === below && belowAt < lines.length - 1) {
    lines[belowAt] = CUT_LINE
  }
}
