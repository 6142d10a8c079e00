import type { BookInfo } from '@core/book/model'
import { applyEdit } from '@core/character/apply-edit'
import { deriveSheet } from '@core/character/derive-sheet'
import type { Edit } from '@core/character/edit'
import { withLastSeen } from '@core/character/facts'
import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import { newCharacter } from '@core/engine/new-character'
import type { CharacterFile } from '@core/host/contract'
import { foldName } from '@core/common/names'
import type { ReturnedSheet, TypedField } from '@core/publish/sheet/model'
import { sortTyped, withTypedAsNotes } from '@core/publish/sheet/typed-changes'
import { withRulings } from '@core/party/rulings'
import type { SentRulings } from '@core/party/sent-rulings'
import type { Rules } from '@core/rules/model'
import { defineStore } from 'pinia'
import { computed, onWatcherCleanup, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { counted } from '../design/counted'
import { host } from '../shell/host'
import { useNoticeStore, type Notice } from '../shell/notice-store'
import { usePartyPdfStore } from './party-pdf-store'
import { createFileSaver, type CharacterSaver } from './character-saver'
import { redoEdit, startHistory, undoEdit, withChange, type History, type Typing } from './history'
import { useNavigationStore } from '../shell/navigation-store'

interface OpenCharacter {
  /** Tells one opening from the next, whatever becomes of the name and the path. */
  serial: number
  bookLocation: string
  history: History
  saver: CharacterSaver
  /** True for one that is kept elsewhere, such as a party's member. */
  borrowed?: boolean
  /** What was typed into the PDF that she came from, and is yet to be accepted. */
  typed?: TypedField[]
}

/** The open character. It is out of sight, but kept, while a book other than its own is open. */
export const useCharacterStore = defineStore('character', () => {
  const books = useBookStore()
  const notices = useNoticeStore()
  const navigation = useNavigationStore()
  const partyPdf = usePartyPdfStore()

  const held = shallowRef<OpenCharacter>()
  const current = computed(() =>
    held.value?.bookLocation === books.location ? held.value : undefined,
  )
  const character = computed(() => current.value?.history.present)
  const sheet = computed(
    () => character.value && books.rules && deriveSheet(books.rules, character.value),
  )
  /** The rules under which she was last changed or looked over here; until then, her file says. */
  const seenUnder = shallowRef<Rules>()

  let latestSerial = 0

  function hold(
    serial: number,
    bookLocation: string,
    opened: Character,
    file?: CharacterFile,
  ): void {
    const saver = createFileSaver(opened, file, (character) => {
      const rules = current.value?.serial === serial ? books.rules : undefined
      return rules ? withLastSeen(rules, character) : character
    })
    const left = held.value?.typed?.length
    if (left)
      notices.show(
        `The last PDF still has ${counted(left, 'typed change')} that you have not accepted.`,
      )
    seenUnder.value = Object.keys(opened.lastSeen).length > 0 ? undefined : books.rules
    held.value = { serial, bookLocation, history: startHistory(opened), saver }
  }

  const saveFault = computed(() => {
    if (held.value?.saver.status.phase !== 'failed') return undefined
    const name = held.value.history.present.name.trim() || 'Your character'
    return `${name} is not saved. ${held.value.saver.status.fault}`
  })

  async function save(): Promise<boolean> {
    await held.value?.saver.flush()
    if (saveFault.value) notices.showError(saveFault.value, { label: 'Save as…', run: saveAs })
    return !saveFault.value
  }

  function saveAs(): Promise<void> {
    return notices.attempt(() => held.value?.saver.saveAs(held.value.history.present))
  }

  // Build has a bar of its own for this.
  watch(
    () => navigation.workspace !== 'build' && saveFault.value,
    (message) => {
      if (!message) return
      const notice: Notice = { message, tone: 'error', action: { label: 'Save as…', run: saveAs } }
      notices.add(notice)
      onWatcherCleanup(() => notices.dismiss(notice))
    },
  )

  host.beforeClose(async () => {
    await held.value?.saver.flush()
    if (saveFault.value) throw new Error(saveFault.value)
  })

  function baseNamed(id: string): BookInfo | undefined {
    return books.book?.layers?.bases.find((base) => foldName(base.id) === foldName(id))
  }

  /**
   * Opens its book too, unless house rules over that book are open and `inOwnBook` is not asked for.
   * Says whether she is open: a failure is shown as a notice, and a party's PDF asks whose sheet.
   */
  function open(path: string, inOwnBook = false): Promise<boolean> {
    return openFile(() => host.readCharacter(path), inOwnBook)
  }

  /** Opens one character of a party's PDF. */
  function openSheet(file: CharacterFile, sheet: ReturnedSheet): Promise<boolean> {
    return openFile(async () => ({ ...file, text: sheet.text, sheets: [sheet] }), false)
  }

  async function openFile(
    read: () => Promise<CharacterFile>,
    inOwnBook: boolean,
  ): Promise<boolean> {
    const serial = ++latestSerial
    if (!(await save())) return false
    try {
      const file = await read()
      const opened = parseCharacter(file.text, file.fileName)
      const staysHere = !inOwnBook && baseNamed(opened.book.id) !== undefined
      const location = staysHere ? books.location : await host.findBook(opened.book.id, file.path)
      if (location === undefined) {
        notices.showError(
          `${file.fileName} needs the book "${opened.book.id}", which is not in your library. Open that book's folder, then the character.`,
        )
        return false
      }
      if (location !== books.location && !(await books.open(location))) return false
      // The last character could still be edited while this one loaded.
      if (!(await save()) || serial !== latestSerial) return false
      const [sheet, second] = file.sheets ?? []
      if (second) {
        await partyPdf.offer(file)
        return false
      }
      // A PDF is never written: her first change makes a file of her own.
      hold(serial, location, opened, sheet ? undefined : file)
      if (sheet) offerTyped(sheet)
      if (!file.isExample) await takeSentRulings()
      return true
    } catch (error) {
      notices.showError(error)
      return false
    }
  }

  function offerTyped({ typed: fields, warning }: ReturnedSheet): void {
    if (warning) notices.showError(warning)
    if (!current.value || !books.rules) return
    const { changes, strays } = sortTyped(books.rules, current.value.history.present, fields)
    held.value = { ...current.value, typed: changes }
    if (strays.length === 0) return
    replace((_, character) => withTypedAsNotes(character, strays))
    notices.show('Some of what was typed into the PDF has no field here. It is kept in the notes.')
  }

  /** Takes fields off the list of those typed, with the change that they come to. */
  function settleTyped(fields: TypedField[], change: Parameters<typeof replace>[0]): void {
    replace(change)
    const typed = current.value?.typed?.filter((field) => !fields.includes(field))
    if (current.value) held.value = { ...current.value, typed }
  }

  /** Starts a character of the open book, and says whether it did. */
  async function create(): Promise<boolean> {
    const serial = ++latestSerial
    const sent = await sentRulings()
    if (!(await save()) || serial !== latestSerial) return false
    if (!books.rules?.buildsCharacters || books.location === undefined) return false
    const blank = newCharacter(books.rules)
    hold(serial, books.location, withRulings(books.rules, blank, sent?.rulings ?? {}))
    return true
  }

  async function sentRulings(): Promise<SentRulings | undefined> {
    return books.book && host.receivedRulings(books.book.info.id)
  }

  /** Puts the open character under the rulings that a GM sent with her book, if any did. */
  async function takeSentRulings(justReceived = false): Promise<void> {
    const sent = await sentRulings()
    if (!sent) return
    const before = character.value
    if (!current.value?.borrowed && !current.value?.saver.file.isExample) {
      replace((rules, present) => withRulings(rules, present, sent.rulings))
    }
    if (!justReceived && character.value === before) return
    notices.show(`Your characters for this book follow the rulings of ${sent.party}.`, {
      label: 'Stop following',
      run: () => host.forgetRulings(sent.book),
    })
  }

  /** Opens a character of the open book that `keeper` saves, and says whether it did. */
  async function borrow(lent: Character, keeper: CharacterSaver): Promise<boolean> {
    const serial = ++latestSerial
    if (!(await save()) || serial !== latestSerial || books.location === undefined) return false
    hold(serial, books.location, lent)
    held.value &&= { ...held.value, saver: keeper, borrowed: true }
    return true
  }

  /** Her keeper has another version of a borrowed character, or has none any more. */
  function follow(keeper: CharacterSaver, now: Character | undefined): void {
    if (held.value?.saver !== keeper || held.value.history.present === now) return
    held.value = now && { ...held.value, history: startHistory(now) }
    seenUnder.value = books.rules
  }

  function travel(step: (history: History) => History): void {
    if (!current.value) return
    const history = step(current.value.history)
    if (history === current.value.history) return
    held.value = { ...current.value, history }
    held.value.saver.schedule(history.present)
    seenUnder.value = books.rules
  }

  function apply(changes: Edit[], typing?: Typing): void {
    const { rules } = books
    if (!rules) return
    travel((history) => {
      const next = changes.reduce(
        (edited, change) => applyEdit(rules, edited, change),
        history.present,
      )
      return withChange(history, next, typing)
    })
  }

  /** A change that is more than edits, and one step to undo. */
  function replace(change: (rules: Rules, character: Character) => Character): void {
    const { rules } = books
    if (rules) travel((history) => withChange(history, change(rules, history.present)))
  }

  /** An edit made by a key in a text box. A run of them in one box is one step to undo. */
  function type(change: Edit): void {
    apply([change], { field: 'path' in change ? change.path : change.type, time: Date.now() })
  }

  return {
    character,
    sheet,
    /** The base that the character belongs to, while she is only visiting its house rules. */
    homeBook: computed(() => character.value && baseNamed(character.value.book.id)),
    seenUnder,
    typed: computed(() => current.value?.typed ?? []),
    settleTyped,
    serial: computed(() => current.value?.serial),
    path: computed(() => current.value?.saver.file.path),
    saveState: computed(
      () => held.value && { ...held.value.saver.status, ...held.value.saver.file },
    ),
    /** Whether she has a file of her own yet. An unchanged example or new character has none. */
    hasOwnFile: computed(() => {
      const { path, isExample } = held.value?.saver.file ?? {}
      return path !== undefined && !isExample
    }),
    canUndo: computed(() => Boolean(current.value?.history.past.length)),
    canRedo: computed(() => Boolean(current.value?.history.future.length)),
    open,
    openSheet,
    create,
    borrow,
    follow,
    takeSentRulings,
    /** Edits that are made together are undone together. */
    edit: (...changes: Edit[]): void => apply(changes),
    type,
    replace,
    undo: (): void => travel(undoEdit),
    redo: (): void => travel(redoEdit),
    save,
    saveAs,
  }
})
