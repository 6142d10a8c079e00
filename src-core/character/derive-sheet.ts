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
  const problems = once(() => findProblems(evaluation))
  const eager = {
    rulings: slotsOf(evaluation, 'choice')
      .filter(({ member }) => member.verb === 'ruling')
      .map(({ place, member }) => answerField(place, member)),
    ledger: ledgerLines(evaluation),
    canAdvance:
      !evaluation.isFreeForm &&
      rules.members.some((each) => each.kind === 'budget' && each.mode === 'ledger'),
  }
  // The builder, the printer, the table and the command line each read only some of these.
  return withLazyFields(eager, {
    status: () => statusOf(problems()),
    problems,
    budgets: () =>
      slotsOf(evaluation, 'budget')
        .filter(({ place, member }) => !member.scope.inPlay && applies(place, member) === true)
        .filter(({ member }) => !evaluation.isFreeForm && (member.mode !== 'ledger' || hasPlayed))
        .map(({ place, member }) => budgetField(place, member)),
    playProblems: () => findPlayProblems(evaluation),
    play: () => playFields(evaluation),
    steps: () => stepsOf(evaluation),
    sections: () => sheetSections(evaluation),
    values: () => plainValues(evaluation),
  })
}

/** Adds fields that are each worked out when first read. */
function withLazyFields<Base, Lazy>(
  base: Base,
  fields: { [Key in keyof Lazy]: () => Lazy[Key] },
): Base & Lazy {
  for (const key in fields) {
    Object.defineProperty(base, key, { get: once(fields[key]), enumerable: true })
  }
  return base as Base & Lazy
}
