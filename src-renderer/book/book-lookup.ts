import { groupBy } from '@core/common/group-by'
import type { Section } from '@core/book/model'
import type { Position } from '@core/common/diagnostic'
import { editionOf, READERS_OPTIONS } from '@core/publish/edition/edition'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { usePlatform } from '../shell/platform'

/** The open book's records by section, made once for each load and only when asked for. */
export const useBookLookup = defineStore('book-lookup', () => {
  const { book: shown } = usePlatform()
  const readable = computed(() => shown.readable ?? shown.rules)
  /** Absent while there is only an excerpt. */
  const book = computed(() => shown.rules && readable.value?.book)
  const sections = computed(
    () => new Map<string, Section>(book.value?.sections.map((section) => [section.id, section])),
  )
  const edition = computed(() => readable.value && editionOf(readable.value, READERS_OPTIONS))
  const files = computed(() => {
    const merged = book.value?.layers?.merged.map((at) => ({ ...at, id: at.sectionId })) ?? []
    const headings = [...(book.value?.sections ?? []), ...merged].sort((a, b) => a.line - b.line)
    return groupBy(headings, ({ file }) => file)
  })
  const children = computed(() => groupBy(book.value?.sections ?? [], ({ parentId }) => parentId))
  /** The players' edition shows none. */
  const diagnostics = computed(() =>
    groupBy((readable.value === shown.rules && shown.diagnostics) || [], sectionAt),
  )

  /** The section that holds a line. Lines before a file's first section belong to that one. */
  function sectionAt({ file, line }: Omit<Position, 'column'>): Section | undefined {
    const inFile = files.value.get(file)
    const heading = inFile?.findLast((section) => section.line <= line) ?? inFile?.[0]
    return heading && sections.value.get(heading.id)
  }

  /** The sections that hold this one, outermost first. */
  function ancestorsOf({ parentId }: Section): Section[] {
    const parent = parentId === undefined ? undefined : sections.value.get(parentId)
    return parent ? [...ancestorsOf(parent), parent] : []
  }

  /** The sections under this one, in reading order. */
  function descendantsOf(sectionId: string): Section[] {
    return (children.value.get(sectionId) ?? []).flatMap((child) => [
      child,
      ...descendantsOf(child.id),
    ])
  }

  return { readable, descendantsOf, sections, edition, sectionAt, diagnostics, ancestorsOf }
})
