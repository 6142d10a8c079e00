import type { Table } from '@core/book/model'
import { rollOnTable, type DiceTable, type TableRoll } from '@core/reference/rollable/dice-table'
import { readDice, roll } from '@core/dice/roll'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { usePlatform } from '../../shell/platform'

export interface ShownRoll extends TableRoll {
  /** Tells a roll from an equal one before it. */
  serial: number
  table?: Table
}

/** The last roll made from the book's text or tables. */
export const useRollStore = defineStore('roll', () => {
  const { book } = usePlatform()
  const last = shallowRef<ShownRoll>()
  let repeat: (() => Omit<ShownRoll, 'serial'>) | undefined
  let serial = 0

  function again(): void {
    last.value = repeat && { ...repeat(), serial: ++serial }
  }

  function rollDice(notation: string): void {
    const dice = readDice(notation)
    repeat = dice && (() => roll(dice))
    again()
  }

  function rollOn(table: Table, diceTable: DiceTable): void {
    repeat = () => ({ ...rollOnTable(diceTable), table })
    again()
  }

  watch(
    () => book.rules,
    () => (last.value = repeat = undefined),
  )

  return { last, again, rollDice, rollOn }
})
