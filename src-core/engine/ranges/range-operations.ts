import type { BinaryOperator } from '../../rules/check/node'
import {
  ANYTHING,
  type Range,
  type NumberSpan,
  UNBOUNDED,
  between,
  itemsOf,
  only,
  spanOf,
} from './range'

// Bounds are floating point, so a comparison is settled only by more than their rounding.
const MARGIN = 1e-9

export function rangeOfOperation(
  operator: Exclude<BinaryOperator, 'and' | 'or'>,
  left: Range,
  right: Range,
): Range {
  const [a, b] = [spanOf(left), spanOf(right)]
  const corners = (operate: (x: number, y: number) => number): Range => {
    const results = [a.low, a.high].flatMap((x) => [b.low, b.high].map((y) => operate(x, y)))
    return between(Math.min(...results), Math.max(...results))
  }
  switch (operator) {
    case '+':
      return between(a.low + b.low, a.high + b.high)
    case '-':
      return between(a.low - b.high, a.high - b.low)
    case '*':
      return corners((x, y) => x * y)
    case '/':
      return b.low <= 0 && b.high >= 0 ? ANYTHING : corners((x, y) => x / y)
    case '<':
    case '<=':
      return rangeOfLess(a, b, operator === '<')
    case '>':
    case '>=':
      return rangeOfLess(b, a, operator === '>')
    case 'is':
      return isBelow(a, b) || isBelow(b, a) ? only(false) : ANYTHING
    case 'is none':
    case 'in':
    case 'to':
    case 'except':
      return ANYTHING
  }
}

export function rangeOfCall(name: string, ranges: Range[]): Range {
  const last = ranges.at(-1) ?? ANYTHING
  const { items, open } = itemsOf(last)
  const sure = items.filter((item) => item.sure).map(({ range }) => spanOf(range))
  const all = open ? [UNBOUNDED] : items.map(({ range }) => spanOf(range))
  const { low, high } = spanOf(last)
  switch (name) {
    case 'count':
      return between(sure.length, open ? Infinity : items.length)
    case 'sum': {
      const spans = items.map(({ range, sure }) => (sure ? spanOf(range) : orZero(spanOf(range))))
      const total = (end: keyof NumberSpan): number =>
        spans.reduce((sum, span) => sum + span[end], 0)
      return open ? ANYTHING : between(total('low'), total('high'))
    }
    // With no sure item, these may be none.
    case 'max':
      return sure.length === 0
        ? ANYTHING
        : between(extreme('max', sure, 'low'), extreme('max', all, 'high'))
    case 'min':
      return sure.length === 0
        ? ANYTHING
        : between(extreme('min', all, 'low'), extreme('min', sure, 'high'))
    case 'roundup':
      return between(Math.ceil(low - MARGIN), Math.ceil(high + MARGIN))
    case 'rounddown':
      return between(Math.floor(low - MARGIN), Math.floor(high + MARGIN))
    case 'highest':
    case 'lowest': {
      const count = spanOf(ranges[0] ?? ANYTHING)
      if (open || sure.length < items.length || count.low !== count.high) return ANYTHING
      // The nth highest value lies between the nth highest low and the nth highest high.
      const sorted = (end: keyof NumberSpan): number[] =>
        sure.map((span) => span[end]).sort((x, y) => (name === 'highest' ? y - x : x - y) || 0)
      const highs = sorted('high')
      const picked = sorted('low')
        .slice(0, Math.max(0, count.low))
        .map((each, index) => ({ range: between(each, highs[index] ?? Infinity), sure: true }))
      return { kind: 'items', items: picked, open: false }
    }
    default:
      return ANYTHING
  }
}

function rangeOfLess(a: NumberSpan, b: NumberSpan, strictly: boolean): Range {
  if (isBelow(a, b)) return only(true)
  if (isBelow(b, a)) return only(false)
  if (!strictly && a.high === b.low && Number.isInteger(b.low)) return only(true)
  return strictly && b.high === a.low && Number.isInteger(a.low) ? only(false) : ANYTHING
}

function isBelow(a: NumberSpan, b: NumberSpan): boolean {
  return a.high < b.low - MARGIN
}

function orZero({ low, high }: NumberSpan): NumberSpan {
  return { low: Math.min(0, low), high: Math.max(0, high) }
}

function extreme(which: 'min' | 'max', spans: NumberSpan[], end: keyof NumberSpan): number {
  return Math[which](...spans.map((span) => span[end]))
}
