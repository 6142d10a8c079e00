import { defineStore } from 'pinia'
import { computed, ref, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { partsOf } from './parts'
import { savedPlace, savePlace, type ReadingPlace } from '../book/saved-places'

export type View = 'text' | 'index' | 'glossary' | 'tables' | 'compendium' | 'screen'

interface Stop {
  view: View
  place: ReadingPlace | undefined
}

/** Where the reader is in the open book, and where she was before each jump. */
export const useReadingStore = defineStore('reading', () => {
  const books = useBookStore()

  const location = computed(() => books.location ?? books.opening)
  const parts = computed(() => books.readable?.book.sections.flatMap(partsOf) ?? [])
  const view = ref<View>('text')
  const place = shallowRef<ReadingPlace>()
  const sectionId = shallowRef<string>()
  const trail = shallowRef<Record<'back' | 'forward', Stop[]>>({ back: [], forward: [] })
  /** Counts the steps along the trail, after each of which the text has to go to `place`. */
  const retraced = ref(0)

  function here(): Stop {
    return { view: view.value, place: place.value }
  }

  /** Leaves a stop on the trail, and shows a view. */
  function jumpTo(next: View): void {
    trail.value = { back: [...trail.value.back, here()], forward: [] }
    view.value = next
  }

  function showView(next: View): void {
    if (next !== view.value) jumpTo(next)
  }

  function retrace(direction: 'back' | 'forward'): void {
    const opposite = direction === 'back' ? 'forward' : 'back'
    const next = trail.value[direction].at(-1)
    if (!next) return
    const steps = { ...trail.value }
    steps[direction] = steps[direction].slice(0, -1)
    steps[opposite] = [...steps[opposite], here()]
    trail.value = steps
    view.value = next.view
    place.value = next.place
    retraced.value++
  }

  watch(
    location,
    (now) => {
      place.value = now === undefined ? undefined : savedPlace(now)
      sectionId.value = undefined
      view.value = 'text'
      trail.value = { back: [], forward: [] }
    },
    { flush: 'sync', immediate: true },
  )
  watch(place, (now) => now && books.location && savePlace(books.location, now))

  return { location, parts, view, place, sectionId, trail, retraced, jumpTo, showView, retrace }
})
