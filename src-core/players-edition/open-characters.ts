import { isBookPage } from '../book/book-info'
import { readPage, settingTexts } from '../book/front-matter'
import type { BookSource, SourceFile } from '../book/model'
import { fileNameOf } from '../book/paths'
import { deriveSheet } from '../character/derive-sheet'
import { factsOf } from '../character/facts'
import { CHARACTER_EXTENSION, formatCharacter, parseCharacter } from '../character/file-format'
import type { Character } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import { isWithin, movePaths } from '../character/paths'
import type { Problem } from '../character/sheet'
import { foldName } from '../common/names'
import type { Rules } from '../rules/model'
import { nameIn, type Statement } from '../syntax/ast'
import { UserError } from '../common/user-error'

type Rulings = Character['rulings']

/** A book's rules with and without its secrets. They are one object if it has none. */
export interface EditionRules {
  rules: Rules
  whole(): Rules
}

/**
 * A character as her player may have her: without what she holds for secret rules. Throws a
 * `UserError` if she cannot do without one of them.
 */
export function characterForPlayers(
  { rules, whole }: EditionRules,
  character: Character,
): Character {
  if (whole() === rules) return character
  const known = new Set(deriveSheet(whole(), character).problems.map(({ key }) => key))
  const newProblems = (her: Character): Problem[] =>
    deriveSheet(rules, her).problems.filter(({ key }) => !known.has(key))
  const secret = newProblems(character).flatMap(({ orphan }) => orphan?.path ?? [])
  const open = movePaths(character, (path) =>
    secret.some((each) => isWithin(path, each)) ? undefined : path,
  )
  const [needed] = newProblems(open).filter(({ severity }) => severity !== 'advice')
  if (needed) {
    throw new UserError(
      `${character.name || 'The character'} depends on something that is kept from players (${needed.subject}). Move that out of its secret, or include the notes for the GM.`,
    )
  }
  const paths = (of: Rules): Set<string> => new Set(factsOf(of, character).map(({ path }) => path))
  const [all, shown] = [paths(whole()), paths(rules)]
  const isOpen = (path: string): boolean => shown.has(path) || !all.has(path)
  const lastSeen = Object.entries(open.lastSeen).filter(([path]) => isOpen(path))
  return { ...open, lastSeen: Object.fromEntries(lastSeen) }
}

/**
 * The example characters that go to players: those that open examples use or that `characters` in
 * `book.md` lists. A book that has nothing for the GM, and no such list, sends all but its extras.
 */
export function charactersForPlayers(
  edition: EditionRules & { source: BookSource; hasGmMatter: boolean },
): SourceFile[] {
  const { source, rules, hasGmMatter } = edition
  const front = source.files.find(isBookPage)
  const listed = front ? settingTexts(readPage(front), 'characters') : []
  const wanted = new Set([...listed, ...seatedIn(rules.examples)].map(stemOf))
  return source.characters.flatMap(({ path, text }) => {
    try {
      const character = parseCharacter(text, path)
      const isOpen = !hasGmMatter && listed.length === 0 && character.freeForm === undefined
      if (!isOpen && !wanted.has(stemOf(path))) return []
      // Written afresh, which also leaves out any comments.
      return { path, text: formatCharacter(characterForPlayers(edition, character)) }
    } catch (error) {
      if (error instanceof UserError) return []
      throw error
    }
  })
}

/** A party's rulings, without those that only secret rules ask for. */
export function rulingsForPlayers(both: EditionRules, rulings: Rulings): Rulings {
  return characterForPlayers(both, { ...newCharacter(both.whole()), rulings }).rulings
}

function seatedIn(statements: Statement[]): string[] {
  return statements.flatMap(({ verb, subjects, children }) => [
    ...(verb === 'given character' ? subjects.map(nameIn) : []),
    ...seatedIn(children),
  ])
}

function stemOf(path: string): string {
  return foldName(fileNameOf(path)).replace(CHARACTER_EXTENSION, '')
}
