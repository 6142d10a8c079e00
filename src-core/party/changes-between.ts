import { type Difference, type Fact, differences, factsOf } from '../character/facts'
import type { Character } from '../character/model'
import type { Rules } from '../rules/model'

const known = new WeakMap<Character, { rules: Rules; facts: Fact[] }>()

/** What differs between two versions of a character, in words. */
export function changesBetween(rules: Rules, before: Character, after: Character): Difference[] {
  return before === after ? [] : differences(allFacts(rules, before), allFacts(rules, after))
}

function allFacts(rules: Rules, character: Character): Fact[] {
  const cached = known.get(character)
  if (cached?.rules === rules) return cached.facts
  const own = {
    Name: character.name,
    Notes: character.notes,
    Creation: character.finished ? 'finished' : 'open',
    Waivers: Object.values(character.waivers).join('; '),
  }
  const facts = [
    ...Object.entries(own)
      .filter(([, text]) => text !== '')
      // No path from the rules starts with a space.
      .map(([label, text]): Fact => ({ path: ` ${label}`, label, text, source: 'chosen' })),
    ...factsOf(rules, character),
  ]
  known.set(character, { rules, facts })
  return facts
}
