import type { Table } from '@core/book/model'
import type { Pin } from '@core/reference/gm-screen/model'
import { pinOf, targetOf } from '@core/reference/gm-screen/pins'
import { defineStore } from 'pinia'
import { computed, shallowRef } from 'vue'
import { useReferenceStore } from '../reference-store'

/** The table that the table browser shows. */
export const useTableStore = defineStore('table', () => {
  const reference = useReferenceStore()
  /** Held as a pin, which outlasts edits to the book. */
  const chosen = shallowRef<Pin>()

  const table = computed(() => {
    const target = reference.book && chosen.value && targetOf(reference.book, chosen.value)
    return target?.kind === 'table' ? target.table : reference.book?.tables[0]
  })

  function choose(next: Table): void {
    chosen.value = reference.book && pinOf(reference.book, next)
  }

  return { table, chosen, choose }
})
