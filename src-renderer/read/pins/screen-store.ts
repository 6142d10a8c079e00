import type { Section, Table } from '@core/book/model'
import { createQueue } from '@core/common/queue'
import type { Pin, Screen } from '@core/reference/gm-screen/model'
import { isSamePin, pinOf } from '@core/reference/gm-screen/pins'
import { useEventListener } from '@vueuse/core'
import { defineStore } from 'pinia'
import { computed, reactive, ref, toRaw, watch } from 'vue'
import { useBookStore } from '../../book/book-store'
import { host } from '../../shell/host'
import { messageOf, useNoticeStore } from '../../shell/notice-store'
import { useReferenceStore } from '../reference-store'

const SAVE_DELAY_MS = 400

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
  /** Why the file could not be read or written. */
  const fault = ref<string>()
  const screen = computed(() => screens.get(screenIds.get(books.location) ?? ''))
  let timer: ReturnType<typeof setTimeout> | undefined
  const takeTurn = createQueue()

  function inTurn(task: () => Promise<void>): Promise<void> {
    return takeTurn(task).then(
      () => (fault.value = undefined),
      (error: unknown) => void (fault.value = messageOf(error)),
    )
  }

  async function save(): Promise<void> {
    for (const each of [...unsaved]) {
      unsaved.delete(each)
      const pins = each.pins.map((pin) => ({ ...pin }))
      const kept = await host.saveScreen({ bookId: each.bookId, pins }).catch((error: unknown) => {
        unsaved.add(each)
        notices.showError(error)
        throw error
      })
      if (kept) notices.show(`The screen was also changed elsewhere. That version is in ${kept}`)
    }
  }

  /** Writes what has changed here, then takes up what has changed in the file. */
  function refresh(): Promise<void> {
    return inTurn(async () => {
      await save().finally(async () => {
        const { location } = books
        if (location === undefined || (screen.value && unsaved.has(screen.value))) return
        const read = await host.readScreen(location)
        const held = screens.get(read.bookId)
        const isCurrent = held && (unsaved.has(held) || textOf(held) === textOf(read))
        if (!isCurrent) screens.set(read.bookId, read)
        screenIds.set(location, read.bookId)
      })
    })
  }

  function change(alter: (pins: Pin[]) => unknown, changed = screen.value): void {
    if (!changed) return notices.showError(fault.value ?? 'The GM screen has not opened yet.')
    alter(changed.pins)
    unsaved.add(changed)
    clearTimeout(timer)
    timer = setTimeout(() => void inTurn(save), SAVE_DELAY_MS)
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
    await takeTurn(async () => undefined)
    const pinned = pinFor(target)
    if (pinned) return remove(pinned)
    if (!reference.book) return
    const pin = pinOf(reference.book, target)
    change((pins) => pins.push(pin))
    if (screen.value) notices.show(`Pinned “${pin.title}” to the GM screen.`)
  }

  watch([() => books.location, () => books.book?.info.id], refresh, { immediate: true })
  useEventListener(window, 'focus', refresh)
  host.beforeClose(async () => {
    await inTurn(save)
    if (unsaved.size > 0) throw new Error(fault.value)
  })

  return { screen, fault, refresh, change, edit, remove, pinFor, toggle }
})

function textOf({ pins }: Screen): string {
  return JSON.stringify(pins, ['title', 'section', 'table', 'note'])
}
