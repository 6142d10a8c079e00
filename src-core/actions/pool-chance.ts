import { newCharacter } from '../engine/new-character'
import { MOST_DICE } from '../dice/notation'
import { toNumber, type Exact } from '../common/exact'
import { attempt } from '../syntax/mistake'
import type { Rules } from '../rules/model'
import { Variables } from '../rules/check/variables'
import { Evaluation } from '../engine/evaluation'
import { Unknown } from '../rules/values/value'
import { parseFormula } from '../syntax/parse-expression'
import { UserError } from '../common/user-error'

/** The exact chance that `size` of the book's first dice score at least `need`. */
export function poolChance(rules: Rules, size: number, need: number): number {
  const [pool] = rules.pools
  if (!pool) {
    throw new UserError(
      `"${rules.book.info.title}" declares no dice. Add a "dice" block to its rules.`,
    )
  }
  if (size > MOST_DICE)
    throw new UserError(`A pool may have 1,000 dice, not ${size}. Ask about fewer.`)
  const claim = { text: `${pool.name}(${size}) >= ${need}`, at: pool.at, margin: 1 }
  const { root } = new Evaluation(rules, newCharacter(rules))
  const variables = new Variables({ ...rules, diagnostics: [] }, pool.name)
  const chance = attempt(
    () => root.evaluate(variables.formula(parseFormula(claim), 'chance')),
    (fault) => new Unknown(fault),
  )
  if (!(chance instanceof Unknown)) return toNumber(chance as Exact)
  const { file, line } = chance.fault ?? pool.at
  const cause =
    chance.fault?.message ??
    `They depend on a character's ${chance.waitingFor}. Give that a default.`
  throw new UserError(`${file}:${line}: The odds of "${pool.name}" cannot be worked out. ${cause}`)
}
