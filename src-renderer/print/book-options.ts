import type { BookPaper } from '@core/publish/book/model'
import { useLocalStorage } from '@vueuse/core'
import { defineStore } from 'pinia'
import { ref, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { defaultPaper } from './default-paper'

/** How the book is typeset, both in Print and beside the editor. */
export const useBookOptions = defineStore('book-options', () => {
  const books = useBookStore()
  const withGm = ref(false)
  // Secrets are asked for book by book, and never remembered.
  watch(
    () => books.location,
    () => (withGm.value = false),
  )
  return {
    paper: useLocalStorage<BookPaper>('print.book-paper', defaultPaper(navigator.language)),
    withRules: ref(false),
    withSheet: ref(true),
    withGm,
  }
})
