import { refuse } from '../../syntax/mistake'
import { ratingsOf } from '../model'
import type { Scope } from '../scope'
import { readColumn, readMember } from './columns'
import type { CheckContext } from './context'
import {
  NONE,
  NUMBER,
  type Node,
  isSameType,
  TEXT,
  TICK,
  type Type,
  describeType,
  itemOf,
  listOf,
  scopeOf,
} from './node'
import { asAmounts, asDice, asItems, oddAmountIn, unitsOf } from './text-cells'
import { textAsCondition } from './text-conditions'
import { refuseIfLost } from './unknown-name'

export function mismatch(node: Node, wanted: string, remedy = ''): never {
  const { text, at } = node.written
  const message = `"${text}" is ${describeType(node.type)}, but ${wanted} is needed here. ${remedy}`
  return refuse('wrong-type', message.trim(), at)
}

/** A number that cannot be `none`. */
export function asNumber(context: CheckContext, node: Node): Node {
  if (node.type.kind === 'list') mismatch(node, 'one number', 'Use sum, min, max or first.')
  const number = asNumbers(context, node)
  if (number.op === 'binary' || (number.op === 'constant' && number.value !== null)) return number
  return { op: 'present', of: number, type: NUMBER, written: node.written }
}

/** A number or a list of them, with `none` left as it is. A rated row gives its rating. */
export function asNumbers(context: CheckContext, node: Node): Node {
  if (node.type.kind === 'dice') return rollIfDice(context, node, 'total')
  const item = itemOf(node.type)
  if (item.kind === 'number' || item.kind === 'none') return node
  const { written } = node
  if (item.kind === 'roll') {
    return mapRows(node, (of) => ({ op: 'score', of, index: 0, type: NUMBER, written }))
  }
  if (item.kind === 'text') {
    const dice = asDice(node)
    if (dice) return rollIfDice(context, dice, 'total')
    return asAmounts(context, node) ?? mismatch(node, 'a number', whyNoAmounts(node))
  }
  if (item.kind !== 'row') {
    return mismatch(node, 'a number', item.kind === 'tick' ? 'Write "if … then 1 else 0".' : '')
  }
  const { number: rating, table } = item.scope
  if (rating) {
    const read = mapRows(node, (row) => readMember(context, row, rating, written))
    return itemOf(read.type).kind === 'number'
      ? read
      : mismatch(node, 'a number', 'Make its Rating a number.')
  }
  if (table?.numbered) {
    const keys = mapRows(node, (row) => readColumn(context, row, table, 0, written))
    return asNumbers(context, keys)
  }
  refuseIfLost(context.rules, 'Rating')
  return mismatch(node, 'a number', whereRated(context, item.scope))
}

/** A condition. A row or dice count as yes when they are there. */
export function asTick(node: Node): Node {
  if (node.type.kind === 'text') return textAsCondition(node)
  if (isTickBox(node)) {
    const { written } = node
    const one: Node = { op: 'constant', value: 1, type: NUMBER, written }
    return { op: 'binary', operator: 'is', left: node, right: one, type: TICK, written }
  }
  if (node.type.kind === 'number' || node.type.kind === 'roll')
    mismatch(node, 'yes or no', 'Compare it, as in "… > 0".')
  if (node.type.kind === 'list') mismatch(node, 'yes or no', 'Write "count(…) > 0".')
  return node
}

export function asList(context: CheckContext, node: Node): Node {
  if (node.type.kind === 'list') return node
  if (node.type.kind === 'dice' && context.rolls) {
    return rollIfDice(context, node, 'faces')
  }
  const items = node.op === 'cell' ? asItems(context, node) : undefined
  return items ?? { op: 'list', items: [node], type: listOf(node.type), written: node.written }
}

/** Rolls the node if it is dice, which only a `roll` line may do. */
export function rollIfDice(context: CheckContext, node: Node, as: 'total' | 'faces'): Node {
  if (node.type.kind !== 'dice') return node
  if (!context.rolls) {
    const remedy = `Roll it first, with a line like: roll Result = ${node.written.text}`
    mismatch(node, 'a number', remedy)
  }
  const type = as === 'total' ? NUMBER : listOf(NUMBER)
  return { op: 'roll', dice: node, as, type, written: node.written }
}

/** Reads one row, or each row of a list. */
export function mapRows(node: Node, read: (row: Node) => Node): Node {
  if (node.type.kind !== 'list') return read(node)
  const local = { type: node.type.item }
  const body = read({ op: 'local', local, type: local.type, written: node.written })
  return { op: 'each', list: node, local, body, type: listOf(body.type), written: body.written }
}

/** Converts the nodes so that their items have one type, as a list's or an `if`'s must. */
export function unify(context: CheckContext, nodes: Node[]): { nodes: Node[]; item: Type } {
  const typed = nodes.filter((node) => itemOf(node.type).kind !== 'none')
  const items = typed.map((node) => itemOf(node.type))
  const [first = NONE] = items
  const shared = first.kind === 'row' ? sharedScope(first.scope, items) : undefined
  if (shared) return { nodes, item: { kind: 'row', scope: shared } }
  if (first.kind !== 'row' && items.every((item) => isSameType(item, first))) {
    return { nodes, item: first }
  }
  if (items.every((item) => isNumeric(item) || item.kind === 'dice')) {
    return { nodes: nodes.map((node) => asNumbers(context, node)), item: NUMBER }
  }
  if (items.every((item) => item.kind === 'row' || item.kind === 'text')) {
    return { nodes: nodes.map(asNames), item: TEXT }
  }
  const odd = typed.find((node) => itemOf(node.type).kind !== first.kind) ?? nodes[0]
  if (!odd) throw new Error('An empty list has no mismatch')
  return mismatch(odd, describeType(first), 'All of these must be of one kind.')
}

export function isNumeric(type: Type): boolean {
  if (type.kind !== 'row') return type.kind === 'number' || type.kind === 'roll'
  return Boolean(type.scope.number ?? type.scope.table?.numbered)
}

function whyNoAmounts(node: Node): string {
  const units = unitsOf(node).map((unit) => unit || 'no unit')
  if (units.length > 1) return `Its column mixes ${units.join(' and ')}. Use one unit.`
  const odd = oddAmountIn(node)
  return odd === undefined ? '' : `Its column has "${odd}". Make that one number.`
}

/** A trait that is capped at 1, which the builder shows as a box to tick. */
function isTickBox(node: Node): boolean {
  const trait = node.op === 'member' && node.member.kind === 'trait' ? node.member : undefined
  return trait?.cap?.expression.text === '1'
}

function asNames(node: Node): Node {
  if (!scopeOf(node.type)) return node
  return mapRows(node, (row) => ({ op: 'text', parts: [row], type: TEXT, written: node.written }))
}

function sharedScope(scope: Scope, items: Type[]): Scope | undefined {
  return scope
    .withOuters()
    .find((candidate) => items.every((item) => scopeOf(item)?.withOuters().includes(candidate)))
}

function whereRated(context: CheckContext, scope: Scope): string {
  const [elsewhere] = ratingsOf(context.rules, scope.source)
  const holder = elsewhere?.scope.parent?.name
  return holder
    ? `It is rated only inside "${holder}", so reach it from there, as in ${holder}[1].${scope.name}.`
    : `Name one of its columns, or rate it with "rate this" under "for each of ${scope.name}".`
}
