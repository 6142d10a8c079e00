import { filterEntries } from '@core/reference/compendium/filter-entries'
import type { CollectionQuery, ListedEntry } from '@core/reference/compendium/model'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { useAnswer } from '../../book/use-answer'

const UNFILTERED: CollectionQuery = { text: '', chosen: {} }

/** The collection that the compendium shows, its filters, and the entry beside the list. */
export const useCompendiumStore = defineStore('compendium', () => {
  const books = useBookStore()
  const collections = useAnswer((reference) => reference.compendium())
  const key = shallowRef<string>()
  const query = shallowRef(UNFILTERED)
  /** Held by name, which outlasts edits to the book. */
  const picked = shallowRef<Pick<ListedEntry, 'name' | 'sectionId'>>()

  const collection = computed(
    () => collections.value?.find((each) => each.key === key.value) ?? collections.value?.[0],
  )
  const filtered = computed(
    () =>
      collection.value && filterEntries(collection.value, query.value, books.book?.info.language),
  )
  const entries = computed(
    () => filtered.value?.shown.flatMap((at) => collection.value?.entries[at] ?? []) ?? [],
  )
  const entry = computed(() => {
    const { name, sectionId } = picked.value ?? {}
    return (
      entries.value.find((each) => each.name === name && each.sectionId === sectionId) ??
      entries.value[0]
    )
  })

  function open(next: string | undefined, text = ''): void {
    key.value = next
    query.value = { ...UNFILTERED, text }
  }

  function change(changes: Partial<CollectionQuery>): void {
    query.value = { ...query.value, ...changes }
  }

  function choose(facet: number, options: number[]): void {
    change({ chosen: { ...query.value.chosen, [facet]: options } })
  }

  watch(
    () => books.location,
    () => open(undefined),
  )
  // Choices are indexes, which would mean other things once an edit has changed the options.
  watch(
    () => JSON.stringify(collection.value?.facets.map(({ options }) => options)),
    () => change({ chosen: {}, sort: query.value.sort === 'name' ? 'name' : undefined }),
  )

  return { collections, collection, query, filtered, entries, entry, picked, open, change, choose }
})
