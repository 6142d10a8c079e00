import { foldName } from '../../common/names'
import { oncePerText } from '../../common/once'
import { rangeIn, type KeyRange } from '../../rules/tables/cell-value'

const LONGEST_KEY = 40
const DIGIT_RANGE = /^([1-8])(?:-([1-8]))?$/

/** The totals that a cell of rolls stands for: `3`, `4–14`, `1, 3, 5`, or by digit, `2-6;1-3`. */
export const rollKeysIn = oncePerText((text): KeyRange[] | undefined => {
  if (text.length > LONGEST_KEY || !/\p{Nd}/u.test(text)) return undefined
  const key = foldName(text).replace(/[.):*]+$/, '')
  const whole = rangeOf(key)
  if (whole) return [whole]
  if (key.includes(';')) return byDigits(key.split(/ ?; ?/))
  const listed = key.split(/,? (?:or|and|&) | ?[,、] ?/).map(rangeOf)
  return listed.every((range) => range !== undefined) ? listed : undefined
})

/** Single numbers that never follow on, such as 5, 10 and 15, are targets to beat. */
export function areTargetNumbers(ranges: KeyRange[]): boolean {
  const numbers = new Set(ranges.map(({ low }) => low))
  return ranges.length > 2 && ranges.every(({ low, high }) => low === high && !numbers.has(low + 1))
}

function rangeOf(key: string): KeyRange | undefined {
  return rangeIn(
    key
      .replace(/[~〜]/, '-')
      .replace(/^(\d+)-$|^(?:≤|<=) ?(\d+)$/, '$1$2 or less')
      .replace(/^(?:≥|>=) ?(\d+)$/, '$1+'),
  )
}

/** Each part is the faces of one die, and the dice are read as tens and units. */
function byDigits(parts: string[]): KeyRange[] | undefined {
  if (parts.length > 3) return undefined
  let ranges: KeyRange[] = [{ low: 0, high: 0 }]
  for (const part of parts) {
    const [, low, high = low] = DIGIT_RANGE.exec(part) ?? []
    if (!low) return undefined
    ranges = ranges.flatMap((range) =>
      Array.from({ length: range.high - range.low + 1 }, (_, step) => {
        const tens = (range.low + step) * 10
        return { low: tens + Number(low), high: tens + Number(high) }
      }),
    )
  }
  return ranges
}
