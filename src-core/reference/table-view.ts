import type { Book, Cell, Table } from '../book/model'
import { foldName } from '../common/names'
import { isExact, toNumber } from '../common/exact'
import { literalIn, rangeIn } from '../rules/tables/cell-value'
import { collatorOf } from './collation'
import { findDice } from './rollable/mark-dice'
import { reachOf } from '../dice/roll'
import { foldText, wordsOf } from './words'
import { conventionsOf, type NumberStyle } from '../rules/tables/number-style'
import type { NumberContext } from '../rules/tables/cell-number'

export interface TableView {
  /** A row is kept if it has every word of this. */
  filter?: string
  sort?: { column: number; descending?: boolean }
  language?: string
  /** How the table's book writes numbers. */
  numberStyle?: NumberStyle
}

/** The customary worth of coins and measures, each in the smallest of its kind. */
const UNITS = new Map(
  Object.entries({
    ...{ cp: 1, copper: 1, sp: 10, silver: 10, ep: 50, gp: 100, gold: 100, pp: 1000 },
    ...{ oz: 1, lb: 16, ton: 32_000, g: 1, kg: 1000 },
    ...{ inch: 1, ft: 12, foot: 12, feet: 12, yard: 36, mile: 63_360, cm: 1, m: 100, km: 100_000 },
    ...{ second: 1, minute: 60, hour: 3600, day: 86_400, week: 604_800, year: 31_536_000 },
  }),
)
const AMOUNT = /^[\p{Sc}+×~ ]*(-?(?:\d+ \d+\/\d+|\d+(?:[,./]\d+| \d{3}\b)*))(?:[,.]-+)?\s*(\p{L}*)/u

/** How a table of this book is put in order. */
export function orderingOf(book: Book | undefined, table: Table): TableView {
  return {
    language: book?.info.language,
    numberStyle: book && conventionsOf(book).styleIn(table.file),
  }
}

/** The indexes of the rows to show, in order. Empty cells sort last in either direction. */
export function viewRows(rows: Pick<Cell, 'text'>[][], view: TableView): number[] {
  const words = wordsOf(view.filter ?? '')
  const kept = [...rows.keys()].filter((row) => {
    if (words.length === 0) return true
    const folded = foldText(rows[row]?.map(({ text }) => text).join(' ') ?? '')
    return words.every((word) => folded.includes(/^\d/.test(word) ? ` ${word}` : word))
  })
  if (!view.sort) return kept
  const { column, descending } = view.sort
  const { compare } = collatorOf(view.language)
  return kept
    .map((row) => {
      const text = rows[row]?.[column]?.text ?? ''
      const value = valueOf(text, { style: view.numberStyle === 'comma' ? 'comma' : 'point' })
      const group = value !== undefined ? 0 : literalIn(text) === null ? 2 : 1
      return { row, text, value: value ?? 0, group }
    })
    .sort(
      (a, b) =>
        a.group - b.group || (descending ? -1 : 1) * (a.value - b.value || compare(a.text, b.text)),
    )
    .map(({ row }) => row)
}

/** A number, the start of a range, the average of dice, or an amount in its smallest unit. */
function valueOf(text: string, reading: NumberContext): number | undefined {
  const range = rangeIn(text, reading)
  if (range) return Number.isFinite(range.low) ? range.low : range.high
  const literal = literalIn(text, reading)
  if (isExact(literal)) return toNumber(literal)
  const [found] = findDice(text)
  if (found?.start === 0) {
    const { low, high } = reachOf(found.dice)
    return (low + high) / 2
  }
  const [, digits = '', unit = ''] = AMOUNT.exec(foldName(text).replace('⁄', '/')) ?? []
  const amount = literalIn(digits, reading) ?? literalIn(digits, { style: 'undecided' })
  if (!isExact(amount)) return undefined
  return toNumber(amount) * (UNITS.get(unit.replace(/(?<!ch)s$|(?<=ch)es$/, '')) ?? 1)
}
