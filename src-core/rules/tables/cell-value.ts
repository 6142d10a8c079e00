import { foldName } from '../../common/names'
import { Dice, parseDice } from '../../dice/notation'
import type { Exact } from '../../common/exact'
import {
  AmbiguousNumber,
  PLAINLY,
  type NumberContext,
  foldDigits,
  numberIn,
  readNumber,
} from './cell-number'
import { withoutNotes } from './notes'
import { plainTickIn } from './tick-words'

export interface KeyRange {
  low: number
  high: number
}

export interface Measure {
  amount: Exact | AmbiguousNumber
  unit: string
}

export function covers(range: KeyRange | undefined, key: number): boolean {
  return range !== undefined && range.low <= key && key <= range.high
}

const EMPTY = /^(-*|none|n\/a)$/
const LONGEST_LITERAL = 200
const GROUPED = /[1-9]\d{0,2}(?:[,. ']\d{3})+(?!\d)/g
const ORDINAL_ENDING = /(?<=\d)(?:st|nd|rd|th|er|re|e|ème|\.?[oa])(?![\p{L}\d])/gu
/** After a length, ² and ³ make an area and a volume. After anything else they mark a note. */
const AREA = /(?<=[\d ](?:[kcdm]?m|[кс]?м|ft|in|yd|mi|feet|miles?)\.?)[²³]$/u
const MEASURE =
  /^(\p{Sc}?) ?([+−–-]?(?:\.?\d(?:[\d,./'’ ]*\d)?(?: ?[¼-¾⅐-⅞]|[,.][–—-]{1,2})?|[¼-¾⅐-⅞])) ?([\p{L}\p{Sc}%'′]*)\.?$/u

/** What a cell's text says by itself: null when empty, and undefined when it is only words. */
export function literalIn(
  text: string,
  reading = PLAINLY,
): Exact | boolean | Dice | null | undefined {
  const folded = text.length > LONGEST_LITERAL ? undefined : foldDigits(withoutNotes(text))
  if (folded === undefined) return undefined
  const marks = folded.replace('\ufe0f', '')
  if (EMPTY.test(marks)) return null
  if (/^[●•⬤]*[○◦]*$/u.test(marks)) return marks.replace(/[○◦]/gu, '').length
  return numberIn(text, reading) ?? plainTickIn(marks) ?? parseDice(marks)
}

/** The numbers that a key such as `3`, `4–14`, `5+` or `2 or less` stands for. */
export function rangeIn(text: string, reading = PLAINLY): KeyRange | undefined {
  const range = readRange(text, reading)
  return range instanceof AmbiguousNumber ? undefined : range
}

/** True of `3rd`, and of a range of such. */
export function isOrdinal(text: string): boolean {
  return foldName(text).search(ORDINAL_ENDING) >= 0
}

export function readRange(
  text: string,
  reading: NumberContext,
): KeyRange | AmbiguousNumber | undefined {
  const bare = text.length > LONGEST_LITERAL ? undefined : foldDigits(withoutNotes(text))
  if (bare === undefined) return undefined
  // On a percentile table, 00 is the hundredth face.
  if (bare === '00') return { low: 100, high: 100 }
  const literal = literalIn(text, reading)
  if (typeof literal === 'number') return { low: literal, high: literal }
  let doubt: AmbiguousNumber | undefined
  const range = rangeAmongDigits(
    bare.replace(ORDINAL_ENDING, '').replace(GROUPED, (digits) => {
      const number = readNumber(digits, reading)
      if (number instanceof AmbiguousNumber) doubt = number
      return number instanceof AmbiguousNumber || typeof number === 'number'
        ? wholeOf(number, digits)
        : digits
    }),
  )
  return range && (doubt ?? range)
}

/** A doubtful number is taken for thousands, only to see whether the key has a range's shape. */
function wholeOf(number: number | AmbiguousNumber, digits: string): string {
  return number instanceof AmbiguousNumber ? digits.replace(/\D/g, '') : String(number)
}

function rangeAmongDigits(folded: string): KeyRange | undefined {
  const [, only] = /^([+-]?\d{1,15})$/.exec(folded) ?? []
  if (only) return { low: Number(only), high: Number(only) }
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

/** A number with its unit, such as `15 gp`, `$5`, `25%` or `4 m²`. */
export function measureIn(text: string, reading: NumberContext): Measure | undefined {
  if (text.length > LONGEST_LITERAL) return undefined
  const [power = ''] = AREA.exec(text) ?? []
  const [, before = '', digits = '', after = ''] = MEASURE.exec(withoutNotes(text)) ?? []
  const amount = readNumber(before + after === '' ? text : digits, reading)
  return amount === undefined ? undefined : { amount, unit: foldName(before + after) + power }
}

/** Dice with the name of what they deal, such as `1d4 piercing`. More words might change the roll. */
export function labelledDiceIn(text: string): Dice | undefined {
  const unlabelled = withoutNotes(text).replace(/ \(?\p{L}+\)?(?: damage)?\.?$/u, '')
  const literal = literalIn(unlabelled)
  if (typeof literal === 'number') return new Dice(0, 1, literal)
  return literal instanceof Dice ? literal : undefined
}
