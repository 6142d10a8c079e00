import type { Book, BookSource } from '@core/book/model'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'
import { wrap } from 'comlink'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { host } from '../host'
import { messageOf, useNoticeStore } from '../notice-store'
import type { Compiler } from './compile-worker'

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
  const compiler = wrap<Compiler>(
    new Worker(new URL('./compile-worker.ts', import.meta.url), { type: 'module' }),
  )

  const loaded = shallowRef<LoadedBook>()
  /** Those of compiling at first, and then those of every check. */
  const diagnostics = shallowRef<Diagnostic[]>([])
  /** The location of a book that is on its way. */
  const opening = ref<string>()
  /** Why the files on disk could not be loaded, while the last good book is still shown. */
  const reloadFault = ref<string>()

  let lastTurn: Promise<unknown> = Promise.resolve()
  let reloadWaiting = false

  /** Loads run one at a time, in the order asked, so that a stale result never wins. */
  function inTurn<Result>(task: () => Promise<Result>): Promise<Result> {
    const turn = lastTurn.then(task)
    lastTurn = turn
    return turn
  }

  async function load(location: string): Promise<void> {
    const source = await host.readBook(location)
    const book = await compiler.compile(source)
    const rules = compileRules(book)
    loaded.value = { location, source, book, rules }
    diagnostics.value = [...book.diagnostics, ...rules.diagnostics]
    reloadFault.value = undefined
    check(book).catch(notices.showError)
  }

  async function check(book: Book): Promise<void> {
    const found = await compiler.check()
    if (book === loaded.value?.book) diagnostics.value = found
  }

  /** Says whether that book is now open. A failure is shown as a notice, and never thrown. */
  function open(location: string): Promise<boolean> {
    return inTurn(async () => {
      if (location === loaded.value?.location) return true
      opening.value = location
      try {
        await load(location)
        return true
      } catch (error) {
        notices.showError(error)
        return false
      } finally {
        opening.value = undefined
      }
    })
  }

  async function reload(): Promise<void> {
    if (reloadWaiting) return
    reloadWaiting = true
    await inTurn(async () => {
      reloadWaiting = false
      try {
        if (loaded.value) await load(loaded.value.location)
      } catch (error) {
        reloadFault.value = messageOf(error)
      }
    })
  }

  host.on('bookChanged', () => void reload())

  return {
    location: computed(() => loaded.value?.location),
    source: computed(() => loaded.value?.source),
    book: computed(() => loaded.value?.book),
    rules: computed(() => loaded.value?.rules),
    diagnostics,
    opening,
    reloadFault,
    open,
    reload,
  }
})
