import type { Evaluation } from '../../engine/evaluation'
import { addDots, dotsForRating, moveDots, numberOr, removeDots, roomIn } from './dot-moves'
import { improve } from './improve'
import { type BudgetDraw, type SharedBudget, overspend, sharedBudgetsOf } from './shared-budgets'
import { type WantedRating, keepRatings } from './wants'

/**
 * Forgets the old split and works out what pays for each wanted dot. The result depends on the
 * ratings, and not on the order in which they were reached.
 */
export function allocate(evaluation: Evaluation, wants: WantedRating[]): void {
  // With every dot in its last layer the ratings already hold, so prices that read them are right.
  for (const { traitDots, rating } of wants) {
    const last = traitDots.creationLayers().at(-1)
    const dots = dotsForRating(traitDots, rating)
    removeDots(traitDots, Infinity)
    if (last) addDots(traitDots, last, dots)
  }
  const followers = wants
    .filter(({ traitDots }) => traitDots.trait.start?.reads.dots)
    .sort((a, b) => startHeight(a) - startHeight(b))
  const sharedBudgets = sharedBudgetsOf(wants.map(({ traitDots }) => traitDots))
  for (const shared of sharedBudgets) {
    keepRatings(followers)
    fill(shared)
  }
  keepRatings(followers)
  if (sharedBudgets.length > 0) improve(evaluation, sharedBudgets, followers)
}

function fill(shared: SharedBudget): void {
  for (const { traitDots, layer, last } of shared.draws) {
    const dots = Math.min(traitDots.dotsIn(last), roomIn(traitDots, layer))
    moveDots(traitDots, last, layer, dots)
  }
  while (overspend(shared) > 0) {
    let cheapest: BudgetDraw | undefined
    let lowest = Infinity
    for (const draw of shared.draws.filter(({ traitDots, layer }) => traitDots.dotsIn(layer) > 0)) {
      const rate = exchangeRate(draw)
      // On a tie, the dot is taken from the last row.
      if (rate <= lowest) [cheapest, lowest] = [draw, rate]
    }
    if (!cheapest) return
    moveDots(cheapest.traitDots, cheapest.layer, cheapest.last, 1)
  }
}

/** What the top dot would cost in the next layer, for each point that it frees in this one. */
function exchangeRate({ traitDots, layer, next }: BudgetDraw): number {
  const height = traitDots.topOf(layer)
  const freed = numberOr(traitDots.priceOf(layer, height), 1)
  const cap = next.payment.cap && traitDots.place.evaluate(next.payment.cap)
  const fits = numberOr(traitDots.start(), 0) + height <= numberOr(cap, Infinity)
  if (freed <= 0) return Infinity
  return fits ? numberOr(traitDots.priceOf(next, height), 1) / freed : Number.MAX_VALUE
}

function startHeight({ traitDots }: WantedRating): number {
  return traitDots.trait.start?.reads.height ?? 0
}
