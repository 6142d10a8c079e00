import { foldName } from '../../common/names'
import { isExact, toNumber } from '../../common/exact'
import type { Evaluation } from '../../engine/evaluation'
import { type TraitDots, type PaymentLayer, withMore } from '../../engine/trait-dots'
import { numberOf } from '../../engine/member-value'
import type { Value } from '../../rules/values/value'
import type { Character, Dots } from '../../engine/character'
import { withItems } from '../paths'

export function numberOr<Else = number>(value: Value | undefined, otherwise: Else): number | Else {
  return isExact(value) ? toNumber(value) : otherwise
}

/** The rating that creation gave. A start that is not known yet counts as 0. */
export function createdRating(traitDots: TraitDots): number {
  return numberOr(traitDots.start(), 0) + traitDots.creationDots()
}

/** The rating that creation gave, plus the dots bought in play. */
export function heldRating(traitDots: TraitDots): number {
  return createdRating(traitDots) + traitDots.playDots()
}

/** Adds dots to a layer, or takes them away. */
export function addDots(traitDots: TraitDots, { budget }: PaymentLayer, count: number): void {
  if (count !== 0) traitDots.split = withMore(traitDots.split, budget.folded, count)
}

export function moveDots(
  traitDots: TraitDots,
  from: PaymentLayer,
  to: PaymentLayer,
  count: number,
): void {
  if (count === 0) return
  const split = new Map(traitDots.split)
  split.set(from.budget.folded, traitDots.dotsFrom(from.budget) - count)
  traitDots.split = split.set(to.budget.folded, (split.get(to.budget.folded) ?? 0) + count)
}

/** Takes dots off the top: first any that no layer pays for, then from the last layer down. */
export function removeDots(traitDots: TraitDots, count: number): void {
  const layers = traitDots.creationLayers().map(({ budget }) => budget.folded)
  const strays = [...traitDots.split.keys()].filter((name) => !layers.includes(name))
  let left = count
  for (const name of [...strays, ...layers.toReversed()]) {
    const taken = Math.min(traitDots.split.get(name) ?? 0, left)
    if (taken > 0) traitDots.split = withMore(traitDots.split, name, -taken)
    left -= taken
  }
}

/** How many more dots fit under the layer's cap. The trait's cap is the same for every layer. */
export function roomIn(traitDots: TraitDots, layer: PaymentLayer): number {
  const cap = numberOr(numberOf(traitDots.place, layer.payment.cap, undefined), Infinity)
  const reached = numberOr(traitDots.start(), -Infinity) + traitDots.topOf(layer)
  return Math.max(0, Math.floor(cap - reached))
}

/** The creation dots that give this rating. Dots bought in play stay on top. */
export function dotsForRating(traitDots: TraitDots, rating: number): number {
  return Math.max(0, Math.round(rating - traitDots.playDots() - numberOr(traitDots.start(), 0)))
}

/** The evaluated character with the present dots of these traits stored in it. */
export function withDotsOf({ character, stored }: Evaluation, traits: TraitDots[]): Character {
  const changed = new Map<string, Dots | undefined>()
  for (const traitDots of traits) {
    const { place, trait } = traitDots
    const before = stored.dots.get(place.foldedPathOf(trait)) ?? {}
    const entries = spelledDots(traitDots, before)
    const isSame =
      entries.length === Object.keys(before).length &&
      entries.every(([name, count]) => before[name] === count)
    if (isSame) continue
    changed.set(place.pathOf(trait), entries.length > 0 ? Object.fromEntries(entries) : undefined)
  }
  return changed.size === 0 ? character : { ...character, dots: withItems(character.dots, changed) }
}

/** Dots by budget name: first as the book spells and orders them, then any other stored names. */
function spelledDots({ trait, split }: TraitDots, stored: Dots): [string, number][] {
  const left = new Map(split)
  const entries: [string, number][] = []
  const take = (name: string, folded: string): void => {
    const count = left.get(folded) ?? 0
    if (count > 0) entries.push([name, count])
    left.delete(folded)
  }
  for (const { budget } of trait.payments.map((payment) => payment.budget))
    if (budget) take(budget.name, budget.folded)
  for (const name of Object.keys(stored)) take(name, foldName(name))
  return entries
}
