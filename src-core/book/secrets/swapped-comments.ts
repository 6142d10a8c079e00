import type { CutSpan, FoundSecrets, UnclearMark } from './cut-spans'

/** Before `%%`, these make it a percentage or percentile dice: `50%%`, `d%%`. */
export const NUMBER_OR_DIE = String.raw`\p{Nd}|(?<!\p{L})d`
const NUMBER_MARK = new RegExp(`(?<=${NUMBER_OR_DIE})%%`, 'iu')
const BLANK_LINE = /\n[\s>]*\n/

interface PercentMark extends CutSpan {
  kind: 'number' | 'comment' | 'unclosed'
}

/**
 * Obsidian lets a `%%` after a number open a comment. If the writer meant it so, what is read here
 * as the next comment's opener is its closer, and secret and open text change places until a second
 * such mark puts them back. `numbers` are the offsets of the marks that were read as plain text.
 */
export function findSwappedComments(
  text: string,
  numbers: number[],
  { spans, doubts }: FoundSecrets,
): UnclearMark[] {
  if (numbers.length === 0) return []
  const marks = [
    ...numbers.map((from): PercentMark => ({ from, to: from + 2, kind: 'number' })),
    ...spans.map((span): PercentMark => ({ ...span, kind: 'comment' })),
    ...doubts
      .filter(({ code }) => code === 'unclosed-secret')
      .map(({ offset }): PercentMark => ({ from: offset, to: offset + 2, kind: 'unclosed' })),
  ]
    .filter(({ from }) => text.startsWith('%%', from))
    .sort((a, b) => a.from - b.from)
  const gapAfter = (index: number): string => text.slice(marks[index]?.to, marks[index + 1]?.from)
  const lastNumber = marks.findLastIndex(({ kind }) => kind === 'number')
  const lastLikelySwap = marks.findLastIndex(({ kind, from, to }, index) => {
    if (kind === 'comment') return NUMBER_MARK.test(text.slice(from, to))
    if (kind === 'unclosed') return false
    return marks[index - 1]?.kind === 'comment' && !BLANK_LINE.test(gapAfter(index - 1))
  })
  const isUnclosed = marks.at(-1)?.kind === 'unclosed'
  let inRow = 0
  return marks.flatMap(({ kind, from }, index) => {
    inRow = kind === 'number' ? inRow + 1 : 0
    if (kind !== 'number' || (marks[index + 1]?.kind ?? 'number') === 'number') return []
    // Nobody ends a sentence with a lone "d" and then starts a comment.
    if (/d/i.test(text.charAt(from - 1))) return []
    const gap = gapAfter(index)
    // In "d%% … 50%%" Obsidian pairs the two with each other, and the comments stay as they are.
    const isSwapped =
      inRow % 2 === 0
        ? !gap.includes('\n') && index < lastLikelySwap
        : index < lastLikelySwap || (!BLANK_LINE.test(gap) && (index < lastNumber || isUnclosed))
    return isSwapped ? numberOrComment(from) : []
  })
}

export function numberOrComment(offset: number): UnclearMark {
  const message =
    'This %% may open a comment, or may belong to the number or die before it. Put a space just before the two marks that open a comment. If they open none, write \\%%.'
  return { offset, code: 'unclear-secret', message }
}
