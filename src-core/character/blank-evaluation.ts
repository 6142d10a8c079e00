import { oncePer } from '../once'
import { type OddsTable, oddsTable } from '../play/odds'
import type { Rules } from '../rules/model'
import type { OddsRequest } from '../rules/play/odds-request'
import { Evaluation } from '../rules/run/evaluation'
import type { Unknown } from '../rules/run/value'
import { newCharacter } from './new-character'

/** For what is the same for every character, which the compiler and the prose both work out. */
export const blankEvaluation = oncePer((rules: Rules) => new Evaluation(rules, newCharacter(rules)))

export function blankOdds(rules: Rules, request: OddsRequest): OddsTable | Unknown {
  return blankEvaluation(rules).root.keep(request, (root) => oddsTable(request, root))
}
