import type { Evaluation } from '../../engine/evaluation'
import { addDots, dotsForRating, moveDots, numberOr, removeDots, roomIn } from './dot-moves'
import { improve } from './improve'
import { type BudgetDraw, type SharedBudget, overspend, pursesOf } from './shared-budgets'
import { type WantedRating, keepRatings } from './wants'

/**
 * Forgets the old split and works out what pays for each wanted dot. The result depends on the
 * ratings, and not on the order in which they were reached.
 */
export function allocate(evaluation: Evaluation, wants: WantedRating[]): void {
  // With every dot in its last layer the ratings already hold, so prices that read them are right.
  for (const { holding, rating } of wants) {
    const last = holding.creationLayers().at(-1)
    const dots = dotsForRating(holding, rating)
    removeDots(holding, Infinity)
    if (last) addDots(holding, last, dots)
  }
  const followers = wants
    .filter(({ holding }) => holding.trait.start?.reads.dots)
    .sort((a, b) => startHeight(a) - startHeight(b))
  const purses = pursesOf(wants.map(({ holding }) => holding))
  for (const purse of purses) {
    keepRatings(followers)
    fill(purse)
  }
  keepRatings(followers)
  if (purses.length > 0) improve(evaluation, purses, followers)
}

function fill(purse: SharedBudget): void {
  for (const { holding, layer, last } of purse.draws) {
    const dots = Math.min(holding.dotsIn(last), roomIn(holding, layer))
    moveDots(holding, last, layer, dots)
  }
  while (overspend(purse) > 0) {
    let cheapest: BudgetDraw | undefined
    let lowest = Infinity
    for (const draw of purse.draws.filter(({ holding, layer }) => holding.dotsIn(layer) > 0)) {
      const rate = exchangeRate(draw)
      // On a tie the last row gives way.
      if (rate <= lowest) [cheapest, lowest] = [draw, rate]
    }
    if (!cheapest) return
    moveDots(cheapest.holding, cheapest.layer, cheapest.last, 1)
  }
}

/** What the top dot would cost in the next layer, for each point that it frees in this one. */
function exchangeRate({ holding, layer, next }: BudgetDraw): number {
  const height = holding.topOf(layer)
  const freed = numberOr(holding.priceOf(layer, height), 1)
  const cap = next.payment.cap && holding.place.evaluate(next.payment.cap)
  const fits = numberOr(holding.start(), 0) + height <= numberOr(cap, Infinity)
  if (freed <= 0) return Infinity
  return fits ? numberOr(holding.priceOf(next, height), 1) / freed : Number.MAX_VALUE
}

function startHeight({ holding }: WantedRating): number {
  return holding.trait.start?.reads.height ?? 0
}
