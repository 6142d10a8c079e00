import { creationChecks, membersOf } from '../../rules/member-index'
import type { Budget } from '../../rules/model'
import type { Evaluation } from '../../engine/evaluation'
import type { TraitDots } from '../../engine/trait-dots'
import { runningSum } from '../../engine/running-total'
import { slotsFor, slotsOf } from '../paths'
import { checkDistance } from './check-distance'
import { moveDots, numberOr, roomIn } from './dot-moves'
import { type BudgetDraw, type SharedBudget, overspend } from './shared-budgets'
import { type WantedRating, keepRatings } from './wants'

interface Swap {
  giver: BudgetDraw
  taker: BudgetDraw
}

const MOST_TRIALS = 2000
const ROUNDING = 1e-9

/**
 * Moves one dot of a budget from one trait to another for as long as that improves, in this
 * order: how far the checks are from passing, the cost, and the sum of the ratings.
 */
export function improve(
  evaluation: Evaluation,
  purses: SharedBudget[],
  followers: WantedRating[],
): void {
  const checks = slotsFor(
    evaluation,
    creationChecks(evaluation.rules).filter(({ condition }) => condition.reads.dots),
  )
  const moving = slotsFor(
    evaluation,
    membersOf(evaluation.rules, 'trait').filter(({ start }) => start?.reads.dots),
  )
  const budgets = slotsOf(evaluation, 'budget').filter(({ member }) => member.mode !== 'ledger')
  const aims = [
    runningSum(checks, checkDistance),
    runningSum(budgets, ({ place, member }) => numberOr(place.account(member).exactSpending(), 0)),
    runningSum(moving, ({ place, member }) => -numberOr(place.holding(member).rating(), 0)),
  ]
  // Elsewhere the split cannot matter beyond its cost, which filling has already made low.
  const matters = (budget: Budget): boolean =>
    moving.some(({ member }) => member.start?.reads.budgets.has(budget)) ||
    checks.some(
      (slot) => slot.member.condition.reads.budgets.has(budget) && checkDistance(slot) > 0,
    )

  let trials = 0
  const bestSwap = (purse: SharedBudget): Swap | undefined => {
    const takers = purse.draws.filter(
      (draw) => topLayer(draw) && roomIn(draw.holding, draw.layer) > 0,
    )
    if (takers.length === 0) return undefined
    const measures = [(): number => overspend(purse), ...aims]
    const score = (): number[] => measures.map((measure) => measure())
    let best: Swap | undefined
    let bestScore = score()
    const givers = purse.draws.filter(({ holding, layer }) => holding.dotsIn(layer) > 0)
    for (const giver of givers.reverse()) {
      if (trials > MOST_TRIALS) break
      const undoGiving = remember([giver])
      give(giver)
      for (const taker of takers) {
        if (taker === giver || trials++ > MOST_TRIALS) continue
        const undoTaking = remember([taker, ...followers])
        take(taker, followers)
        if (isBetter(measures, bestScore)) [best, bestScore] = [{ giver, taker }, score()]
        undoTaking()
      }
      undoGiving()
    }
    return best
  }

  for (const purse of purses.filter(({ budget }) => matters(budget))) {
    for (
      let swap = bestSwap(purse);
      swap;
      swap = matters(purse.budget) ? bestSwap(purse) : undefined
    ) {
      give(swap.giver)
      take(swap.taker, followers)
    }
  }
}

/** The highest later layer in which the trait has a dot. */
function topLayer({ holding, layer }: BudgetDraw): BudgetDraw['layer'] | undefined {
  const hasDotsAbove = holding.topOf(layer) < holding.creationDots()
  return hasDotsAbove
    ? holding.creationLayers().findLast((each) => holding.dotsIn(each) > 0)
    : undefined
}

function give({ holding, layer, next }: BudgetDraw): void {
  moveDots(holding, layer, next, 1)
}

function take(taker: BudgetDraw, followers: WantedRating[]): void {
  moveDots(taker.holding, topLayer(taker) ?? taker.last, taker.layer, 1)
  keepRatings(followers)
}

/** Gives a way to put these traits' dots back where they now lie. */
function remember(traits: { holding: TraitDots }[]): () => void {
  const saved = traits.map(({ holding }) => ({ holding, split: holding.split }))
  return () => {
    for (const { holding, split } of saved) holding.split = split
  }
}

/** A later measure is taken only when the earlier ones tie. */
function isBetter(measures: (() => number)[], than: number[]): boolean {
  for (const [index, measure] of measures.entries()) {
    const gain = (than[index] ?? 0) - measure()
    if (Math.abs(gain) > ROUNDING) return gain > 0
  }
  return false
}
