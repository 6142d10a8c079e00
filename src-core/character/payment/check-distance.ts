import type { Node } from '../../rules/check/node'
import { isExact, subtract, toNumber } from '../../common/exact'
import type { Check } from '../../rules/model'
import { evaluatorOf } from '../../engine/evaluator'
import { applies } from '../../engine/member-value'
import type { RowInstance } from '../../engine/row-instance'
import { Unknown, holds } from '../../rules/values/value'
import type { Slot } from '../paths'

/** How far a check is from passing: 0 when it passes or cannot be judged yet. */
export function checkDistance({ place, member: check }: Slot<Check>): number {
  const { node } = check.condition
  if (!node || applies(place, check) !== true) return 0
  return distance(node, place, place.evaluate(check.condition))
}

function distance(node: Node, place: RowInstance, value = evaluatorOf(node)(place)): number {
  if (value instanceof Unknown || holds(value)) return 0
  if (node.op === 'if') {
    const condition = evaluatorOf(node.condition)(place)
    return distance(!(condition instanceof Unknown) && holds(condition) ? node.yes : node.no, place)
  }
  if (node.op !== 'binary') return 1
  if (node.operator === 'and') return distance(node.left, place) + distance(node.right, place)
  if (node.operator === 'or')
    return Math.min(distance(node.left, place), distance(node.right, place))
  const left = evaluatorOf(node.left)(place)
  const right = evaluatorOf(node.right)(place)
  if (!isExact(left) || !isExact(right)) return 1
  const isStrict = node.operator === '<' || node.operator === '>'
  return Math.abs(toNumber(subtract(left, right))) + Number(isStrict)
}
