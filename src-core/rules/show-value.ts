import { type Exact, formatAmount, formatExact, isExact, toNumber } from '../common/exact'
import type { Node } from './check/node'
import type { Member, Rules } from './model'
import { isAmount } from './money'
import { type NumberStyle, numberStyleOf } from './tables/number-style'
import { Rolled } from './values/rolled'
import { type Value, formatValue } from './values/value'

/**
 * A value as this book's readers write it. `source` is what it is the value of: the fraction of an
 * amount, such as money, is always a decimal. What is stored or compared takes `formatValue`.
 */
export function showValue(rules: Rules, value: Value, source?: Member | Node): string {
  if (Array.isArray(value)) return value.map((item) => showValue(rules, item, source)).join(', ')
  if (value instanceof Rolled) return showValue(rules, value.scores[0] ?? 0, source)
  if (!isExact(value)) return formatValue(value)
  const style = numberStyleOf(rules.book)
  return isFraction(value) && source && isAmount(rules, source)
    ? showAmount(toNumber(value), style)
    : withMarksOf(style, formatExact(value))
}

/** An amount in a field, with no mark between its thousands, so that it can be typed over. */
export function showAmount(amount: number | undefined, style: NumberStyle | undefined): string {
  return amount === undefined ? '' : withMarksOf(style, formatAmount(amount))
}

/**
 * Where the comma is the decimal mark, `2,404.34` is `2 404,34` and `7 1/2` is `7,5`. A space between
 * thousands cannot be misread in any such language.
 */
export function withMarksOf(style: NumberStyle | undefined, text: string): string {
  if (style !== 'comma' && style !== 'undecided') return text
  return text
    .replace(/(?<=\d) ([1357])\/([248])\b/g, (_, above: string, below: string) =>
      String(Number(above) / Number(below)).slice(1),
    )
    .replace(/(?<=\d)[.,](?=\d)/g, (mark) => (mark === '.' ? ',' : '\u00a0'))
}

function isFraction(value: Exact): boolean {
  return typeof value !== 'number' && value.d !== 1n
}
