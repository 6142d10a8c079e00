import type { Section, Table } from '@core/book/model'
import type { Pin, Screen } from '@core/reference/gm-screen/model'
import { isSamePin, pinOf } from '@core/reference/gm-screen/pins'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, ref, toRaw, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { messageOf, useNoticeStore } from '../../shell/notice-store'
import { useReferenceStore } from '../reference-store'
import { createAutosave } from '../../shell/autosave'

/** The open book's GM screen, which saves itself. */
export const useScreenStore = defineStore('screen', () => {
  const books = useBookStore()
  const notices = useNoticeStore()
  const reference = useReferenceStore()

  /** By book, so that a screen that could not be saved outlasts a visit to another book. */
  const screens = reactive(new Map<string, Screen>())
  /** Each location's key in `screens`. Copies of one book have the same. */
  const screenIds = reactive(new Map<string | undefined, string>())
  const unsaved = new Set<Screen>()
  const readFault = ref<string>()
  const screen = computed(() => screens.get(screenIds.get(books.location) ?? ''))

  const autosave = createAutosave(async () => {
    for (const each of [...unsaved]) {
      unsaved.delete(each)
      const pins = each.pins.map((pin) => ({ ...pin }))
      const copy = await host.saveScreen({ bookId: each.bookId, pins }).catch((error: unknown) => {
        unsaved.add(each)
        throw error
      })
      if (copy) notices.show(`The screen was also changed elsewhere. That version is in ${copy}`)
    }
  })
  /** Why the file could not be read or written. */
  const fault = computed(() => readFault.value ?? autosave.status.fault)

  async function load(): Promise<void> {
    const { location } = books
    if (location === undefined || (screen.value && unsaved.has(screen.value))) return
    const read = await host.readScreen(location)
    const known = screens.get(read.bookId)
    const isCurrent = known && (unsaved.has(known) || textOf(known) === textOf(read))
    if (!isCurrent) screens.set(read.bookId, read)
    screenIds.set(location, read.bookId)
  }

  /** Saves what has changed here, then loads what has changed in the file. */
  async function refresh(): Promise<void> {
    void autosave.flush()
    readFault.value = await autosave.enqueue(() => load().then(() => undefined, messageOf))
  }

  function change(alter: (pins: Pin[]) => unknown, changed = screen.value): void {
    if (!changed) return notices.showError(fault.value ?? 'The GM screen has not opened yet.')
    alter(changed.pins)
    unsaved.add(changed)
    autosave.schedule()
  }

  function edit(pin: Pin, changes: Partial<Pin>): void {
    change(() => Object.assign(pin, changes))
  }

  function remove(pin: Pin): void {
    const { bookId = '', pins = [] } = screen.value ?? {}
    const at = pins.indexOf(pin)
    change(() => pins.splice(at, 1))
    notices.show(`Took “${pin.title || 'Note'}” off the GM screen.`, {
      label: 'Undo',
      run: () => change((now) => now.splice(at, 0, toRaw(pin)), screens.get(bookId)),
    })
  }

  function pinFor(target: Section | Table): Pin | undefined {
    const pins = screen.value?.pins ?? []
    const wanted = pins.length > 0 && reference.book && pinOf(reference.book, target)
    return wanted ? pins.find((pin) => isSamePin(pin, wanted)) : undefined
  }

  async function toggle(target: Section | Table): Promise<void> {
    // The screen may still be being read.
    await autosave.enqueue(async () => undefined)
    const pinned = pinFor(target)
    if (pinned) return remove(pinned)
    if (!reference.book) return
    const pin = pinOf(reference.book, target)
    change((pins) => pins.push(pin))
    if (screen.value) notices.show(`Pinned “${pin.title}” to the GM screen.`)
  }

  watch([() => books.location, () => books.book?.info.id], refresh, { immediate: true })
  watch(
    () => autosave.status.fault,
    (message) => message && notices.showError(message),
  )
  useEventListener(window, 'focus', refresh)
  host.beforeClose(async () => {
    await autosave.flush()
    if (autosave.status.fault) throw new Error(autosave.status.fault)
  })

  return { screen, fault, refresh, change, edit, remove, pinFor, toggle }
})

function textOf({ pins }: Screen): string {
  return JSON.stringify(pins, ['title', 'section', 'table', 'note'])
}
