import type { Table } from '@core/book/model'
import { tidyTables } from '@core/book/tidy-tables'
import { entryLooksOf } from '@core/reference/compendium/entry-look'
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

  /** An entry's scores are in its collection, and would bury the other tables. */
  const all = computed(() => {
    const { book } = reference
    const looks = book && entryLooksOf(book)
    return tidyTables(book?.tables ?? []).filter(
      ({ kind, sectionId, rows }) =>
        kind === 'catalogue' || rows.length > 1 || !looks?.get(sectionId)?.isFramed,
    )
  })

  const table = computed(() => {
    const target = reference.book && chosen.value && targetOf(reference.book, chosen.value)
    return target?.kind === 'table' ? target.table : all.value[0]
  })

  function choose(next: Table): void {
    chosen.value = reference.book && pinOf(reference.book, next)
  }

  return { all, table, chosen, choose }
})
