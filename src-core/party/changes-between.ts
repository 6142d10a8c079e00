import { type CharacterDifference, type Fact, differences, factsOf } from '../character/facts'
import { oncePer } from '../common/once'
import type { Character } from '../engine/character'
import { isWithin } from '../character/paths'
import type { Rules } from '../rules/model'
import type { LogLine } from './model'

const factsUnder = oncePer((rules: Rules) => oncePer((her: Character) => allFacts(rules, her)))

/** What differs between two versions of a character, in words. */
export function changesBetween(
  rules: Rules,
  before: Character,
  after: Character,
): CharacterDifference[] {
  const facts = factsUnder(rules)
  return before === after ? [] : differences(facts(before), facts(after))
}

/** The same for the log, where an entry that has come or gone takes one line. */
export function changeLines(rules: Rules, whose: string, was: Character, is: Character): LogLine[] {
  const entries = [...entriesOnlyIn(is, was, 'after'), ...entriesOnlyIn(was, is, 'before')]
  const isInEntry = (path: string): boolean => entries.some((entry) => isWithin(path, entry.path))
  const outermost = entries.filter(({ path }) => !isInEntry(path.slice(0, path.lastIndexOf('.'))))
  const others = changesBetween(rules, was, is).filter(({ path }) => !isInEntry(path))
  return [...outermost, ...others].map(({ label, before, after }) => ({
    kind: 'change',
    whose,
    label,
    before,
    after,
    secret: false,
  }))
}

function entriesOnlyIn(
  holder: Character,
  other: Character,
  side: 'before' | 'after',
): CharacterDifference[] {
  return Object.entries(holder.lists).flatMap(([list, ids]) =>
    ids
      .filter((id) => !other.lists[list]?.includes(id))
      .map((id) => ({
        path: `${list}.${id}`,
        label: list.slice(list.lastIndexOf('.') + 1),
        [side]: String(holder.answers[`${list}.${id}.Name`] ?? 'an entry'),
      })),
  )
}

function allFacts(rules: Rules, character: Character): Fact[] {
  const own = {
    Name: character.name,
    Notes: character.notes,
    Portrait: character.portrait ? pictureText(character.portrait) : '',
    Creation: character.finished ? 'finished' : 'open',
    Waivers: Object.values(character.waivers).join('; '),
  }
  return [
    ...Object.entries(own)
      .filter(([, text]) => text !== '')
      // No path from the rules starts with a space.
      .map(([label, text]): Fact => ({ path: ` ${label}`, label, text, source: 'chosen' })),
    ...factsOf(rules, character),
  ]
}

/** Its size tells one picture from another, with no need to show either. */
function pictureText(address: string): string {
  const base64 = address.slice(address.indexOf(',') + 1)
  return `a picture of ${Math.ceil(base64.length * 0.75).toLocaleString('en')} bytes`
}
