import { type Exact, compare } from '../../common/exact'
import type { KnownValue } from './value'
import type { Pool, PoolParts } from '../play-model'

/** A pool that has been thrown. As a number it is its first score. */
export class Rolled {
  constructor(
    readonly parts: PoolParts,
    readonly size: number,
    /** The answers to the pool's `ask` lines. */
    readonly given: KnownValue[],
    readonly scores: Exact[],
  ) {}
}

/** Below 0 when the left roll loses. A roll that was never made scores nothing. */
export function orderOf(
  { parts }: Pool,
  left: KnownValue = null,
  right: KnownValue = null,
): number {
  const score = (roll: KnownValue, index: number): Exact =>
    roll instanceof Rolled ? (roll.scores[index] ?? 0) : 0
  for (const index of parts?.compare ?? []) {
    const order = compare(score(left, index), score(right, index))
    if (order !== 0) return Math.sign(order)
  }
  return 0
}
