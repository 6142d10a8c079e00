import { foldName } from '../../names'
import { type Dice, parseDice } from '../dice'
import { type Exact, parseDecimal } from '../exact'

export interface KeyRange {
  low: number
  high: number
}

export function covers(range: KeyRange | undefined, key: number): boolean {
  return range !== undefined && range.low <= key && key <= range.high
}

const EMPTY = /^(-*|none|n\/a)$/
const TICKS = new Map([
  ...['yes', 'true', '✓', '✔', '☑', '✅'].map((mark) => [mark, true] as const),
  ...['no', 'false', '✗', '✘', '☐', '❌'].map((mark) => [mark, false] as const),
])

/** What a cell's text says by itself: null when empty, and undefined when it is only words. */
export function literalIn(text: string): Exact | boolean | Dice | null | undefined {
  const folded = foldName(text).replace('\ufe0f', '')
  if (EMPTY.test(folded)) return null
  if (/^[●•⬤]*[○◦]*$/u.test(folded)) return folded.replace(/[○◦]/gu, '').length
  return numberIn(text) ?? TICKS.get(folded) ?? parseDice(folded)
}

/** The numbers that a key such as `3`, `4–14`, `5+` or `2 or less` stands for. */
export function rangeIn(text: string): KeyRange | undefined {
  const literal = literalIn(text)
  // On a percentile table, 00 is the hundredth face.
  if (text === '00') return { low: 100, high: 100 }
  if (typeof literal === 'number') return { low: literal, high: literal }
  const folded = foldName(text).replace(/(?<=\d),(?=\d{3}\b)/g, '')
  const [, low, high] = /^([+-]?\d+) ?(?:-|to|or|,) ?([+-]?\d+)$/.exec(folded) ?? []
  if (low && high) {
    const range = { low: Number(low), high: high === '00' ? 100 : Number(high) }
    const listed = /or|,/.test(folded)
    return range.high < range.low || (listed && range.high !== range.low + 1) ? undefined : range
  }
  const [, least] = /^([+-]?\d+) ?(?:\+|or (?:more|higher)|and up)$/.exec(folded) ?? []
  if (least) return { low: Number(least), high: Infinity }
  const [, most] = /^([+-]?\d+) ?(?:-|or (?:less|lower|fewer|under))$/.exec(folded) ?? []
  return most ? { low: -Infinity, high: Number(most) } : undefined
}

/** A number with its unit, such as `15 gp`, `$5` or `25%`. */
export function measureIn(text: string): { amount: Exact; unit: string } | undefined {
  const [, before = '', digits = '', after = ''] =
    /^(\p{Sc}?)([+−–-]?\d(?:[\d,./]*\d)?) ?([\p{L}\p{Sc}%'′]*)\.?$/u.exec(text) ?? []
  const amount = numberIn(digits)
  return amount === undefined ? undefined : { amount, unit: foldName(before + after) }
}

/** The items of a cell such as `tall, short` or `+2/+1/0`. */
export function itemsIn(text: string): string[] {
  const numbers = text.split(/\s*[,;、/]\s*/)
  if (numbers.every((each) => numberIn(each) !== undefined)) {
    // A comma before three digits marks thousands, unless nothing else parts the items.
    const spaced = text.split(/\s*[;、/]\s*|,\s+/)
    return spaced.every((each) => numberIn(each) !== undefined) ? spaced : numbers
  }
  return text.split(/\s*[;、]\s*|,\s+/).filter(Boolean)
}

export function numberIn(text: string): Exact | undefined {
  // Folding spells ½ as 1⁄2, which would make 1½ eleven halves.
  const folded = foldName(text.replace(/(?<=\d)[¼-¾⅐-⅞]/u, ' $&')).replace('⁄', '/')
  const plain = /^[+-]?[1-9]\d{0,2}([, ]\d{3})+$/.test(folded)
    ? folded.replace(/[, ]/g, '')
    : folded
  const isNumber = /^[+-]?(\d{1,30}(\.\d{1,30})?|(\d{1,30} )?\d{1,30}\/[1-9]\d{0,29})$/.test(plain)
  return isNumber ? parseDecimal(plain.replace('+', '')) : undefined
}
