import type { Budget } from '../../rules/model'
import type { Evaluation } from '../../rules/run/evaluation'
import type { Holding } from '../../rules/run/holding'
import { slotsOf } from '../paths'
import { type Draw, type Purse, type Want, overspend } from './allocate'
import { checkDistance } from './check-distance'
import { addDots, numberOr, roomIn } from './dot-moves'

const MOST_TRIALS = 2000
const ROUNDING = 1e-9

/**
 * Moves one dot of a budget from one trait to another for as long as that improves, in this
 * order: how far the checks are from passing, the cost, and the sum of the ratings.
 */
export function improve(
  evaluation: Evaluation,
  purses: Purse[],
  followers: Want[],
  keepRatings: () => void,
): void {
  const checks = slotsOf(evaluation, 'check').filter(
    ({ member }) =>
      member.verb === 'require' && !member.scope.inPlay && member.condition.reads.dots,
  )
  const budgets = slotsOf(evaluation, 'budget').filter(({ member }) => member.mode !== 'ledger')
  const moving = slotsOf(evaluation, 'trait').filter(({ member }) => member.start?.reads.dots)
  const sum = <Item>(items: Item[], measure: (item: Item) => number): number =>
    items.reduce((total, item) => total + measure(item), 0)
  const score = (purse: Purse): number[] => [
    overspend(purse),
    sum(checks, ({ place, member }) => checkDistance(place, member)),
    sum(budgets, ({ place, member }) => numberOr(place.account(member).exactSpending(), 0)),
    -sum(moving, ({ place, member }) => numberOr(place.holding(member).rating(), 0)),
  ]
  // Elsewhere the split cannot matter beyond its cost, which filling has already made low.
  const matters = (budget: Budget): boolean =>
    moving.some(({ member }) => member.start?.reads.budgets.has(budget)) ||
    checks.some(
      ({ place, member }) =>
        member.condition.reads.budgets.has(budget) && checkDistance(place, member) > 0,
    )

  let trials = 0
  const bestMove = (purse: Purse): (() => void) | undefined => {
    const takers = purse.draws.filter(
      (draw) => topLayer(draw) && roomIn(draw.holding, draw.layer) > 0,
    )
    if (takers.length === 0) return undefined
    let best: (() => void) | undefined
    let bestScore = score(purse)
    for (const giver of purse.draws
      .filter(({ holding, layer }) => holding.dotsIn(layer) > 0)
      .reverse()) {
      for (const taker of takers) {
        if (taker === giver || trials++ > MOST_TRIALS) continue
        const move = (): void => {
          swap(giver, taker)
          keepRatings()
        }
        const undo = remember([giver, taker, ...followers].map(({ holding }) => holding))
        move()
        const tried = score(purse)
        undo()
        if (isBetter(tried, bestScore)) [best, bestScore] = [move, tried]
      }
    }
    return best
  }

  for (const purse of purses.filter(({ budget }) => matters(budget))) {
    for (
      let move = bestMove(purse);
      move;
      move = matters(purse.budget) ? bestMove(purse) : undefined
    )
      move()
  }
}

/** The highest later layer in which the trait has a dot. */
function topLayer({ holding, layer }: Draw): Draw['layer'] | undefined {
  const hasDotsAbove = holding.dotsBelow(layer) + holding.dotsIn(layer) < holding.creationDots()
  return hasDotsAbove
    ? holding.creationLayers().findLast((each) => holding.dotsIn(each) > 0)
    : undefined
}

function swap(giver: Draw, taker: Draw): void {
  addDots(giver.holding, giver.layer, -1)
  addDots(giver.holding, giver.next, 1)
  addDots(taker.holding, topLayer(taker) ?? taker.last, -1)
  addDots(taker.holding, taker.layer, 1)
}

function remember(holdings: Holding[]): () => void {
  const saved = holdings.map((holding) => ({ holding, split: holding.split }))
  return () => {
    for (const { holding, split } of saved) holding.split = split
  }
}

function isBetter(score: number[], than: number[]): boolean {
  const gains = score.map((part, index) => (than[index] ?? 0) - part)
  return (gains.find((gain) => Math.abs(gain) > ROUNDING) ?? 0) > 0
}
