import { didYouMean, findNamed, foldName } from '../../common/names'
import { refuse } from '../../syntax/mistake'
import { checkPool } from './check-pool'
import type { Pool, PoolParts } from '../play-model'
import type { Expression, ExpressionOf, Written } from '../../syntax/ast'
import { checkExpression } from './check-expression'
import type { CheckContext } from './context'
import { asNumber, mismatch } from './convert'
import { NUMBER, type Node, describeType, isSameType, scopeOf } from './node'
import { refuseIfLost } from './unknown-name'

/** `Pool(size, …)`: the arguments after the size answer the pool's `ask` lines in order. */
export function checkThrow(context: CheckContext, written: ExpressionOf<'apply'>): Node {
  const { of, items } = written
  const pool = poolNamed(context, of)
  if (!context.rolls) {
    const message = `Dice are thrown only on a "roll" line or inside chance(…). Write: roll Result = ${written.text}`
    refuse('misplaced', message, written.at)
  }
  const [size, ...given] = items
  const { asks } = checkPool(context.rules, pool, context)
  const refuseShape = (): never => {
    const names = ['number of dice', ...asks.map(({ local }) => local.name)]
    return refuse('wrong-arguments', `Write it like: ${pool.name}(${names.join(', ')})`, written.at)
  }
  if (!size) return refuseShape()
  const count = asNumber(context, checkExpression(context, size))
  if (given.length > asks.length || asks.slice(given.length).some((ask) => !ask.default))
    refuseShape()
  return {
    op: 'throw',
    pool,
    size: count,
    items: poolArguments(context, asks, given),
    type: { kind: 'roll', pool },
    written,
  }
}

/** `Roll.Score`, or one of the pool's `let` lines. */
export function readOutcome(
  context: CheckContext,
  of: Node,
  pool: Pool,
  column: Written,
  written: Written,
): Node {
  const { scores, outcomes } = checkPool(context.rules, pool, context)
  const isNamed = ({ local }: (typeof scores)[number]): boolean =>
    foldName(local.name ?? '') === foldName(column.text)
  const index = scores.findIndex(isNamed)
  if (index >= 0) return { op: 'score', of, index, type: NUMBER, written }
  const outcome = outcomes.find(isNamed)
  if (outcome)
    return { op: 'outcome', of, formula: outcome.value, type: outcome.local.type, written }
  const names = [...scores, ...outcomes].map(({ local }) => local.name ?? '')
  const remedy = didYouMean(column.text, names, `It has ${names.join(', ')}.`)
  return refuse(
    'unknown-column',
    `A roll of "${pool.name}" has no "${column.text}". ${remedy}`,
    column.at,
  )
}

function poolNamed(context: CheckContext, { text, at }: Expression): Pool {
  const { pools } = context.rules
  const pool = findNamed(pools, text)
  if (!pool) {
    refuseIfLost(context.rules, text)
    const otherwise = `Declare them with a "dice" block, or write a "*" to multiply.`
    const remedy = didYouMean(text, pools, otherwise)
    return refuse('unknown-name', `There are no dice called "${text}". ${remedy}`, at)
  }
  context.rules.uses.push({ written: { text, at }, target: { kind: 'dice', pool } })
  const { faces, fewest, asks, scores, outcomes } = checkPool(context.rules, pool, context)
  const formulas = [
    faces,
    ...(fewest ? [fewest] : []),
    ...asks.flatMap((ask) => ask.default ?? []),
    ...[...scores, ...outcomes].map(({ value }) => value),
  ]
  for (const { reads } of formulas) context.formula.reads.include(reads)
  return pool
}

function poolArguments(
  context: CheckContext,
  asks: PoolParts['asks'],
  given: Expression[],
): Node[] {
  return asks.flatMap(({ local: { type } }, index) => {
    const expression = given[index]
    if (!expression) return []
    const node = checkExpression(context, expression, { expected: scopeOf(type) })
    if (type.kind === 'number') return asNumber(context, node)
    return isSameType(node.type, type) ? node : mismatch(node, describeType(type))
  })
}
