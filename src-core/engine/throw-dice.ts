import { evaluateForRoll } from './pool-formulas'
import type { NodeOf } from '../rules/check/node'
import { Dice, MOST_DICE } from '../dice/notation'
import { type Exact, add, toNumber } from '../common/exact'
import type { Formula } from '../rules/formula'
import { fault } from '../syntax/mistake'
import { evaluatorOf } from './evaluator'
import type { RowInstance } from './row-instance'
import { type KnownValue, Unknown, type Value } from '../rules/values/value'
import { type Die, dieOf, hasFace } from '../dice/die'
import { Rolled } from '../rules/values/rolled'

export interface RollOutcome {
  value: Value
  dice: Die[]
  faces: number[]
  /** False while the dice themselves depend on an open question. */
  ready: boolean
  /** True when there is a fitting face for each die. */
  isWhole: boolean
  /** A face that its die does not have, or one face too many. */
  misfit?: number
}

/** A pool with its arguments worked out, and what each face of its die scores. */
export interface ReadyPool {
  unscored: Rolled
  die: Die & { faces: number[] }
  scoresByFace: Map<number, Exact[]>
}

/** Works out a `roll` line with these faces, and finds which dice it calls for. */
export function throwDice(
  place: RowInstance,
  formula: Formula,
  faces: number[],
  modifier = 0,
): RollOutcome {
  const { evaluation } = place
  const dice: Die[] = []
  const outer = { throw: evaluation.throw, outcomes: evaluation.outcomes }
  Object.assign(evaluation, { throw: { faces, dice, modifier }, outcomes: new Map() })
  const value = formula.node ? evaluatorOf(formula.node)(place) : place.evaluate(formula)
  Object.assign(evaluation, outer)

  const ready = !(value instanceof Unknown && (value.waitingFor || dice.length === 0))
  const misfit = ready
    ? faces.find((face, index) => !dice[index] || !hasFace(dice[index], face))
    : undefined
  return {
    value,
    dice,
    faces,
    ready,
    misfit,
    isWhole: faces.length === dice.length && misfit === undefined,
  }
}

/** A throw happens once, however often its formula reads it. */
export function throwOnce(node: NodeOf<'roll' | 'throw'>, place: RowInstance): Value {
  const { outcomes } = place.evaluation
  const outcome =
    outcomes.get(node) ?? (node.op === 'roll' ? plainThrow(node, place) : poolThrow(node, place))
  outcomes.set(node, outcome)
  return outcome
}

export function readyPool(node: NodeOf<'throw'>, place: RowInstance): ReadyPool | Unknown {
  const { parts } = node.pool
  if (!parts) throw new Error('Only a checked pool is thrown')
  const { evaluation } = place
  const [wanted, ...given] = [node.size, ...node.items].map((item) => evaluatorOf(item)(place))
  for (const [index, ask] of parts.asks.entries()) {
    if (index >= given.length) given.push(ask.default ? place.evaluate(ask.default) : null)
    evaluation.locals.set(ask.local, given[index] ?? null)
  }
  const listed = place.evaluate(parts.faces)
  const fewest = parts.fewest ? place.evaluate(parts.fewest) : 0
  const unknown = [wanted, ...given, listed, fewest].find((value) => value instanceof Unknown)
  if (unknown) return unknown

  const { modifier = 0, modified = [node] } = evaluation.throw ?? {}
  const size = Math.max(
    0,
    Math.floor(toNumber(fewest as Exact)),
    Math.floor(toNumber(wanted as Exact)) + (modified.includes(node) ? modifier : 0),
  )
  const faces = ((listed ?? []) as Exact[]).map(toNumber)
  if (size > MOST_DICE || faces.length === 0) {
    const message =
      faces.length === 0
        ? `"${node.pool.name}" has no faces. List some.`
        : `A pool may have 1,000 dice, and this one has ${size}. Roll fewer.`
    return new Unknown(fault('too-large', message, node.written.at))
  }
  const unscored = new Rolled(parts, size, given as KnownValue[], [])
  const scoresByFace = new Map<number, Exact[]>()
  for (const [index, face] of faces.entries()) {
    evaluation.locals.set(parts.face, (listed as Exact[])[index] ?? face)
    const scores = parts.scores.map(({ value }) => evaluateForRoll(unscored, value, place))
    const broken = scores.find((score) => score instanceof Unknown)
    if (broken) return broken
    scoresByFace.set(face, scores as Exact[])
  }
  return { unscored, die: { sides: faces.length, faces }, scoresByFace }
}

export function withScores({ parts, size, given }: Rolled, scores: Exact[]): Rolled {
  return new Rolled(parts, size, given, scores)
}

/** The dice that a plain throw calls for. */
export function readyDice(node: NodeOf<'roll'>, place: RowInstance): Value {
  const dice = evaluatorOf(node.dice)(place)
  if (!(dice instanceof Dice) || node.as === 'total' || dice.bonus === 0) return dice
  const { text, at } = node.written
  const message = `"${text}" is ${dice.toString()}, and its bonus belongs to no one die. Keep the bonus apart, and add it afterwards.`
  return new Unknown(fault('bad-dice', message, at))
}

function plainThrow(node: NodeOf<'roll'>, place: RowInstance): Value {
  const dice = readyDice(node, place)
  if (!(dice instanceof Dice)) return dice
  const die = dieOf(dice)
  const faces = Array.from({ length: dice.count }, () => place.evaluation.nextFace(die))
  return node.as === 'faces' ? faces : faces.reduce((total, face) => total + face, dice.bonus)
}

function poolThrow(node: NodeOf<'throw'>, place: RowInstance): Value {
  const pool = readyPool(node, place)
  if (pool instanceof Unknown) return pool
  const { unscored, die, scoresByFace } = pool
  let totals: Exact[] = unscored.parts.scores.map(() => 0)
  for (let count = 0; count < unscored.size; count++) {
    const scores = scoresByFace.get(place.evaluation.nextFace(die))
    totals = totals.map((total, index) => add(total, scores?.[index] ?? 0))
  }
  return withScores(unscored, totals)
}
