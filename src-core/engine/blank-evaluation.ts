import { oncePer } from '../common/once'
import { type OddsTable, oddsTable } from './odds'
import type { Rules } from '../rules/model'
import type { OddsRequest } from '../rules/actions/odds-request'
import { Evaluation } from './evaluation'
import type { Unknown } from '../rules/values/value'
import { newCharacter } from './new-character'

/** For what is the same for every character, which the compiler and the prose both work out. */
export const blankEvaluation = oncePer((rules: Rules) => new Evaluation(rules, newCharacter(rules)))

export function blankOdds(rules: Rules, request: OddsRequest): OddsTable | Unknown {
  return blankEvaluation(rules).root.cached(request, (root) => oddsTable(request, root))
}
