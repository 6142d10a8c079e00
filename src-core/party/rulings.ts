import { applyEdit } from '../character/apply-edit'
import type { Character } from '../engine/character'
import { foldName } from '../common/names'
import type { Rules } from '../rules/model'
import { byFoldedPath } from '../engine/evaluation'
import type { Rulings } from './model'

/** The character under exactly these rulings. She is the same object if she has them already. */
export function withRulings(rules: Rules, character: Character, rulings: Rulings): Character {
  const [held, wanted] = [byFoldedPath(character.rulings), byFoldedPath(rulings)]
  return rules.members
    .filter((member) => member.kind === 'choice' && member.verb === 'ruling')
    .reduce((ruled, { name: path }) => {
      const answer = wanted.get(foldName(path))
      if (answer === held.get(foldName(path))) return ruled
      return applyEdit(rules, ruled, { type: 'answer', path, answer })
    }, character)
}
