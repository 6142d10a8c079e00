import type { Evaluation } from '../../engine/evaluation'
import type { TraitDots } from '../../engine/trait-dots'
import type { Character } from '../../engine/character'
import { slotsOf } from '../paths'
import { lostRuleProblems } from '../problems/find-problems'
import { allocate } from './allocate'
import { rateByHand } from './by-hand'
import { heldRating, withDotsOf } from './dot-moves'
import type { WantedRating } from './wants'

/** The character with every dot paid for: by hand only the clicked trait changes. */
export function pay(evaluation: Evaluation, clicked?: WantedRating): Character {
  const { character, isFreeForm } = evaluation
  if (isFreeForm || character.finished) return character
  // A broken rule may be a layer or a limit, and a fresh split would then undo the player's work.
  if (character.payByHand || hasBrokenPayments(evaluation)) {
    if (clicked) rateByHand(clicked.holding, clicked.rating)
    return withDotsOf(evaluation, clicked ? [clicked.holding] : [])
  }
  const wants = slotsOf(evaluation, 'trait')
    .map(({ place, member }) => place.holding(member))
    .flatMap((holding) => (holding === clicked?.holding ? clicked : standingWant(holding)))
    .filter(({ holding }) => holding.creationLayers().length > 0)
  allocate(evaluation, wants)
  return withDotsOf(
    evaluation,
    wants.map(({ holding }) => holding),
  )
}

/** An entry wants to be bought, and a trait that holds dots wants its rating. */
function standingWant(holding: TraitDots): WantedRating | [] {
  if (holding.trait.role === 'entry') return { holding, rating: 1 }
  return holding.creationDots() > 0 ? { holding, rating: heldRating(holding) } : []
}

function hasBrokenPayments({ rules }: Evaluation): boolean {
  return (
    lostRuleProblems(rules).length > 0 ||
    rules.members.some(
      (member) => member.kind === 'trait' && member.payments.some(({ budget }) => budget.fault),
    )
  )
}
