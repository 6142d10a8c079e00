import { foldName } from '../../common/names'
import { isExact, toNumber } from '../../common/exact'
import type { Evaluation } from '../../engine/evaluation'
import { type TraitDots, type PaymentLayer, withMore } from '../../engine/trait-dots'
import { numberOf } from '../../engine/member-value'
import type { Value } from '../../rules/values/value'
import type { Character, Dots } from '../../engine/character'
import { withItems } from '../paths'

export function numberOr(value: Value | undefined, otherwise: number): number {
  return isExact(value) ? toNumber(value) : otherwise
}

/** The rating that creation gave. A start that is not known yet counts as 0. */
export function createdRating(holding: TraitDots): number {
  return numberOr(holding.start(), 0) + holding.creationDots()
}

/** That, with what was bought in play. */
export function heldRating(holding: TraitDots): number {
  return createdRating(holding) + holding.playDots()
}

/** Adds dots to a layer, or takes them away. */
export function addDots(holding: TraitDots, { budget }: PaymentLayer, count: number): void {
  if (count !== 0) holding.split = withMore(holding.split, budget.folded, count)
}

export function moveDots(
  holding: TraitDots,
  from: PaymentLayer,
  to: PaymentLayer,
  count: number,
): void {
  if (count === 0) return
  const split = new Map(holding.split)
  split.set(from.budget.folded, holding.dotsFrom(from.budget) - count)
  holding.split = split.set(to.budget.folded, (split.get(to.budget.folded) ?? 0) + count)
}

/** Takes dots off the top: first any that no layer pays for, then from the last layer down. */
export function removeDots(holding: TraitDots, count: number): void {
  const layers = holding.creationLayers().map(({ budget }) => budget.folded)
  const strays = [...holding.split.keys()].filter((name) => !layers.includes(name))
  let left = count
  for (const name of [...strays, ...layers.toReversed()]) {
    const taken = Math.min(holding.split.get(name) ?? 0, left)
    if (taken > 0) holding.split = withMore(holding.split, name, -taken)
    left -= taken
  }
}

/** How many more dots fit under the layer's own cap. Past the trait's, no other layer would help. */
export function roomIn(holding: TraitDots, layer: PaymentLayer): number {
  const cap = numberOr(numberOf(holding.place, layer.payment.cap, undefined), Infinity)
  const reached = numberOr(holding.start(), -Infinity) + holding.topOf(layer)
  return Math.max(0, Math.floor(cap - reached))
}

/** The creation dots that give this rating. Dots bought in play stay on top. */
export function dotsForRating(holding: TraitDots, rating: number): number {
  return Math.max(0, Math.round(rating - holding.playDots() - numberOr(holding.start(), 0)))
}

/** The evaluated character with these holdings' dots as they now lie. */
export function withDotsOf({ character, stored }: Evaluation, holdings: TraitDots[]): Character {
  const changed = new Map<string, Dots | undefined>()
  for (const holding of holdings) {
    const { place, trait } = holding
    const before = stored.dots.get(place.foldedPathOf(trait)) ?? {}
    const entries = spelledDots(holding, before)
    const isSame =
      entries.length === Object.keys(before).length &&
      entries.every(([name, count]) => before[name] === count)
    if (isSame) continue
    changed.set(place.pathOf(trait), entries.length > 0 ? Object.fromEntries(entries) : undefined)
  }
  return changed.size === 0 ? character : { ...character, dots: withItems(character.dots, changed) }
}

/** Under the book's names for its budgets, in their order; and then under those that were stored. */
function spelledDots({ trait, split }: TraitDots, stored: Dots): [string, number][] {
  const left = new Map(split)
  const entries: [string, number][] = []
  const take = (name: string, folded: string): void => {
    const count = left.get(folded) ?? 0
    if (count > 0) entries.push([name, count])
    left.delete(folded)
  }
  for (const {
    budget: { budget },
  } of trait.payments)
    if (budget) take(budget.name, budget.folded)
  for (const name of Object.keys(stored)) take(name, foldName(name))
  return entries
}
