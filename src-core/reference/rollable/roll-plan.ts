import type { Table } from '../../book/model'
import type { ResolvedBook } from '../model'
import { diceTableOf, showsZero, type DiceTable } from './dice-table'
import { furtherRollsOf } from './further-rolls'
import type { PlannedOutcome, RollPlan } from './table-roll'

/** Stands for the open end of a range, since JSON has no infinity. */
const FARTHEST = 1e9
/** A site carries a table's whole plan beside it. */
const MOST_TABLES = 24

/** Undefined for a table that is not one to roll on. */
export function rollPlanOf(book: ResolvedBook, first: Table): RollPlan | undefined {
  const tables = [first]
  const plan: RollPlan = []
  for (const table of tables) {
    const diceTable = diceTableOf(book, table)
    if (!diceTable) return undefined
    const outcomes = boundedOutcomes(diceTable).map((outcome): PlannedOutcome => {
      const next = furtherRollsOf(book, table, outcome).flatMap(({ on, times }) => {
        if (!tables.includes(on) && tables.length < MOST_TABLES) tables.push(on)
        return tables.includes(on) ? { table: tables.indexOf(on), times } : []
      })
      return next.length > 0 ? { ...outcome, next } : outcome
    })
    plan.push({
      name: table.name,
      dice: String(diceTable.dice),
      layout: diceTable.layout,
      outcomes,
    })
  }
  return plan
}

/** A row for 0 is also the last, for the highest face, so that a row which names that face wins. */
function boundedOutcomes({ dice, outcomes }: DiceTable): PlannedOutcome[] {
  const zero = showsZero(dice) && outcomes.find(({ low }) => low === 0)
  return [...outcomes, ...(zero ? [{ ...zero, low: dice.sides, high: dice.sides }] : [])].map(
    (each) => ({
      ...each,
      low: Math.max(each.low, -FARTHEST),
      high: Math.min(each.high, FARTHEST),
    }),
  )
}
