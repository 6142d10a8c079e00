import { once } from '../common/once'
import type { Rules } from '../rules/model'
import { Evaluation, type EvaluationOptions } from '../engine/evaluation'
import { applies } from '../engine/member-value'
import { answerField, budgetField } from './fields/leaf-fields'
import { sheetSections } from './fields/sheet-sections'
import { ledgerLines } from './fields/ledger-lines'
import { playFields, stepsOf } from './fields/steps'
import { followRenames } from './follow-renames'
import type { Character } from '../engine/character'
import { slotsOf } from './paths'
import { plainValues } from './plain-values'
import { findPlayProblems, findProblems, statusOf } from './problems/find-problems'
import type { Sheet } from './sheet'

/** Checks a character as it is stored: deriving never moves a dot. */
export function deriveSheet(
  rules: Rules,
  character: Character,
  setting?: EvaluationOptions,
): Sheet {
  const evaluation = new Evaluation(rules, followRenames(rules, character), setting)
  const hasPlayed = character.finished === true || character.ledger.length > 0
  // The builder, the printer, the table and the command line each read only some of these.
  const problems = once(() => findProblems(evaluation))
  const budgets = once(() =>
    slotsOf(evaluation, 'budget')
      .filter(({ place, member }) => !member.scope.inPlay && applies(place, member) === true)
      .filter(({ member }) => !evaluation.isFreeForm && (member.mode !== 'ledger' || hasPlayed))
      .map(({ place, member }) => budgetField(place, member)),
  )
  const steps = once(() => stepsOf(evaluation))
  const sections = once(() => sheetSections(evaluation))
  const values = once(() => plainValues(evaluation))
  const play = once(() => playFields(evaluation))
  const playProblems = once(() => findPlayProblems(evaluation))
  return {
    get status(): Sheet['status'] {
      return statusOf(problems())
    },
    get problems(): Sheet['problems'] {
      return problems()
    },
    get budgets(): Sheet['budgets'] {
      return budgets()
    },
    rulings: slotsOf(evaluation, 'choice')
      .filter(({ member }) => member.verb === 'ruling')
      .map(({ place, member }) => answerField(place, member)),
    get playProblems(): Sheet['playProblems'] {
      return playProblems()
    },
    ledger: ledgerLines(evaluation),
    canAdvance:
      !evaluation.isFreeForm &&
      rules.members.some((each) => each.kind === 'budget' && each.mode === 'ledger'),
    get play(): Sheet['play'] {
      return play()
    },
    get steps(): Sheet['steps'] {
      return steps()
    },
    get sections(): Sheet['sections'] {
      return sections()
    },
    get values(): Sheet['values'] {
      return values()
    },
  }
}
