/// <reference lib="es2024.collection" />
import type { Book, Section } from '@core/book/model'
import type { Position } from '@core/diagnostic'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useBookStore } from './book-store'

/** The open book's records by section, made once for each load and only when asked for. */
export const useBookLookup = defineStore('book-lookup', () => {
  const books = useBookStore()

  const sections = computed(
    () => new Map<string, Section>(books.book?.sections.map((section) => [section.id, section])),
  )
  const rungs = computed(() => rungsBySection(books.book?.tables ?? []))
  const files = computed(() => Map.groupBy(books.book?.sections ?? [], ({ file }) => file))
  const diagnostics = computed(() => Map.groupBy(books.diagnostics, sectionAt))

  /** The section that holds a line. Lines before a file's first section belong to that one. */
  function sectionAt({ file, line }: Omit<Position, 'column'>): Section | undefined {
    const inFile = files.value.get(file)
    return inFile?.findLast((section) => section.line <= line) ?? inFile?.[0]
  }

  /** The sections that hold this one, outermost first. */
  function ancestorsOf({ parentId }: Section): Section[] {
    const parent = parentId === undefined ? undefined : sections.value.get(parentId)
    return parent ? [...ancestorsOf(parent), parent] : []
  }

  return { sections, rungs, sectionAt, diagnostics, ancestorsOf }
})

function rungsBySection(tables: Book['tables']): Map<string, Map<number, number>> {
  const found = new Map<string, Map<number, number>>()
  for (const { kind, sectionId, rows } of tables) {
    if (kind !== 'ladder') continue
    const rungs = found.get(sectionId) ?? new Map<number, number>()
    for (const [rating] of rows) if (rating) rungs.set(rating.line, Number(rating.text))
    found.set(sectionId, rungs)
  }
  return found
}
