import type { EditingTerms } from '@core/writing/edits/model'
import { useDebounceFn } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { useNoticeStore } from '../../shell/notice-store'
import { FileBuffers } from './file-buffers'
import type { TextBuffer } from './text-buffer'
import { createAutosave } from '../../shell/autosave'

const COMPILE_PAUSE_MS = 250
/** Unbroken typing delays compiling no longer than this. */
const LONGEST_WAIT = { maxWait: 3000 }

/** Keeps the text being edited, the compiled book and the files on disk in step. */
export const useDeskStore = defineStore('desk', () => {
  const books = useBookStore()
  const notices = useNoticeStore()

  const desk = shallowRef<FileBuffers>()
  const terms = shallowRef<EditingTerms>()
  /** The desks of other books, for as long as they hold work that could not be saved. */
  const leftBehind = new Map<string, FileBuffers>()
  /** Kept so that a look at another book, such as the manual, costs her no undo history. */
  let previous: FileBuffers | undefined

  const unsaved = computed(() => desk.value?.unsaved ?? [])
  const troubledHere = computed(() => unsaved.value.filter(({ trouble }) => trouble.value))

  const compileSoon = useDebounceFn(compile, COMPILE_PAUSE_MS, LONGEST_WAIT)
  const autosave = createAutosave(async () => {
    await books.withFiles(async () => {
      await desk.value?.save()
      for (const other of leftBehind.values()) {
        await other.save()
        if (other.unsaved.length === 0) leftBehind.delete(other.location)
      }
    })
    // A failed write is retried. A conflict waits for the writer to choose.
    for (const { trouble } of troubled()) {
      if (trouble.value && 'fault' in trouble.value) throw new Error(trouble.value.fault)
    }
  })

  /** Settles when the book store shows the text as it is now. */
  function compile(): Promise<void> {
    return books.showEdits(desk.value?.edits ?? [])
  }

  function noteEdit(): void {
    compileSoon()
    autosave.schedule()
  }

  /** Settles when every change is on disk, or its file has its trouble set. */
  function save(): Promise<void> {
    autosave.schedule()
    return autosave.flush()
  }

  function troubled(): TextBuffer[] {
    const all = [...unsaved.value, ...[...leftBehind.values()].flatMap((other) => other.unsaved)]
    return all.filter(({ trouble }) => trouble.value)
  }

  /** Throws if any work on the open book, or if asked on any book, is not on disk. */
  async function flush({ everyBook = false } = {}): Promise<void> {
    await save()
    const [buffer] = everyBook ? troubled() : troubledHere.value
    const trouble = buffer?.trouble.value
    if (!trouble) return
    const why = 'fault' in trouble ? trouble.fault : 'Another program has changed it too.'
    throw new Error(`${buffer.path} is not saved. ${why}`)
  }

  /** Goes on in a copy among the user's own books, with the text as it is now. */
  async function continueInCopy(): Promise<void> {
    const original = desk.value
    if (!original) return
    const location = await host.copyBook(original.location, original.ownTexts())
    if (!(await books.open(location))) return
    leftBehind.delete(original.location)
    previous = undefined
    notices.show(`You are now editing the copy in ${location}.`)
  }

  async function resume(opened: FileBuffers): Promise<void> {
    const found = await host.startEditing(opened.location)
    if (opened !== desk.value) return
    const drafts = new Map(found.drafts.map((draft) => [draft.path, draft]))
    // A desk that was left at the book's former location has later words than any draft.
    for (const location of found.formerLocations) {
      for (const { path, text, base } of leftBehind.get(location)?.unsaved ?? []) {
        drafts.set(path, { path, text, base })
      }
      leftBehind.delete(location)
    }
    for (const draft of drafts.values()) {
      if (!opened.buffers.get(draft.path)?.isUnsaved) opened.adopt(draft)
    }
    terms.value = found
    if (drafts.size === 0) return
    notices.show(`Your unsaved work on ${[...drafts.keys()].join(', ')} is back.`)
    noteEdit()
  }

  async function saveLeftBehind(): Promise<void> {
    if (leftBehind.size > 0) await flush({ everyBook: true })
  }

  function changeDesk(location: string): FileBuffers {
    const last = desk.value
    const kept = previous?.location === location ? previous : leftBehind.get(location)
    const next = kept ?? new FileBuffers(location, noteEdit)
    previous = last
    leftBehind.delete(location)
    desk.value = next
    terms.value = undefined
    if (last?.unsaved.length) leftBehind.set(last.location, last)
    return next
  }

  watch(
    () => books.stored,
    (stored) => {
      if (!stored) return
      const isNew = desk.value?.location !== stored.location
      const current = isNew || !desk.value ? changeDesk(stored.location) : desk.value
      const wasOpen = new Set(current.buffers.keys())
      current.follow(stored.source)
      // A chapter that can no longer be read would otherwise leave the editor without a word.
      for (const { file, message } of stored.source.diagnostics) {
        if (wasOpen.has(file) && !current.has(file)) {
          notices.showError(message.includes(file) ? message : `${file}: ${message}`)
        }
      }
      if (isNew) resume(current).finally(saveLeftBehind).catch(notices.showError)
      // A file that changed outside must show at once. Typing has its own timer.
      if (current.unsaved.length === 0) void compile()
      else noteEdit()
    },
    { immediate: true, flush: 'sync' },
  )

  host.beforeClose(() => flush({ everyBook: true }))

  return {
    desk,
    terms,
    unsaved,
    troubled: troubledHere,
    compile,
    save,
    flush,
    continueInCopy,
  }
})
