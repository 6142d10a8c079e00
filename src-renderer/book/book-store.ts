import type { Book, BookSource } from '@core/book/model'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'
import { wrap } from 'comlink'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { host } from '../host'
import { messageOf, useNoticeStore } from '../notice-store'

interface LoadedBook {
  location: string
  source: BookSource
  book: Book
  rules: Rules
}

/** The open book, which follows its files on disk. */
export const useBookStore = defineStore('book', () => {
  const notices = useNoticeStore()
  // One worker for good, because the compiler's cache of sections lives in it.
  const compile = wrap<(source: BookSource) => Book>(
    new Worker(new URL('./compile-worker.ts', import.meta.url), { type: 'module' }),
  )

  const loaded = shallowRef<LoadedBook>()
  /** The location of a book that is on its way. */
  const opening = ref<string>()
  /** Why the files on disk could not be loaded, while the last good book is still shown. */
  const reloadFault = ref<string>()
  let latestLoad = 0

  /** Gives false, and changes nothing, if a later load began meanwhile. */
  async function load(location: string): Promise<boolean> {
    const thisLoad = ++latestLoad
    const source = await host.readBook(location)
    const book = await compile(source)
    if (thisLoad !== latestLoad) return false
    loaded.value = { location, source, book, rules: compileRules(book) }
    reloadFault.value = undefined
    return true
  }

  /** Says whether that book is now open. A failure is shown as a notice, and never thrown. */
  async function open(location: string): Promise<boolean> {
    opening.value = location
    try {
      return await load(location)
    } catch (error) {
      notices.showError(error)
      return false
    } finally {
      if (opening.value === location) opening.value = undefined
    }
  }

  async function reload(location: string): Promise<void> {
    if (opening.value !== undefined || location !== loaded.value?.location) return
    try {
      await load(location)
    } catch (error) {
      reloadFault.value = messageOf(error)
    }
  }

  host.on('bookChanged', (location) => void reload(location))

  return {
    location: computed(() => loaded.value?.location),
    source: computed(() => loaded.value?.source),
    book: computed(() => loaded.value?.book),
    rules: computed(() => loaded.value?.rules),
    opening,
    reloadFault,
    open,
  }
})
