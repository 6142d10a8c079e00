import type { Rules } from '../rules/model'
import { Evaluation, byFoldedPath } from '../rules/run/evaluation'
import { applies } from '../rules/run/member-value'
import type { Character } from './model'
import { slotsOf, withItem } from './paths'
import { isOnOffer } from './problems/answer-problems'

// Bringing back one answer can make another apply, and so on down a chain of questions.
const LONGEST_CHAIN = 10

/** Sets aside the answers and dots that no longer apply, and brings back those that do again. */
export function setAsideIdleWork(rules: Rules, character: Character): Character {
  let current = character
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    const next = sortOnce(new Evaluation(rules, current))
    if (next === current) break
    current = next
  }
  return current
}

function sortOnce(evaluation: Evaluation): Character {
  let { character } = evaluation
  for (const { place, member } of slotsOf(evaluation, 'choice', 'trait')) {
    // Idle text troubles no rule, so it stays where it is.
    if (!member.when || (member.kind === 'choice' && member.input === 'text')) continue
    const part = member.kind === 'choice' ? 'answers' : 'dots'
    const path = place.pathOf(member)
    const folded = place.foldedPathOf(member)
    const applying = applies(place, member)
    const inUse = evaluation.stored[part].get(folded)
    const kept = byFoldedPath<unknown>(evaluation.character.aside[part]).get(folded)
    const move = (used: unknown, aside: unknown): void => {
      character = {
        ...character,
        [part]: withItem<unknown>(character[part], path, used),
        aside: {
          ...character.aside,
          [part]: withItem<unknown>(character.aside[part], path, aside),
        },
      }
    }
    const answer = byFoldedPath(evaluation.character.aside.answers).get(folded)
    const fits =
      member.kind === 'trait' || (answer !== undefined && isOnOffer(place, member, answer))
    if (applying === false && inUse !== undefined) move(undefined, inUse)
    else if (applying === true && kept !== undefined)
      move(inUse ?? (fits ? kept : undefined), undefined)
  }
  return character
}
