import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { partsOf } from './parts'

/** A spot in the book that outlasts edits: a part by its key, or failing that, by its line. */
export interface Place {
  key: string
  file: string
  line: number
  /** Pixels from the part's top to the top of the view. */
  offset: number
}

/** Where the reader is in the open book, and where she was before each jump. */
export const useReadingStore = defineStore('reading', () => {
  const books = useBookStore()

  const parts = computed(() => books.book?.sections.flatMap(partsOf) ?? [])
  const place = shallowRef<Place>()
  const sectionId = shallowRef<string>()
  const trail = shallowRef<Record<'back' | 'forward', Place[]>>({ back: [], forward: [] })

  function rememberBeforeJump(): void {
    if (place.value) trail.value = { back: [...trail.value.back, place.value], forward: [] }
  }

  /** Takes one step along the trail, and says whether there was one. */
  function retrace(direction: 'back' | 'forward'): boolean {
    const opposite = direction === 'back' ? 'forward' : 'back'
    const next = trail.value[direction].at(-1)
    if (!next || !place.value) return false
    const steps = { ...trail.value }
    steps[direction] = steps[direction].slice(0, -1)
    steps[opposite] = [...steps[opposite], place.value]
    trail.value = steps
    place.value = next
    return true
  }

  watch(
    () => books.location,
    () => {
      place.value = sectionId.value = undefined
      trail.value = { back: [], forward: [] }
    },
    { flush: 'sync' },
  )

  return { parts, place, sectionId, trail, rememberBeforeJump, retrace }
})
