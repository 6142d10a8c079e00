import type { Edit } from '@core/character/edit'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import { foldName } from '@core/common/names'
import { type LogEvent, recordChange } from '@core/party/log'
import {
  changeMember,
  applyEdits,
  handoutOf,
  addMember,
  memberLike,
  memberOf,
  withCopy,
  withMember,
} from '@core/party/members'
import type { PartyMember } from '@core/party/model'
import { memberFile } from '@core/party/roster'
import { defineStore } from 'pinia'
import { shallowRef, watch } from 'vue'
import { useBookStore } from '../book/book-store'
import type { CharacterSaver } from '../character/character-saver'
import { useCharacterStore } from '../character/character-store'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import { usePartyPdfStore } from '../character-files/party-pdf-store'
import { usePartyStore } from './party-store'

/** The dialog that is open over the table. */
export type OpenDialog =
  | { kind: 'add' | 'award' | 'rulings' }
  | { kind: 'quick'; start: Character }
  | { kind: 'rename'; id: string }
  | { kind: 'entry'; id: string; path: string }
  | { kind: 'merge'; id: string; returned: Character }

/** Changes to one member: from her card, from Build, or from a file that her player sent. */
export const useMemberStore = defineStore('member', () => {
  const books = useBookStore()
  const table = usePartyStore()
  const characters = useCharacterStore()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()

  const opened = shallowRef<OpenDialog>()
  /** The versions that were made at the table, and not read from a file. */
  const changedHere = new WeakSet<Character>()
  let lent: { id: string; folder: string; saver: CharacterSaver } | undefined

  function edit(id: string, edits: Edit[], event: LogEvent): void {
    table.change((rules, party) => {
      const member = memberOf(party, id)
      return member
        ? changeMember(rules, party, id, applyEdits(rules, member.character, edits), event)
        : party
    })
  }

  function add(character: Character, extra: boolean): void {
    table.change((rules, party) => addMember(rules, party, character, extra))
    opened.value = undefined
  }

  /** A file that is a copy of a member is merged with her; any other joins the party. */
  async function take(path: string | undefined, into?: PartyMember): Promise<void> {
    if (path === undefined) return
    const file = await host.readCharacter(path)
    const read = parseCharacter(file.text, file.fileName)
    const [sheet, second] = file.sheets ?? []
    if (sheet?.typed.length && !second) {
      throw new Error(
        `${file.fileName} has been typed into. Open it in Build, accept the changes, and bring that character here.`,
      )
    }
    const { rules, book } = books
    if (!rules || !book || !table.party) return
    const isOwn = table.isOpenBook(read.book.id)
    if (!isOwn && !book.layers?.bases.some(({ id }) => foldName(id) === foldName(read.book.id))) {
      throw new Error(
        `${file.fileName} is for the book "${read.book.id}", and this party plays ${book.info.title}.`,
      )
    }
    if (second) {
      opened.value = undefined
      return usePartyPdfStore().offer(file)
    }
    if (sheet?.warning) notices.showError(sheet.warning)
    const returned = isOwn ? read : applyEdits(rules, read, [{ type: 'moveToBook' }])
    const member = into ?? memberLike(table.party, returned)
    if (member) opened.value = { kind: 'merge', id: member.id, returned }
    else add(returned, false)
  }

  async function handOut(member: PartyMember): Promise<void> {
    const copy = await books.characterForPlayers(handoutOf(member))
    const file = await host.saveHandout(copy.name, formatCharacter(copy))
    if (file === undefined) return
    table.change((rules, party) => {
      const next = withMember(party, member.id, { copies: withCopy(member, copy) })
      return recordChange(rules, party, next, { title: `Saved ${copy.name} for the player` })
    })
    notices.showSaved('Saved. Send that file to the player, and merge it when it comes back.', file)
  }

  /** The builder works on the member herself, so each change there is the party's at once. */
  async function lend(member: PartyMember, workspace: 'build' | 'print'): Promise<void> {
    const { id, character } = member
    const { folder, autosave } = table
    if (!folder || !autosave) return
    const saver: CharacterSaver = {
      status: autosave.status,
      file: { path: folder, fileName: memberFile(id) },
      schedule(next) {
        const event = { title: 'Changed in Build', run: `build ${id}` }
        table.change((rules, party) => changeMember(rules, party, id, next, event))
        if (table.party && memberOf(table.party, id)?.character !== next) {
          notices.show('Rulings are set for the whole party. Change them in Play.')
        }
      },
      flush: autosave.flush,
      saveAs: async () => {
        const now = table.party && memberOf(table.party, id)
        if (now) await handOut(now)
      },
    }
    if (!(await characters.switchTo(async () => ({ character, saver })))) return
    // Values that changed in play must not be reported as changes to the rules.
    if (changedHere.has(character)) characters.seenUnder = books.rules
    lent = { id, folder, saver }
    navigation.show(workspace)
  }

  watch(
    [() => table.party, () => table.autosave],
    ([party, autosave], [earlier, earlierAutosave]) => {
      for (const { id, character } of autosave === earlierAutosave ? (party?.members ?? []) : []) {
        if (earlier && memberOf(earlier, id)?.character !== character) changedHere.add(character)
      }
      const isAtTable = party && table.folder === lent?.folder
      if (lent)
        characters.syncBorrowed(
          lent.saver,
          isAtTable ? memberOf(party, lent.id)?.character : undefined,
        )
    },
    { flush: 'sync' },
  )

  return { opened, edit, add, take, handOut, lend }
})
