import { valueFormulas } from '../../rules/formula'
import type { Choice, Rules } from '../../rules/model'
import { answerFor, optionsOf } from '../../engine/answers'
import { Evaluation } from '../../engine/evaluation'
import type { RowInstance } from '../../engine/row-instance'
import { Unknown } from '../../rules/values/value'
import { withAnswer } from '../answer'
import type { Answer, Character } from '../../engine/character'
import type { Slot } from '../paths'

const MOST_CASES = 400

/**
 * True if `isSettled` says yes however the open questions are answered. Where it says no, it is
 * asked again for each answer to a question that it read; so only those are ever enumerated.
 */
export function inEveryCase(
  rules: Rules,
  start: Character,
  isDecided: (evaluation: Evaluation) => boolean,
): boolean {
  let cases = 0
  const visit = (character: Character, defaulted: string[]): boolean => {
    if (++cases > MOST_CASES) return false
    const open: Slot<Choice>[] = []
    const leavesOpen = (place: RowInstance, member: Choice): boolean => {
      if (member.verb === 'ruling' || defaulted.includes(place.foldedPathOf(member))) return false
      open.push({ place, member })
      return true
    }
    if (isDecided(new Evaluation(rules, character, { leavesOpen }))) return true
    const branch = firstBranch(open)
    if (!branch) return false
    const { slot, answers } = branch
    const path = slot.place.foldedPathOf(slot.member)
    return answers.every((answer) =>
      visit(
        withAnswer(character, slot, answer),
        answer === undefined ? [...defaulted, path] : defaulted,
      ),
    )
  }
  return visit(start, [])
}

/** An open question with few enough answers to try. Reading its options may open others. */
function firstBranch(
  open: Slot<Choice>[],
): { slot: Slot<Choice>; answers: (Answer | undefined)[] } | undefined {
  for (const slot of open) {
    const { place, member } = slot
    const { input } = member
    const isFixed = valueFormulas(member).every(({ reads }) => !reads.dots && !reads.entries)
    if (input === 'text' || input === 'number' || !isFixed || member.scope.inList) continue
    const options = input === 'tick' ? [true, false] : optionsOf(place, member)
    if (options instanceof Unknown) continue
    return {
      slot,
      answers: [...new Set(options.map(answerFor)), ...(member.default ? [undefined] : [])],
    }
  }
  return undefined
}
