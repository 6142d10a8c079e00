import { createQueue } from '@core/common/queue'
import type { BookReference, FoundOccurrence } from '@core/publish/edition/book-reference'
import { defineStore } from 'pinia'
import { ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { useReadingStore } from '../reading-store'

/** Find in page. It asks the book, not the page, which holds only what is near the view. */
export const useFindStore = defineStore('find', () => {
  const books = useBookStore()
  const reading = useReadingStore()

  const open = ref(false)
  const phrase = ref('')
  /** Null when the phrase is not in the book. */
  const found = shallowRef<FoundOccurrence | null>()
  const inTurn = createQueue()
  let asked = 0
  let wantedIndex = 0

  /** What was overtaken by a later key is not asked at all. */
  function seek(from: Parameters<BookReference['find']>[1]): Promise<void> {
    const turn = ++asked
    return inTurn(async () => {
      const isSought = turn === asked && open.value && books.book && phrase.value.trim()
      const answer = isSought
        ? ((await books.reference().find(phrase.value, from)) ?? null)
        : undefined
      if (turn !== asked) return
      found.value = answer
      wantedIndex = answer?.index ?? 0
    })
  }

  function step(by: 1 | -1): Promise<void> {
    return seek((wantedIndex += by))
  }

  watch([phrase, open], () => {
    const { sectionId = '', line = 0 } = found.value?.occurrence ?? reading.place ?? {}
    return seek({ sectionId, line })
  })
  // Only her typing moves the text: a book that is opened or changed must not.
  watch(
    () => books.readable,
    () => (open.value = false),
  )

  return { open, phrase, found, step }
})
