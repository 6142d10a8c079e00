import type { Component } from 'vue'
import BookPrint from './BookPrint.vue'
import SheetPrint from './SheetPrint.vue'

/** What can be printed. Each shows a `PrintDesk` with options of its own, or an empty state. */
export const printModes: { value: string; label: string; desk: Component }[] = [
  { value: 'sheet', label: 'Sheet', desk: SheetPrint },
  { value: 'book', label: 'Book', desk: BookPrint },
]
