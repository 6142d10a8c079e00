import { readDiceSum, rollSum, type Roll } from '../../dice/dice-sum'
import type { Random } from '../../dice/roll'
import type { Outcome, RollLayout } from './outcomes'

/** A table to roll on, and after it those that its results lead to. It survives `JSON.stringify`. */
export type RollPlan = PlannedTable[]

export interface PlannedTable {
  name: string
  dice: string
  layout: RollLayout['layout']
  outcomes: PlannedOutcome[]
}

export interface PlannedOutcome extends Outcome {
  /** Further rolls, each on the plan's table of that index. `times` is a number or dice. */
  next?: { table: number; times: string }[]
}

export interface TableRoll extends Roll {
  tableName: string
  /** Absent when the table has no entry for the total. */
  outcome?: Outcome
}

/** Tables may lead to each other for ever. */
const MOST_ROLLS = 20

/** The roll on the plan's first table, and then each roll that a result calls for. */
export function rollPlan(plan: RollPlan, random?: Random): TableRoll[] {
  const rolls: TableRoll[] = []

  function rollOn(table: PlannedTable | undefined): void {
    const sum = table && readDiceSum(table.dice)
    if (!sum) return
    const rolled = rollSum(sum, random)
    const outcome = table.outcomes.find(
      ({ low, high }) => low <= rolled.total && rolled.total <= high,
    )
    rolls.push({ ...rolled, tableName: table.name, outcome })
    for (const { table: next, times } of outcome?.next ?? []) {
      const dice = readDiceSum(times)
      let left = dice ? rollSum(dice, random).total : Number(times)
      while (left-- > 0 && rolls.length < MOST_ROLLS) rollOn(plan[next])
    }
  }

  rollOn(plan[0])
  return rolls
}

export function resultText({ outcome }: TableRoll): string {
  return outcome?.text ?? 'The table has no entry for this.'
}
