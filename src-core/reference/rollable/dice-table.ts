import { withLaterParts } from '../../book/tidy-tables'
import type { Table } from '../../book/model'
import { Dice } from '../../dice/notation'
import type { ResolvedBook } from '../model'
import { proseOf } from '../passages'
import { sectionsById, trailOf } from '../../book/lineage'
import { findDice } from './mark-dice'
import { readingsOf, type Outcome, type RollLayout } from './outcomes'
import { areTargetNumbers } from './roll-keys'
import { handOf, reachOf } from '../../dice/roll'

export interface DiceTable extends Pick<RollLayout, 'layout' | 'outcomes'> {
  dice: Dice
}

const USUAL_DICE = [
  ...[4, 6, 8, 10, 12, 20, 66, 100, 666].map((sides) => new Dice(1, sides, 0)),
  ...[4, 6, 8, 10, 12].map((sides) => new Dice(2, sides, 0)),
  new Dice(3, 6, 0),
]
const ROLL_LABEL =
  /^(?:|#|(?:die |dice )?(?:roll|result)s?|die|dice|jet|tir(?:o|ada)|rolagem|wurf|zar|бросок|出目)$/i
/** Such as `1d6;1d6`, which is a d66. */
const DIE_FOR_EACH_DIGIT = /1?d\d(?: ?; ?1?d\d)+/i
const RANK_LABEL = /\b(?:level|lvl|rank|rating|tier)\b/i

/** How to roll on the table, if it is one to roll on. */
export function diceTableOf(book: ResolvedBook, table: Table): DiceTable | undefined {
  const whole = withLaterParts(book.tables, table)
  if (!whole || table.kind === 'catalogue') return undefined
  for (const reading of readingsOf(whole)) {
    const dice = diceFor(book, table, reading)
    if (dice) return { dice, layout: reading.layout, outcomes: reading.outcomes }
  }
  return undefined
}

function diceFor(
  book: ResolvedBook,
  table: Table,
  { label, outcomes }: RollLayout,
): Dice | undefined {
  if (areTargetNumbers(outcomes)) return undefined
  const fits = (dice: Dice): boolean => spans(dice, outcomes)
  // Over a column of rolls, a W with no count can only be a die.
  const labelled = diceIn([
    label.replace(/^(?=w\d)/i, '1').replace(DIE_FOR_EACH_DIGIT, asDigitDice),
  ])
  if (labelled.length > 0) return labelled.find(fits) ?? USUAL_DICE.find(fits) ?? labelled[0]
  if (RANK_LABEL.test(label) && table.kind !== 'ladder') return undefined

  const trail = trailOf(book, table.sectionId).toReversed()
  const near = diceIn([table.name, trail[0] ?? '', ...table.columns, leadIn(book, table)])
  const isGrid = table.kind === 'pipe' || table.kind === 'html'
  if (isGrid && !ROLL_LABEL.test(label)) return near.find(fits)
  const named = [...near, ...diceIn(trail)].find(fits)
  // With no die named, rows of mere numbers are a progression, such as spells by level.
  const hasWords = outcomes.some(({ text }) => /\p{L}/u.test(text))
  return named ?? (isGrid && hasWords ? USUAL_DICE.find(fits) : undefined)
}

function asDigitDice(written: string): string {
  return `d${written.replace(/1?d|[ ;]/gi, '')}`
}

function diceIn(texts: string[]): Dice[] {
  return texts.flatMap((text) => findDice(text).map(({ dice }) => dice))
}

/** The passages just above the table. */
function leadIn(book: ResolvedBook, table: Table): string {
  const section = sectionsById(book).get(table.sectionId)
  if (!section) return ''
  return proseOf(book, section)
    .passages.filter(({ offset }) => section.line + offset < table.line)
    .slice(-2)
    .map(({ text }) => text)
    .join(' ')
}

/** The outcomes run from the dice's least total to their greatest, with few holes. */
function spans(dice: Dice, outcomes: Outcome[]): boolean {
  const { low, high } = reachOf(dice)
  const [first, last] = [outcomes[0], outcomes.at(-1)]
  if (!first || !last) return false
  const shift = first.low === 0 && showsZero(dice) ? 1 : 0
  const starts = first.low === -Infinity ? first.high >= low : first.low + shift === low
  const ends = last.high === Infinity ? last.low <= high : last.high + shift === high
  const covered = outcomes.reduce(
    (sum, each) => sum + Math.min(each.high, high) - Math.max(each.low, low - shift) + 1,
    0,
  )
  const { sides, digits } = handOf(dice)
  const totals = digits ? sides.reduce((a, b) => a * b) : high - low + 1
  return starts && ends && covered >= totals * 0.8
}

/** The highest face of a d10 or a d100 is printed as 0 or 00. */
export function showsZero({ count, sides }: Dice): boolean {
  return count === 1 && (sides === 10 || sides === 100)
}
