import { foldName } from '../../common/names'
import { add, compare, isExact } from '../../common/exact'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { isRow } from '../../engine/row-instance'
import { addDots, dotsForRating, numberOr, removeDots, roomIn } from './dot-moves'

/** Changes only this trait. A new dot goes to the first budget that has room and points for it. */
export function rateByHand(traitDots: TraitDots, rating: number): void {
  const change = dotsForRating(traitDots, rating) - traitDots.creationDots()
  if (change < 0) removeDots(traitDots, -change)
  for (let dot = 0; dot < change; dot++) {
    const layers = traitDots.creationLayers()
    const layer =
      layers.find((each) => roomIn(traitDots, each) > 0 && canAfford(traitDots, each)) ??
      layers.at(-1)
    if (layer) addDots(traitDots, layer, 1)
  }
}

/** Moves the dot that gives the rating `dot` to the budget with this name. */
export function payDotWith(traitDots: TraitDots, dot: number, budgetName: string): void {
  const layers = traitDots.creationLayers()
  const height = dot - numberOr(traitDots.start(), 0)
  const to = layers.find(({ budget }) => budget.folded === foldName(budgetName))
  const from = layers.find((layer) => height <= traitDots.topOf(layer))
  const isUnpaidEntry = traitDots.trait.role === 'entry' && traitDots.creationDots() === 0
  if (!to || height < 1 || (height > traitDots.creationDots() && !isUnpaidEntry)) return
  if (from) addDots(traitDots, from, -1)
  else removeDots(traitDots, 1)
  addDots(traitDots, to, 1)
}

export function canAfford(traitDots: TraitDots, layer: PaymentLayer): boolean {
  const { owner, budget } = layer
  if (!isRow(owner)) return true
  const price = traitDots.priceOf(layer, traitDots.topOf(layer) + 1)
  const [spent, size] = [owner.account(budget).exactSpending(), owner.read(budget)]
  const total = [spent, price].filter(isExact).reduce(add, 0)
  return !isExact(size) || compare(total, size) <= 0
}
