import { existsSync } from 'node:fs'
import path from 'node:path'
import type { Character } from '@core/engine/character'
import { foldName } from '@core/common/names'
import { PARTY_FILE, memberFile, parseRoster } from '@core/party/roster'
import { UserError } from '@core/common/user-error'
import { readText } from '../files/read-text'
import { type CharacterInput, loadCharacters, locateBook, namesCharacter } from './inputs'
import { counted, warn } from './terminal'

export interface PrintSubject {
  bookLocation: string
  characters: Character[]
}

/** What was typed after `sheet`. When only the book matters, a character stands for her book. */
export async function readSubject(
  typed: string[],
  book: string | undefined,
  bookAlone: boolean,
): Promise<PrintSubject> {
  const files = (await Promise.all(typed.map(playersIn))).flat()
  const [first = '', second] = files
  if (bookAlone && second === undefined && !namesCharacter(first)) {
    return { bookLocation: await locateBook(book ?? first), characters: [] }
  }
  const inputs = (await Promise.all(files.map((file) => loadCharacters(file, book)))).flat()
  const own = inputs[0] as CharacterInput
  for (const { file, character, typed: changes = [] } of inputs) {
    if (book === undefined && foldName(character.book.id) !== foldName(own.character.book.id)) {
      throw new UserError(`${file} is for another book than ${first}. Print them apart.`)
    }
    if (changes.length > 0 && !bookAlone) {
      warn(
        `${file} has ${counted(changes.length, 'typed change')} that the new sheet will lack. Open it in the app to accept them.`,
      )
    }
  }
  const characters = bookAlone ? [] : inputs.map(({ character }) => character)
  return { bookLocation: own.bookLocation, characters }
}

/** The players' characters in a party's folder. Anything else stands for itself. */
async function playersIn(typed: string): Promise<string[]> {
  const roster = path.basename(typed) === PARTY_FILE ? typed : path.join(typed, PARTY_FILE)
  if (!existsSync(roster)) return [typed]
  const players = parseRoster(await readText(roster)).members.filter(({ extra }) => !extra)
  if (players.length === 0) {
    throw new UserError(`The party in ${typed} has no player’s character. Add one in Play.`)
  }
  return players.map(({ id }) => path.join(path.dirname(roster), memberFile(id)))
}
