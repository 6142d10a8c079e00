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
    if (clicked) rateByHand(clicked.traitDots, clicked.rating)
    return withDotsOf(evaluation, clicked ? [clicked.traitDots] : [])
  }
  const wants = slotsOf(evaluation, 'trait')
    .map(({ place, member }) => place.dotsOf(member))
    .flatMap((traitDots) => (traitDots === clicked?.traitDots ? clicked : currentRating(traitDots)))
    .filter(({ traitDots }) => traitDots.creationLayers().length > 0)
  allocate(evaluation, wants)
  const traits = wants.map(({ traitDots }) => traitDots)
  return withDotsOf(evaluation, traits)
}

/** The rating to keep: 1 for a list entry, and the present one for a trait that has dots. */
function currentRating(traitDots: TraitDots): WantedRating | [] {
  if (traitDots.trait.role === 'entry') return { traitDots, rating: 1 }
  return traitDots.creationDots() > 0 ? { traitDots, rating: heldRating(traitDots) } : []
}

function hasBrokenPayments({ rules }: Evaluation): boolean {
  return (
    lostRuleProblems(rules).length > 0 ||
    rules.members.some(
      (member) => member.kind === 'trait' && member.payments.some(({ budget }) => budget.fault),
    )
  )
}
