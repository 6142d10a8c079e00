import type { Formula } from '../rules/formula'
import type { Rolled } from '../rules/values/rolled'
import type { Value } from '../rules/values/value'
import type { RowInstance } from './row-instance'

/** Works out one of the pool's formulas for a roll. */
export function evaluateForRoll(roll: Rolled, formula: Formula, place: RowInstance): Value {
  const { locals } = place.evaluation
  const { size, asks, scores, outcomes } = roll.parts
  locals.set(size, roll.size)
  asks.forEach(({ local }, index) => locals.set(local, roll.given[index] ?? null))
  scores.forEach(({ local }, index) => locals.set(local, roll.scores[index] ?? 0))
  // A `let` line may read those above it.
  const position = outcomes.findIndex(({ value }) => value === formula)
  const above = outcomes.slice(0, Math.max(0, position))
  for (const { local, value } of above) locals.set(local, place.evaluate(value))
  return place.evaluate(formula)
}
