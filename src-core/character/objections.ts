import type { Rules } from '../rules/model'
import { Evaluation } from '../engine/evaluation'
import { withAnswer } from './answer'
import { followRenames } from './follow-renames'
import type { Answer, Character } from '../engine/character'
import { slotAt, slotsOf } from './paths'
import { checkProblems } from './problems/point-problems'

/** What the checks that read a question would say against one answer, such as a prerequisite that is lacking. */
export function objectionsTo(
  rules: Rules,
  stored: Character,
  path: string,
  answer: Answer,
): string[] {
  const character = followRenames(rules, stored)
  const slot = slotAt(new Evaluation(rules, character), path, 'choice')
  if (!slot) return []
  const trial = new Evaluation(rules, withAnswer(character, slot, answer))
  return slotsOf(trial, 'check')
    .filter(
      ({ place, member }) =>
        member.scope === slot.member.scope && place.foldedPath === slot.place.foldedPath,
    )
    .filter(
      ({ member }) =>
        member.scope.parent !== undefined || member.condition.reads.named.has(slot.member),
    )
    .flatMap(checkProblems)
    .filter(({ code }) => code === 'failed-check')
    .map(({ message }) => message)
}
