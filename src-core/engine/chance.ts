import { type Throwing, throwsIn, operandsOf } from '../rules/check/operands'
import type { Node } from '../rules/check/node'
import { Dice, MOST_SIDES } from '../dice/notation'
import { ratio, toNumber } from '../common/exact'
import { fault } from '../syntax/mistake'
import { evaluatorOf } from './evaluator'
import type { RowInstance } from './row-instance'
import { type KnownValue, Unknown, type Value, holds } from '../rules/values/value'
import { dieOf, facesOf, waysOf } from '../dice/die'
import { type Distribution, distributionOf, handsOf } from '../dice/distribution'
import { scoreCeilings } from '../rules/check/scores-read'
import { readyDice, readyPool, withScores } from './throw-dice'

/** Each value that a throw can have, with the number of ways to get it. */
export interface OutcomeWays {
  values: { value: KnownValue; ways: bigint }[]
  all: bigint
}

const SUMS_A_STEP = 5

/** The exact chance that a condition on some throws of dice holds. */
export function chanceOf(condition: Node, place: RowInstance): Value {
  const throws = throwsIn(condition)
  const spreads: OutcomeWays[] = []
  for (const node of throws) {
    const spread = spreadOf(node, place, condition)
    if (spread instanceof Unknown) return spread
    spreads.push(spread)
  }
  const cases = spreads.reduce((product, { values }) => product * values.length, 1)
  if (!place.evaluation.takeSteps(cases)) return tooMany(condition)

  const { evaluation } = place
  const outer = evaluation.outcomes
  const outcomes = (evaluation.outcomes = new Map())
  const evaluate = evaluatorOf(condition)
  let unknown: Unknown | undefined
  const waysFrom = (index: number): bigint => {
    const [node, spread] = [throws[index], spreads[index]]
    if (!node || !spread) {
      const result = evaluate(place)
      if (result instanceof Unknown) unknown ??= result
      return !(result instanceof Unknown) && holds(result) ? 1n : 0n
    }
    let total = 0n
    for (const { value, ways } of spread.values) {
      outcomes.set(node, value)
      const below = waysFrom(index + 1)
      if (below > 0n) total += below === 1n ? ways : ways * below
    }
    return total
  }
  const ways = waysFrom(0)
  evaluation.outcomes = outer
  const all = spreads.reduce((product, spread) => product * spread.all, 1n)
  return unknown ?? ratio(ways, all)
}

/** Only the scores that `reader` looks at are counted; with no reader, the first. */
export function spreadOf(node: Throwing, place: RowInstance, reader?: Node): OutcomeWays | Unknown {
  if (operandsOf(node).some((operand) => throwsIn(operand).length > 0)) {
    const message =
      'The odds of dice that are decided by other dice cannot be worked out. Roll those first.'
    return new Unknown(fault('too-large', message, node.written.at))
  }
  const mayWork = (amount: number): boolean => place.evaluation.takeSteps(amount / SUMS_A_STEP)
  const spread = (
    found: Distribution | undefined,
    valueOf: (totals: number[]) => KnownValue,
  ): OutcomeWays | Unknown =>
    found
      ? {
          all: found.all,
          values: found.outcomes.map(({ totals, ways }) => ({ value: valueOf(totals), ways })),
        }
      : tooMany(node)

  if (node.op === 'roll') {
    const dice = readyDice(node, place)
    if (dice instanceof Unknown) return dice
    if (!(dice instanceof Dice)) return { values: [{ value: null, ways: 1n }], all: 1n }
    if (dice.sides > MOST_SIDES) return tooMany(node)
    const die = dieOf(dice)
    const [faces, ways] = [facesOf(die), waysOf(die)]
    if (node.as === 'faces')
      return spread(handsOf(dice.count, faces, ways, mayWork), (hand) => hand)
    const found = distributionOf(dice.count, ways, [{ byFace: faces, ceiling: Infinity }], mayWork)
    return spread(found, ([total = 0]) => total + dice.bonus)
  }

  const pool = readyPool(node, place)
  if (pool instanceof Unknown) return pool
  const { unscored, die, scoresByFace } = pool
  const ceilings = reader ? scoreCeilings(reader, node) : new Map([[0, Infinity]])
  const read = [...ceilings.keys()]
  const tallies = [...ceilings].map(([index, ceiling]) => ({
    byFace: die.faces.map((face) => toNumber(scoresByFace.get(face)?.[index] ?? 0)),
    ceiling,
  }))
  if (!tallies.every(({ byFace }) => byFace.every(Number.isInteger))) {
    const message = `The odds of "${node.pool.name}" need whole scores. Score whole numbers, and divide the total.`
    return new Unknown(fault('wrong-type', message, node.written.at))
  }
  const scoresIn = (totals: number[]): number[] =>
    unscored.parts.scores.map((_, index) => totals[read.indexOf(index)] ?? 0)
  const found = distributionOf(unscored.size, waysOf(die), tallies, mayWork)
  return spread(found, (totals) => withScores(unscored, scoresIn(totals)))
}

function tooMany({ written }: Node): Unknown {
  const message = `"${written.text}" has too many outcomes to count. Use fewer dice, or read fewer scores.`
  return new Unknown(fault('too-large', message, written.at))
}
