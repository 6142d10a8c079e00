import type { Roll } from '../../dice/dice-sum'
import { resultText, type TableRoll } from './table-roll'

/** A roll as a dice box shows it. */
export interface ShownRoll extends Roll {
  /** Set for a roll on a table. */
  tableName?: string
  result?: string
}

/** The newest first. Each item is one roll and those that it led to. */
export type RollHistory = ShownRoll[][]

const MOST_KEPT = 50

export const DICE_HINT = 'Type dice such as d20+5, 2d6+1d4, 4d6kh3 or 3d6x10.'

export function withRolls(history: RollHistory, rolls: (Roll | TableRoll)[]): RollHistory {
  const shown = rolls.map((roll): ShownRoll => {
    const { notation, total } = roll
    // One die alone is its own total.
    const working = roll.working.length > 1 ? roll.working : []
    const table = 'tableName' in roll && { tableName: roll.tableName, result: resultText(roll) }
    return { notation, working, total, ...table }
  })
  return [shown, ...history].slice(0, MOST_KEPT)
}
