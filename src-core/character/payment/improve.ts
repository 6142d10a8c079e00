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
  sharedBudgets: SharedBudget[],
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
  const goals = [
    runningSum(checks, checkDistance),
    runningSum(budgets, ({ place, member }) => numberOr(place.account(member).exactSpending(), 0)),
    runningSum(moving, ({ place, member }) => -numberOr(place.dotsOf(member).rating(), 0)),
  ]
  // Only a budget that a start or a failing check reads is worth a search. `fill` did the rest.
  const matters = (budget: Budget): boolean =>
    moving.some(({ member }) => member.start?.reads.budgets.has(budget)) ||
    checks.some(
      (slot) => slot.member.condition.reads.budgets.has(budget) && checkDistance(slot) > 0,
    )

  let trials = 0
  const bestSwap = (shared: SharedBudget): Swap | undefined => {
    const takers = shared.draws.filter(
      (draw) => topLayer(draw) && roomIn(draw.traitDots, draw.layer) > 0,
    )
    if (takers.length === 0) return undefined
    const measures = [(): number => overspend(shared), ...goals]
    const score = (): number[] => measures.map((measure) => measure())
    let best: Swap | undefined
    let bestScore = score()
    const givers = shared.draws.filter(({ traitDots, layer }) => traitDots.dotsIn(layer) > 0)
    for (const giver of givers.reverse()) {
      if (trials > MOST_TRIALS) break
      const undoGiving = saveDots([giver])
      give(giver)
      for (const taker of takers) {
        if (taker === giver || trials++ > MOST_TRIALS) continue
        const undoTaking = saveDots([taker, ...followers])
        take(taker, followers)
        if (isBetter(measures, bestScore)) [best, bestScore] = [{ giver, taker }, score()]
        undoTaking()
      }
      undoGiving()
    }
    return best
  }

  for (const shared of sharedBudgets.filter(({ budget }) => matters(budget))) {
    let swap = bestSwap(shared)
    while (swap) {
      give(swap.giver)
      take(swap.taker, followers)
      swap = matters(shared.budget) ? bestSwap(shared) : undefined
    }
  }
}

/** The highest later layer in which the trait has a dot. */
function topLayer({ traitDots, layer }: BudgetDraw): BudgetDraw['layer'] | undefined {
  const hasDotsAbove = traitDots.topOf(layer) < traitDots.creationDots()
  return hasDotsAbove
    ? traitDots.creationLayers().findLast((each) => traitDots.dotsIn(each) > 0)
    : undefined
}

function give({ traitDots, layer, next }: BudgetDraw): void {
  moveDots(traitDots, layer, next, 1)
}

function take(taker: BudgetDraw, followers: WantedRating[]): void {
  moveDots(taker.traitDots, topLayer(taker) ?? taker.last, taker.layer, 1)
  keepRatings(followers)
}

/** Returns a function that restores these traits' present dots. */
function saveDots(traits: { traitDots: TraitDots }[]): () => void {
  const saved = traits.map(({ traitDots }) => ({ traitDots, split: traitDots.split }))
  return () => {
    for (const { traitDots, split } of saved) traitDots.split = split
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
