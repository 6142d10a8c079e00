import { foldName } from '../../common/names'
import { add, compare, isExact } from '../../common/exact'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { isRow } from '../../engine/row-instance'
import { addDots, dotsForRating, numberOr, removeDots, roomIn } from './dot-moves'

/** Changes only this trait. A new dot goes to the first budget that has room and points for it. */
export function rateByHand(holding: TraitDots, rating: number): void {
  const change = dotsForRating(holding, rating) - holding.creationDots()
  if (change < 0) removeDots(holding, -change)
  for (let dot = 0; dot < change; dot++) {
    const layers = holding.creationLayers()
    const layer =
      layers.find((each) => roomIn(holding, each) > 0 && canAfford(holding, each)) ?? layers.at(-1)
    if (layer) addDots(holding, layer, 1)
  }
}

/** Moves the dot that gives the rating `dot` to the budget with this name. */
export function payDotWith(holding: TraitDots, dot: number, budgetName: string): void {
  const layers = holding.creationLayers()
  const height = dot - numberOr(holding.start(), 0)
  const to = layers.find(({ budget }) => budget.folded === foldName(budgetName))
  const from = layers.find((layer) => height <= holding.topOf(layer))
  const isUnpaidEntry = holding.trait.role === 'entry' && holding.creationDots() === 0
  if (!to || height < 1 || (height > holding.creationDots() && !isUnpaidEntry)) return
  if (from) addDots(holding, from, -1)
  else removeDots(holding, 1)
  addDots(holding, to, 1)
}

export function canAfford(holding: TraitDots, layer: PaymentLayer): boolean {
  const { owner, budget } = layer
  if (!isRow(owner)) return true
  const price = holding.priceOf(layer, holding.topOf(layer) + 1)
  const [spent, size] = [owner.account(budget).exactSpending(), owner.read(budget)]
  const total = [spent, price].filter(isExact).reduce(add, 0)
  return !isExact(size) || compare(total, size) <= 0
}
