import { WITH_BONUS } from '../values/dice-functions'
import type { ExpressionOf } from '../../syntax/ast'
import { checkEach, checkExpression, isRowName } from './check-expression'
import type { CheckContext } from './context'
import { asList, asNumber, asNumbers, asTick, isNumeric, mismatch, rollIfDice } from './convert'
import {
  type BinaryOperator,
  NUMBER,
  type Node,
  TICK,
  type Type,
  describeType,
  isSameType,
  itemOf,
  listOf,
  scopeOf,
} from './node'
import { asQuotedRows, orQuotedRows, shareRows } from './resolve-name'
import { asAmounts, asDice, withoutNotesAgainst } from './text-cells'
import { asTickWords } from './text-conditions'
import { asSearchedText } from './text-search'
import { refuseMissingRow } from './unknown-name'

type Sides = [left: Node, right: Node]

export function checkBinary(context: CheckContext, expression: ExpressionOf<'binary'>): Node {
  const { operator } = expression
  const binary = (operator: BinaryOperator, [left, right]: Sides, type: Type): Node => {
    return { op: 'binary', operator, left, right, type, written: expression }
  }
  const both = (convert: (node: Node) => Node): Sides => [
    convert(checkExpression(context, expression.left)),
    convert(checkExpression(context, expression.right)),
  ]
  const unconverted = (): Sides => both((node) => node)
  const numbers = (): Sides => both((node) => asNumber(context, node))
  const negatedIf = (negated: boolean, of: Node): Node =>
    negated ? { op: 'not', of, type: TICK, written: expression } : of

  switch (operator) {
    case '+':
    case '-': {
      const [left, right] = both((node) => asDice(node) ?? node)
      const sum = (first: Node): Node => binary(operator, [first, asNumber(context, right)], NUMBER)
      if (left.type.kind !== 'dice' || context.rolls) return sum(asNumber(context, left))
      const zero: Node = { op: 'constant', value: 0, type: NUMBER, written: right.written }
      const items = [left, sum(zero)]
      return { op: 'call', function: WITH_BONUS, items, type: left.type, written: expression }
    }
    case '*':
    case '/':
      return binary(operator, numbers(), NUMBER)
    case '<':
    case '<=':
    case '>':
    case '>=':
      return binary(operator, asOrdered(context, unconverted()), TICK)
    case 'to':
      return binary(operator, numbers(), listOf(NUMBER))
    case 'and':
    case 'or':
      return binary(operator, both(asTick), TICK)
    case 'is':
    case 'is not': {
      const compared = checkComparedSides(context, expression)
      const sides = compared.every(({ type }) => type.kind === 'roll' || type.kind === 'dice')
        ? asOrdered(context, compared)
        : compared
      const list = sides.find((side) => side.type.kind === 'list')
      if (list) mismatch(list, 'one value', 'Use "in", or count the list.')
      const asksNone = [expression.left, expression.right].some((side) => side.text === 'none')
      return negatedIf(operator === 'is not', binary(asksNone ? 'is none' : 'is', sides, TICK))
    }
    case 'in':
    case 'not in': {
      const [item, list] = checkComparedSides(context, expression)
      if (item.type.kind === 'list') mismatch(item, 'one value', 'Filter the list with "where".')
      return negatedIf(operator === 'not in', binary('in', [item, asList(context, list)], TICK))
    }
    case 'except': {
      const list = asFilterable(context, checkExpression(context, expression.left))
      const others = checkExpression(context, expression.right, { expected: scopeOf(list.type) })
      const [kept, dropped] = asComparable(context, list, others)
      return binary(operator, [kept, asList(context, dropped)], kept.type)
    }
    case 'where': {
      const left = checkExpression(context, expression.left)
      const list = asFilterable(context, rollIfDice(context, left, 'faces'))
      const local = { type: itemOf(list.type) }
      const inside = { ...context, locals: [local, ...context.locals] }
      const body = asTick(checkExpression(inside, expression.right))
      return { op: 'where', list, local, body, type: list.type, written: expression }
    }
  }
}

/** Two numbers that compare as these do. Rolls of one pool go by its `compare` line. */
function asOrdered(context: CheckContext, [left, right]: Sides): Sides {
  if (left.type.kind !== 'roll' || !isSameType(left.type, right.type)) {
    return [asNumber(context, left), asNumber(context, right)]
  }
  const { written } = left
  return [
    { op: 'order', left, right, pool: left.type.pool, type: NUMBER, written },
    { op: 'constant', value: 0, type: NUMBER, written },
  ]
}

function asFilterable(context: CheckContext, node: Node): Node {
  const list = asQuotedRows(context, node)
  if (list.type.kind === 'list') return list
  return mismatch(node, 'a list', 'Put brackets round the list and its filter.')
}

function checkComparedSides(context: CheckContext, expression: ExpressionOf<'binary'>): Sides {
  const { left, right } = expression
  const isSearch = expression.operator.endsWith('in')
  const sides = (): Node[] => {
    if (!isRowName(context, left) || !isRowName(context, right))
      return checkEach(context, [left, right])
    // When both sides could be rows' names, as in `Class is Wizard`, the left one settles the right.
    const first = checkExpression(context, left)
    return [first, checkExpression(context, right, { expected: scopeOf(first.type) })]
  }
  const [first, second] = sides()
  if (!first || !second) throw new Error('Both sides were checked')
  if (isSearch) return asComparable(context, first, asSearchable(context, first, second))
  return asComparable(
    context,
    withoutNotesAgainst(first, second),
    withoutNotesAgainst(second, first),
  )
}

function asSearchable(context: CheckContext, sought: Node, written: Node): Node {
  const node = orQuotedRows(context, written)
  const list = node.op === 'cell' ? asList(context, node) : node
  return itemOf(list.type).kind === 'text' ? (asSearchedText(context, sought, node) ?? list) : list
}

/** Two sides that can be equal: rows by identity or name, and other rated rows by rating. */
function asComparable(context: CheckContext, left: Node, right: Node): Sides {
  const [a, b] = [itemOf(left.type), itemOf(right.type)]
  const amounts = isNumeric(b) ? asAmounts(context, left) : undefined
  if (amounts) return asComparable(context, amounts, right)
  if ([a, b].some(({ kind }) => kind === 'tick')) {
    const [first, second] = [asTickWords(left), asTickWords(right)]
    if (first || second) return [first ?? left, second ?? right]
  }
  if (a.kind === 'none' || b.kind === 'none') return [left, right]
  if (a.kind === 'row' && b.kind === 'row' ? shareRows(a.scope, b.scope) : isSameType(a, b)) {
    return [left, right]
  }
  if ([a, b].every((type) => isNumeric(type) || type.kind === 'dice'))
    return [asNumbers(context, left), asNumbers(context, right)]
  const [rows, text] = a.kind === 'row' ? [left, right] : [right, left]
  const scope = scopeOf(rows.type)
  if (!scope || itemOf(text.type).kind !== 'text') {
    return mismatch(right, describeType(a), `It can never equal "${left.written.text}".`)
  }
  const { table } = scope
  const name = text.op === 'constant' ? text.value : undefined
  if (table && !table.numbered && typeof name === 'string' && !table.rowNamed(name)) {
    refuseMissingRow(table, name, 'Name one of its rows.', text.written)
  }
  return [left, right]
}
