import { groupBy } from '@core/common/group-by'
import { defineStore } from 'pinia'
import { computed } from 'vue'
import { useBookLookup } from '../book/book-lookup'
import { useBookStore } from '../book/book-store'

/** The open book as its reader sees it. What takes long to work out goes through `useAnswer`. */
export const useReferenceStore = defineStore('reference', () => {
  const books = useBookStore()
  const lookup = useBookLookup()

  const book = computed(() => books.rules && lookup.edition?.book)
  const tablesBySection = computed(() =>
    groupBy(book.value?.tables ?? [], ({ sectionId }) => sectionId),
  )

  return { book, tablesBySection }
})
