import type { Table } from '@core/book/model'
import { readDiceSum, rollSum } from '@core/dice/dice-sum'
import type { Outcome, RollLayout } from '@core/reference/rollable/outcomes'
import { withRolls, type RollHistory } from '@core/reference/rollable/roll-history'
import { rollPlan, type RollPlan } from '@core/reference/rollable/table-roll'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { usePlatform } from '../../shell/platform'

interface RolledRow {
  table: Table
  layout: RollLayout['layout']
  outcome: Outcome
}

/** The rolls made from the book's text, from its tables and in the dice box. */
export const useRollStore = defineStore('roll', () => {
  const { book } = usePlatform()
  const history = shallowRef<RollHistory>([])
  /** Counts the rolls, to tell one from an equal one before it. */
  const serial = ref(0)
  /** The tray shows the last roll alone, or the whole dice box. */
  const shown = ref<'last' | 'box'>()
  const rolledRow = shallowRef<RolledRow>()
  let repeat: (() => void) | undefined

  function record(rolls: Parameters<typeof withRolls>[1], row?: RolledRow): void {
    history.value = withRolls(history.value, rolls)
    rolledRow.value = row
    serial.value += 1
    shown.value ??= 'last'
  }

  /** False if the text is not dice. */
  function rollDice(notation: string): boolean {
    const sum = readDiceSum(notation)
    if (!sum) return false
    repeat = () => record([rollSum(sum)])
    repeat()
    return true
  }

  function rollOn(table: Table, plan: RollPlan): void {
    repeat = () => {
      const rolls = rollPlan(plan)
      const outcome = rolls[0]?.outcome
      record(rolls, outcome && plan[0] && { table, layout: plan[0].layout, outcome })
    }
    repeat()
  }

  function again(): void {
    repeat?.()
  }

  function putAway(): void {
    shown.value = rolledRow.value = undefined
  }

  function toggleBox(): void {
    if (shown.value === 'box') putAway()
    else shown.value = 'box'
  }

  function clearHistory(): void {
    history.value = []
    rolledRow.value = repeat = undefined
  }

  watch(
    () => book.rules,
    () => {
      rolledRow.value = repeat = undefined
      if (shown.value === 'last') putAway()
    },
  )
  // A roll on one of the GM's tables must not stay on show for the players.
  watch(() => book.readable !== book.rules, clearHistory)

  return {
    history,
    serial,
    shown,
    rolledRow,
    again,
    clearHistory,
    putAway,
    rollDice,
    rollOn,
    toggleBox,
  }
})
