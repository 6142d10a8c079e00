import { applyEdit } from '@core/character/apply-edit'
import { deriveSheet } from '@core/character/derive-sheet'
import type { Edit } from '@core/character/edit'
import { withLastSeen } from '@core/character/facts'
import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import { newCharacter } from '@core/engine/new-character'
import type { CharacterFile } from '@core/host/model'
import type { Rules } from '@core/rules/model'
import { defineStore } from 'pinia'
import { computed, onWatcherCleanup, shallowRef, watch } from 'vue'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore, type Notice } from '../shell/notice-store'
import { usePlatform } from '../shell/platform'
import { createFileSaver, type CharacterSaver } from './character-saver'
import { redoEdit, startHistory, undoEdit, withChange, type History, type Typing } from './history'

interface CharacterToOpen {
  character: Character
  /** Without one, her first change makes a file. */
  file?: CharacterFile
  /** For one who is saved elsewhere, such as in a party. */
  saver?: CharacterSaver
}

interface OpenCharacter {
  /** Differs each time that a character is opened, whatever her name and path. */
  serial: number
  bookLocation?: string
  history: History
  saver: CharacterSaver
  isBorrowed: boolean
}

/** The open character. She is hidden, but not closed, while a book other than hers is open. */
export const useCharacterStore = defineStore('character', () => {
  const { book, storage } = usePlatform()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()
  const opened = shallowRef<OpenCharacter>()
  const current = computed(() =>
    opened.value?.bookLocation === book.location ? opened.value : undefined,
  )
  const character = computed(() => current.value?.history.present)
  const sheet = computed(
    () => character.value && book.rules && deriveSheet(book.rules, character.value),
  )
  /** The rules under which she was last changed or reviewed here. Until then, her file says. */
  const seenUnder = shallowRef<Rules>()
  const saveFault = computed(() => {
    if (opened.value?.saver.status.phase !== 'failed') return undefined
    const name = opened.value.history.present.name.trim() || 'Your character'
    return `${name} is not saved. ${opened.value.saver.status.fault}`
  })
  const saveAsAction = { label: 'Save as…', run: saveAs }
  let latestSerial = 0

  /** Says whether all the work is stored. A failure is shown as a notice. */
  async function save(): Promise<boolean> {
    await opened.value?.saver.flush()
    if (saveFault.value) notices.showError(saveFault.value, saveAsAction)
    return !saveFault.value
  }

  function saveAs(): Promise<void> {
    return notices.attempt(() => opened.value?.saver.saveAs(opened.value.history.present))
  }

  /** Saves the open character, then opens the one that `load` gives. Says whether it did. */
  async function switchTo(load: () => Promise<CharacterToOpen | undefined>): Promise<boolean> {
    const serial = ++latestSerial
    const next = (await save()) && (await load().catch(notices.showError))
    // The last character could still be edited while this one loaded.
    if (!next || !(await save()) || serial !== latestSerial) return false
    const saver =
      next.saver ??
      createFileSaver(storage, next.character, next.file, (changed) =>
        current.value?.serial === serial && book.rules
          ? withLastSeen(book.rules, changed)
          : changed,
      )
    const history = startHistory(next.character)
    seenUnder.value = Object.keys(next.character.lastSeen).length > 0 ? undefined : book.rules
    opened.value = { serial, bookLocation: book.location, history, saver, isBorrowed: !!next.saver }
    return true
  }

  /** Opens a stored character under the book that is shown. */
  function open(path: string): Promise<boolean> {
    return switchTo(async () => {
      const file = await storage.readCharacter(path)
      return { character: parseCharacter(file.text, file.fileName), file }
    })
  }

  /** Shows a borrowed character's latest version, or closes her if there is none. */
  function syncBorrowed(saver: CharacterSaver, latest: Character | undefined): void {
    if (opened.value?.saver !== saver || opened.value.history.present === latest) return
    opened.value = latest && { ...opened.value, history: startHistory(latest) }
    seenUnder.value = book.rules
  }

  function updateHistory(update: (history: History) => History): void {
    if (!current.value) return
    const history = update(current.value.history)
    if (history === current.value.history) return
    opened.value = { ...current.value, history }
    opened.value.saver.schedule(history.present)
    seenUnder.value = book.rules
  }

  /** Any change to the character, as one step to undo. */
  function replace(
    change: (rules: Rules, character: Character) => Character,
    typing?: Typing,
  ): void {
    const { rules } = book
    if (rules)
      updateHistory((history) => withChange(history, change(rules, history.present), typing))
  }

  function applyEdits(edits: Edit[], typing?: Typing): void {
    replace(
      (rules, present) => edits.reduce((edited, edit) => applyEdit(rules, edited, edit), present),
      typing,
    )
  }

  // Build has a bar of its own for this.
  watch(
    () => navigation.workspace !== 'build' && saveFault.value,
    (message) => {
      if (!message) return
      const notice: Notice = { message, tone: 'error', action: saveAsAction }
      notices.add(notice)
      onWatcherCleanup(() => notices.dismiss(notice))
    },
  )

  storage.beforeClose(async () => {
    await opened.value?.saver.flush()
    if (saveFault.value) throw new Error(saveFault.value)
  })

  return {
    character,
    sheet,
    seenUnder,
    serial: computed(() => current.value?.serial),
    isBorrowed: computed(() => current.value?.isBorrowed),
    file: computed(() => current.value?.saver.file ?? {}),
    saveStatus: computed(() => opened.value?.saver.status),
    canUndo: computed(() => Boolean(current.value?.history.past.length)),
    canRedo: computed(() => Boolean(current.value?.history.future.length)),
    switchTo,
    open,
    create: () => switchTo(async () => book.rules && { character: newCharacter(book.rules) }),
    syncBorrowed,
    /** Edits that are made together are undone together. */
    edit: (...edits: Edit[]) => applyEdits(edits),
    /** An edit made by a key in a text box. A run of them in one box is one step to undo. */
    type: (edit: Edit) =>
      applyEdits([edit], { field: 'path' in edit ? edit.path : edit.type, time: Date.now() }),
    replace,
    undo: () => updateHistory(undoEdit),
    redo: () => updateHistory(redoEdit),
    save,
    saveAs,
  }
})
