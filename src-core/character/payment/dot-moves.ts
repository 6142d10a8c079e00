import { foldName } from '../../names'
import { isExact, toNumber } from '../../rules/exact'
import type { Evaluation } from '../../rules/run/evaluation'
import type { Holding, Layer } from '../../rules/run/holding'
import { numberOf } from '../../rules/run/member-value'
import type { Value } from '../../rules/run/value'
import type { Character } from '../model'
import { withItem } from '../paths'

export function numberOr(value: Value | undefined, otherwise: number): number {
  return isExact(value) ? toNumber(value) : otherwise
}

/** Adds dots to a layer, or takes them away. */
export function addDots(holding: Holding, { budget }: Layer, count: number): void {
  if (count === 0) return
  holding.dots.set(budget.folded, (holding.dots.get(budget.folded) ?? 0) + count)
  holding.place.evaluation.dotsMoved()
}

/** Takes dots off the top: first any that no layer pays for, then from the last layer down. */
export function removeDots(holding: Holding, count: number): void {
  const layers = holding.creationLayers().map(({ budget }) => budget.folded)
  const strays = [...holding.dots.keys()].filter((name) => !layers.includes(name))
  let left = count
  for (const name of [...strays, ...layers.toReversed()]) {
    const held = holding.dots.get(name) ?? 0
    const taken = Math.min(held, left)
    holding.dots.set(name, held - taken)
    left -= taken
  }
  holding.place.evaluation.dotsMoved()
}

/** How many more dots fit under the layer's own cap. Past the trait's, no other layer would help. */
export function roomIn(holding: Holding, layer: Layer): number {
  const cap = numberOr(numberOf(holding.place, layer.payment.cap, undefined), Infinity)
  const reached =
    numberOr(holding.start(), -Infinity) + holding.dotsBelow(layer) + holding.dotsIn(layer)
  return Math.max(0, Math.floor(cap - reached))
}

/** The creation dots that give this rating. Dots bought in play stay on top. */
export function dotsForRating(holding: Holding, rating: number): number {
  return Math.max(0, Math.round(rating - holding.playDots() - numberOr(holding.start(), 0)))
}

/** The evaluated character with these holdings' dots as they now lie. */
export function withDotsOf({ character, stored }: Evaluation, holdings: Holding[]): Character {
  let { dots } = character
  for (const holding of holdings) {
    const { place, trait } = holding
    const before = stored.dots.get(place.foldedPathOf(trait)) ?? {}
    const names = [
      ...trait.payments.flatMap(({ budget }) => budget.budget?.name ?? []),
      ...Object.keys(before),
    ]
    const spelled = new Map(names.toReversed().map((name) => [foldName(name), name]))
    const entries = [...new Set(names.map(foldName))]
      .map((folded) => [spelled.get(folded) ?? folded, holding.dots.get(folded) ?? 0] as const)
      .filter(([, count]) => count > 0)
    const isSame =
      entries.length === Object.keys(before).length &&
      entries.every(([name, count]) => before[name] === count)
    if (!isSame) {
      dots = withItem(
        dots,
        place.pathOf(trait),
        entries.length > 0 ? Object.fromEntries(entries) : undefined,
      )
    }
  }
  return dots === character.dots ? character : { ...character, dots }
}
