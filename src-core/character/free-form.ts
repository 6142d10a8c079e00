import type { Rules } from '../rules/model'
import { Evaluation } from '../engine/evaluation'
import type { TraitDots } from '../engine/trait-dots'
import type { Character } from '../engine/character'
import { slotsOf, withItem } from './paths'
import { heldRating, numberOr } from './payment/dot-moves'

/** The kind of a free-form character that no `quick` block made. */
export const FREE_FORM = 'Free-form'

/** A typed 0 is stored too, since a trait with nothing stored is still to be asked for. */
export function withTypedRating(
  character: Character,
  { place, trait }: TraitDots,
  rating: number,
): Character {
  const dots = { [place.evaluation.rules.nothing.name]: Math.max(0, Math.round(rating)) }
  return { ...character, dots: withItem(character.dots, place.pathOf(trait), dots) }
}

export function madeFreeForm(rules: Rules, character: Character): Character {
  if (character.freeForm !== undefined) return character
  const ledger = character.ledger.filter(({ trait }) => trait === undefined)
  return slotsOf(new Evaluation(rules, character), 'trait').reduce<Character>(
    (made, { place, member }) => {
      const traitDots = place.dotsOf(member)
      const rating = heldRating(traitDots)
      const isKnown = numberOr(traitDots.start(), -1) >= 0 || rating > 0
      return isKnown ? withTypedRating(made, traitDots, rating) : made
    },
    { ...character, freeForm: FREE_FORM, ledger, laterEntries: [] },
  )
}
