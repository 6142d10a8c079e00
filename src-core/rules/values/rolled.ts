import { type Exact, compare } from '../../common/exact'
import type { Formula } from '../formula'
import type { Place } from '../../engine/row-instance'
import type { Known, Value } from './value'
import type { Pool, PoolParts } from '../play-model'

/** A pool that has been thrown. As a number it is its first score. */
export class Rolled {
  constructor(
    readonly parts: PoolParts,
    readonly size: number,
    /** The answers to the pool's `ask` lines. */
    readonly given: Known[],
    readonly scores: Exact[],
  ) {}

  /** Works out one of the pool's formulas for this roll. */
  evaluate(formula: Formula, place: Place): Value {
    const { locals } = place.evaluation
    const { size, asks, scores, outcomes } = this.parts
    locals.set(size, this.size)
    asks.forEach(({ local }, index) => locals.set(local, this.given[index] ?? null))
    scores.forEach(({ local }, index) => locals.set(local, this.scores[index] ?? 0))
    // A `let` line may read those above it.
    const above = outcomes.slice(
      0,
      Math.max(
        0,
        outcomes.findIndex(({ value }) => value === formula),
      ),
    )
    for (const { local, value } of above) locals.set(local, place.evaluate(value))
    return place.evaluate(formula)
  }
}

/** Below 0 when the left roll loses. A roll that was never made scores nothing. */
export function orderOf({ parts }: Pool, left: Known = null, right: Known = null): number {
  const score = (roll: Known, index: number): Exact =>
    roll instanceof Rolled ? (roll.scores[index] ?? 0) : 0
  for (const index of parts?.compare ?? []) {
    const order = compare(score(left, index), score(right, index))
    if (order !== 0) return Math.sign(order)
  }
  return 0
}
