import { isExact, toNumber } from '../common/exact'
import { foldName } from '../common/names'
import { reachOf } from '../dice/roll'
import type { NumberContext } from '../rules/tables/cell-number'
import { literalIn, rangeIn } from '../rules/tables/cell-value'
import type { NumberStyle } from '../rules/tables/number-style'
import { findDice } from './rollable/mark-dice'

/** The number that a text opens with, by which it is sorted and filtered. */
export interface LeadingAmount {
  /** In the smallest unit of its kind. */
  value: number
  /** The number with its unit, as in `30 ft` for `30 ft., fly 60 ft.` */
  text: string
  /** Such as `length`, or else the word that follows it. It is empty for a bare number. */
  kind: string
}

/** The customary worth of coins and measures, each in the smallest of its kind. */
const WORTHS = {
  money: { cp: 1, copper: 1, sp: 10, silver: 10, ep: 50, gp: 100, gold: 100, pp: 1000 },
  weight: { oz: 1, lb: 16, ton: 32_000, g: 1, kg: 1000 },
  length: {
    inch: 1,
    ft: 12,
    foot: 12,
    feet: 12,
    yard: 36,
    mile: 63_360,
    cm: 1,
    m: 100,
    km: 100_000,
  },
  time: { second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800, year: 31_536_000 },
}
const UNITS = new Map(
  Object.entries(WORTHS).flatMap(([kind, units]) =>
    Object.entries(units).map(([unit, worth]) => [unit, { kind, worth }]),
  ),
)
const AMOUNT = /^[\p{Sc}+×~ ]*(-?(?:\d+ \d+\/\d+|\d+(?:[,./]\d+| \d{3}\b)*))(?:[,.]-+)?\s*(\p{L}*)/u

/** A number, the start of a range, the average of dice, or an amount in its smallest unit. */
export function leadingAmountOf(text: string, style?: NumberStyle): LeadingAmount | undefined {
  if (!/[\p{N}●•⬤○◦]/u.test(text)) return undefined
  const reading: NumberContext = { style: style === 'comma' ? 'comma' : 'point' }
  const range = rangeIn(text, reading)
  if (range) return { value: Number.isFinite(range.low) ? range.low : range.high, text, kind: '' }
  const literal = literalIn(text, reading)
  if (isExact(literal)) return { value: toNumber(literal), text, kind: '' }
  const [found] = findDice(text)
  if (found?.start === 0) {
    const { low, high } = reachOf(found.dice)
    return { value: (low + high) / 2, text: text.slice(0, found.end), kind: '' }
  }
  const [typed = '', digits = '', word = ''] = AMOUNT.exec(foldName(text).replace('⁄', '/')) ?? []
  const amount = literalIn(digits, reading) ?? literalIn(digits, { style: 'undecided' })
  if (!isExact(amount)) return undefined
  const unit = word.replace(/(?<!ch)s$|(?<=ch)es$/, '')
  const { kind = unit, worth = 1 } = UNITS.get(unit) ?? {}
  return { value: toNumber(amount) * worth, text: typed.trim(), kind }
}
