import path from 'node:path'
import { compileBook } from '@core/compile/compile-book'
import { parseCharacter } from '@core/character/file-format'
import { newCharacter } from '@core/engine/new-character'
import { perform } from '@core/actions/perform'
import { compileRules } from '@core/compile/compile-rules'
import { toNumber } from '@core/common/exact'
import { Variables } from '@core/rules/check/variables'
import { Evaluation } from '@core/engine/evaluation'
import { parseFormula } from '@core/syntax/parse-expression'
import { readBook } from '@main/files/read-book'
import { player } from '../game'

/** A book of this project, by its path from the project's top. */
export async function bundledGame(folder) {
  const source = await readBook(path.join(import.meta.dirname, '../..', folder))
  const rules = compileRules(compileBook(source))
  return {
    rules,
    /** One of its ready characters, to be changed as in the builder. */
    ready(name, stored = {}) {
      const { text } = source.characters.find((file) => file.path.includes(name))
      return player(rules, { ...parseCharacter(text, name), ...stored })
    },
    /** The chance of a condition on its dice, from 0 to 1. */
    chanceOf(text) {
      const claim = parseFormula({ text, at: rules.pools[0].at, margin: 1 })
      const { root } = new Evaluation(rules, newCharacter(rules))
      return toNumber(root.evaluate(new Variables(rules, 'Test').formula(claim, 'chance')))
    },
    /** An action by someone who is alone at the table. */
    act: ({ character }, name, ...replies) =>
      perform(rules, [{ id: 'a', character }], { name, actorId: 'a', token: 't', replies }),
  }
}
