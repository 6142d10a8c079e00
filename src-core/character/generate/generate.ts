import { once } from '../../common/once'
import type { Rules } from '../../rules/model'
import { Evaluation } from '../../engine/evaluation'
import { followRenames } from '../follow-renames'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import { pay } from '../payment/pay'
import { findProblems } from '../problems/find-problems'
import { setAsideIdleWork } from '../set-aside'
import type { Problem } from '../sheet'
import { answerQuestions } from './answer-questions'
import { CharacterDraft } from './draft'
import { SeededRandom } from './random'
import { hasImpossibleCheck, rateFreeTraits, repairChecks, spendBudgets } from './spend'

export interface Generated {
  /** Legal if there are no problems, and otherwise the nearest that was found. */
  character: Character
  problems: Problem[]
}

const MOST_ATTEMPTS = 40
const MOST_ROUNDS = 8
const MOST_EFFORT = 2_000_000

/**
 * A random legal character; the same seed gives the same one. Given a `start`, it keeps every
 * answer, entry and rating there, and the defaults that the player has seen, and adds the rest.
 */
export function generateCharacter(rules: Rules, seed: number, start?: Character): Generated {
  const random = new SeededRandom(seed)
  const base = start ? followRenames(rules, start) : newCharacter(rules)
  // What was illegal already is the player's to mend, and no reason to try again.
  const givenProblems = once(() => openProblems(new Evaluation(rules, base)))
  const given = once(
    () =>
      new Set(
        givenProblems()
          .filter(isIllegal)
          .map(({ key }) => key),
      ),
  )
  const faults = ({ problems }: Generated): number =>
    problems.filter(({ key }) => !given().has(key)).length

  const isSpent = rules.effort.allow(MOST_EFFORT)
  let best: Generated | undefined
  for (let attempt = 0; attempt < MOST_ATTEMPTS && (!best || faults(best) > 0); attempt++) {
    const keepsDefaults = start ? attempt < MOST_ATTEMPTS / 2 : attempt % 4 === 3
    const draft = new CharacterDraft(rules, base, random, keepsDefaults, isSpent)
    answerQuestions(draft)
    if (best && hasImpossibleCheck(draft)) continue
    finish(draft)
    const evaluation = setAsideIdleWork(rules, draft.character)
    const tried = { character: evaluation.character, problems: openProblems(evaluation) }
    if (!best || faults(tried) < faults(best)) best = tried
    if (isSpent()) break
  }
  return best ?? { character: base, problems: givenProblems() }
}

function finish(draft: CharacterDraft): void {
  rateFreeTraits(draft)
  for (let round = 0; round < MOST_ROUNDS; round++) {
    const { dots, lists } = draft.character
    spendBudgets(draft)
    answerQuestions(draft)
    repairChecks(draft)
    const spent = draft.character
    if (spent.dots === dots && spent.lists === lists) return
    // The builder's own split may be cheaper, which frees points for another round.
    draft.character = pay(new Evaluation(draft.rules, spent))
  }
}

function openProblems(evaluation: Evaluation): Problem[] {
  return findProblems(evaluation).filter(
    ({ severity, waiver }) => severity !== 'advice' && waiver === undefined,
  )
}

function isIllegal({ severity, code }: Problem): boolean {
  return (severity === 'illegal' && code !== 'failed-check') || code === 'broken-rule'
}
