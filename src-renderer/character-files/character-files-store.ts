import type { BookInfo } from '@core/book/model'
import { parseCharacter } from '@core/character/file-format'
import { foldName } from '@core/common/names'
import { newCharacter } from '@core/engine/new-character'
import type { CharacterFile } from '@core/host/model'
import { withRulings } from '@core/party/rulings'
import type { ReturnedSheet, TypedField } from '@core/publish/sheet/model'
import { splitTypedFields, withTypedAsNotes } from '@core/publish/sheet/typed-changes'
import { defineStore } from 'pinia'
import { computed, shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import { useCharacterStore } from '../character/character-store'
import { counted } from '../design/counted'
import { host } from '../shell/host'
import { useNoticeStore } from '../shell/notice-store'
import { usePartyPdfStore } from './party-pdf-store'

/** What the desktop adds to opening a character: finding her book, PDFs, and a GM's rulings. */
export const useCharacterFiles = defineStore('character-files', () => {
  const books = useBookStore()
  const characters = useCharacterStore()
  const notices = useNoticeStore()
  const partyPdf = usePartyPdfStore()
  /** What was typed into the PDF that the character came from, and is yet to be accepted. */
  const typed = shallowRef<TypedField[]>([])
  let typedSerial: number | undefined

  function baseNamed(id: string): BookInfo | undefined {
    return books.book?.layers?.bases.find((base) => foldName(base.id) === foldName(id))
  }

  /**
   * Opens her book too, unless house rules over it are open and `inOwnBook` is false. Says whether
   * she is open: a failure is shown as a notice, and a party's PDF asks whose sheet to open.
   */
  async function openFile(read: () => Promise<CharacterFile>, inOwnBook = false): Promise<boolean> {
    let sheet: ReturnedSheet | undefined
    const isOpen = await characters.switchTo(async () => {
      const file = await read()
      const character = parseCharacter(file.text, file.fileName)
      const { id } = character.book
      const location =
        !inOwnBook && baseNamed(id) ? books.location : await host.findBook(id, file.path)
      if (location === undefined) {
        throw new Error(
          `${file.fileName} needs the book "${id}", which is not in your library. Open that book's folder, then the character.`,
        )
      }
      if (location !== books.location && !(await books.open(location))) return undefined
      if (file.sheets?.[1]) return void (await partyPdf.offer(file))
      sheet = file.sheets?.[0]
      // A PDF is never written: her first change makes a file of her own.
      return { character, file: sheet ? undefined : file }
    })
    if (isOpen && sheet) offerTyped(sheet)
    if (isOpen) await notices.attempt(applySentRulings)
    return isOpen
  }

  function offerTyped({ typed: fields, warning }: ReturnedSheet): void {
    if (warning) notices.showError(warning)
    if (!characters.character || !books.rules) return
    const { changes, unplaced } = splitTypedFields(books.rules, characters.character, fields)
    typed.value = changes
    typedSerial = characters.serial
    if (unplaced.length === 0) return
    characters.replace((_, character) => withTypedAsNotes(character, unplaced))
    notices.show('Some of what was typed into the PDF has no field here. It is kept in the notes.')
  }

  function create(): Promise<boolean> {
    return characters.switchTo(async () => {
      const sent = books.book && (await host.receivedRulings(books.book.info.id))
      if (!books.rules?.buildsCharacters) return undefined
      return { character: withRulings(books.rules, newCharacter(books.rules), sent?.rulings ?? {}) }
    })
  }

  /** Puts the open character under the rulings that a GM sent with her book, if any did. */
  async function applySentRulings(justReceived = false): Promise<void> {
    const sent = books.book && (await host.receivedRulings(books.book.info.id))
    if (!sent) return
    const before = characters.character
    if (!characters.isBorrowed && !characters.file.isExample) {
      characters.replace((rules, present) => withRulings(rules, present, sent.rulings))
    }
    if (!justReceived && characters.character === before) return
    notices.show(`Your characters for this book follow the rulings of ${sent.party}.`, {
      label: 'Stop following',
      run: () => host.forgetRulings(sent.book),
    })
  }

  watch(
    () => characters.serial,
    (serial = typedSerial) => {
      if (serial === typedSerial || typed.value.length === 0) return
      notices.show(
        `The last PDF still has ${counted(typed.value.length, 'typed change')} that you have not accepted.`,
      )
      typed.value = []
    },
    { flush: 'sync' },
  )

  return {
    typed,
    /** The base that the character belongs to, while she is shown under its house rules. */
    homeBook: computed(() => characters.character && baseNamed(characters.character.book.id)),
    open: (path: string, inOwnBook = false) => openFile(() => host.readCharacter(path), inOwnBook),
    /** Opens one character of a party's PDF. */
    openSheet: (file: CharacterFile, sheet: ReturnedSheet) =>
      openFile(async () => ({ ...file, text: sheet.text, sheets: [sheet] })),
    create,
    applySentRulings,
    save: characters.save,
    saveAs: characters.saveAs,
  }
})
