import { foldName } from '@core/common/names'
import { undoLastEntry } from '@core/party/log'
import { newParty } from '@core/party/members'
import type { Party } from '@core/party/model'
import { changedFiles, parseParty } from '@core/party/party-files'
import type { Rules } from '@core/rules/model'
import { defineStore } from 'pinia'
import { computed, ref, shallowRef } from 'vue'
import { useBookStore } from '../book/book-store'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import { createAutosave, type Autosave } from '../shell/autosave'

interface OpenParty {
  party: Party
  folder: string
  autosave: Autosave<[Rules, Party]>
  /** What undoing has taken back, the next to redo last. */
  future: Party[]
}

/** The open party. It is out of sight, but kept, while a book other than its own is open. */
export const usePartyStore = defineStore('party', () => {
  const books = useBookStore()
  const notices = useNoticeStore()

  const held = shallowRef<OpenParty>()
  const current = computed(() => (isOpenBook(held.value?.party.bookId) ? held.value : undefined))
  /** Set while the GM has put a party away, so that none opens by itself. */
  const choosing = ref(false)

  function isOpenBook(id: string | undefined): boolean {
    return id !== undefined && foldName(id) === foldName(books.book?.info.id ?? '')
  }

  /** Writes what is waiting, and throws if the work is not on disk. */
  async function flush(): Promise<void> {
    const { autosave, party } = held.value ?? {}
    await autosave?.flush()
    if (autosave?.status.fault)
      throw new Error(`${party?.name} is not saved. ${autosave.status.fault}`)
  }

  /** Says whether the work went well. A failure is shown as a notice, and never thrown. */
  async function afterSaving(work: () => Promise<unknown> | unknown): Promise<boolean> {
    try {
      await flush()
      await work()
      return true
    } catch (error) {
      notices.showError(error)
      return false
    }
  }

  async function load(folder: string): Promise<void> {
    const files = await host.readParty(folder)
    const { party, damaged } = parseParty(files)
    const location = isOpenBook(party.bookId) ? books.location : await host.findBook(party.bookId)
    if (location === undefined || !(await books.open(location))) {
      throw new Error(`${party.name} needs the book "${party.bookId}". Open that book first.`)
    }
    for (const { file, fault } of damaged) {
      const text = files[file]
      const copy = file.replace('.', ` (damaged ${new Date().toISOString().slice(0, 10)}).`)
      if (typeof text === 'string') await host.saveParty(folder, { [copy]: text })
      notices.showError(`${fault} The party opens without it, and a copy is kept.`)
    }
    held.value = { party, folder, autosave: autosaveTo(folder, party), future: [] }
    choosing.value = false
  }

  function autosaveTo(folder: string, saved: Party): OpenParty['autosave'] {
    const autosave: OpenParty['autosave'] = createAutosave(async ([rules, party]) => {
      // A save that failed may have written some files, so the next one writes them all.
      const all = autosave.status.fault && changedFiles(rules, party)
      const copies = await host.saveParty(folder, { ...changedFiles(rules, party, saved), ...all })
      saved = party
      for (const copy of copies) {
        notices.show(`A file of the party was changed elsewhere. That version is kept as ${copy}.`)
      }
    })
    return autosave
  }

  function create(name: string): Promise<boolean> {
    return afterSaving(async () => {
      if (!books.rules) return
      const files = changedFiles(books.rules, newParty(books.rules, name))
      await load(await host.createParty(name, files as Record<string, string>))
    })
  }

  /** Reloads what another program has changed in the folder. */
  function refresh(): Promise<boolean> {
    return afterSaving(async () => {
      const open = current.value
      const isStale = open && (await host.partyHasChanged(open.folder))
      if (isStale && open === current.value) await load(open.folder)
    })
  }

  function hold(party: Party, future: Party[]): void {
    if (!current.value || !books.rules || party === current.value.party) return
    held.value = { ...current.value, party, future }
    held.value.autosave.schedule([books.rules, party])
  }

  function change(step: (rules: Rules, party: Party) => Party): void {
    if (current.value && books.rules) hold(step(books.rules, current.value.party), [])
  }

  function undo(): void {
    const { party, future = [] } = current.value ?? {}
    if (party) hold(undoLastEntry(party), [...future, party])
  }

  function redo(): void {
    const { future = [] } = current.value ?? {}
    const next = future.at(-1)
    if (next) hold(next, future.slice(0, -1))
  }

  host.beforeClose(flush)

  return {
    party: computed(() => current.value?.party),
    folder: computed(() => current.value?.folder),
    autosave: computed(() => current.value?.autosave),
    canUndo: computed(() => Boolean(current.value?.party.log.at(-1)?.undo)),
    canRedo: computed(() => Boolean(current.value?.future.length)),
    choosing,
    isOpenBook,
    open: (folder: string): Promise<boolean> => afterSaving(() => load(folder)),
    close: (): Promise<boolean> =>
      afterSaving(() => {
        held.value = undefined
        choosing.value = true
      }),
    create,
    refresh,
    change,
    undo,
    redo,
  }
})
