import { membersOf } from '../rules/member-index'
import type { Rules } from '../rules/model'
import { Evaluation, byFoldedPath } from '../engine/evaluation'
import { applies } from '../engine/member-value'
import type { Character } from '../engine/character'
import { slotsFor, withItem } from './paths'
import { isOnOffer } from './problems/answer-problems'

// Bringing back one answer can make another apply, and so on down a chain of questions.
const LONGEST_CHAIN = 10

/**
 * Sets aside the answers and dots that no longer apply, and brings back those that do again. It
 * gives the character evaluated, since that is what every caller needs next.
 */
export function setAsideIdleWork(rules: Rules, character: Character): Evaluation {
  let evaluation = new Evaluation(rules, character)
  for (let round = 0; round < LONGEST_CHAIN; round++) {
    const next = setAsideOnce(evaluation)
    if (next === evaluation.character) break
    evaluation = new Evaluation(rules, next)
  }
  return evaluation
}

function setAsideOnce(evaluation: Evaluation): Character {
  let { character } = evaluation
  // Text that no longer applies is never a problem, so it is not set aside.
  const mayBeIdle = membersOf(evaluation.rules, 'choice', 'trait').filter(
    (member) => member.when && !(member.kind === 'choice' && member.input === 'text'),
  )
  for (const { place, member } of slotsFor(evaluation, mayBeIdle)) {
    const part = member.kind === 'choice' ? 'answers' : 'dots'
    const path = place.pathOf(member)
    const folded = place.foldedPathOf(member)
    const inUse = evaluation.stored[part].get(folded)
    const kept = byFoldedPath<unknown>(evaluation.character.aside[part]).get(folded)
    if (inUse === undefined && kept === undefined) continue
    const applying = applies(place, member)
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
