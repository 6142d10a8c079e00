import { uniqueBy } from '../../common/group-by'
import type { Node, NodeOf } from '../../rules/check/node'
import { type Printable, printFormula, printItems } from '../../rules/print-formula'
import { Formula } from '../../rules/formula'
import { evaluatorOf } from '../../engine/evaluator'
import { type RowInstance, isRow } from '../../engine/row-instance'
import { type KnownValue, Unknown, type Value, holds } from '../../rules/values/value'
import type { Trace } from '../sheet'
import { traceFormula, traceMember, traceSpending, valueText } from './trace'
import { throwsIn } from '../../rules/check/operands'

/** A formula with its values filled in, and the traces of what it read. */
export interface Working {
  text: string
  parts: Trace[]
}

const LONGEST_SPELLED_LIST = 8

export function workingOf(node: Node, place: RowInstance): Working {
  const parts: Trace[] = []
  const text = printFormula(fillIn(node, place, parts))
  return { text, parts: uniqueBy(parts, ({ label }) => label) }
}

/** The formula with values in place of names. The trace of each value is added to `parts`. */
function fillIn(node: Node, place: RowInstance, parts: Trace[]): Printable {
  const inner = (part: Node): Printable => fillIn(part, place, parts)
  // A working shows what dice would be thrown, and throws none.
  if (node.op === 'throw') return inner(node.size)
  if (node.op === 'roll') return inner(node.dice)
  if (node.op === 'chance') return node.written.text
  const value = throwsIn(node).length > 0 ? null : evaluatorOf(node)(place)
  const read = (trace: Trace, label: string): string => {
    parts.push(trace)
    return isRow(value) ? trace.value : `${label} ${trace.value}`
  }

  const isSpelledOut = ['present', 'binary', 'if', 'score', 'call', 'list'].includes(node.op)
  if (!isSpelledOut && throwsIn(node).length > 0) return node.written.text

  switch (node.op) {
    case 'present':
      return inner(node.of)
    case 'local':
      return node.local.name && !isRow(value)
        ? `${node.local.name} ${valueText(place, value, node)}`
        : valueText(place, value, node)
    case 'score':
      return node.of.op === 'local' && node.index > 0
        ? `${node.written.text} ${valueText(place, value, node)}`
        : inner(node.of)
    case 'dot':
      return `dot ${valueText(place, value, node)}`
    case 'formula':
      return read(traceFormula(node.formula, place, 'Start'), 'start')
    case 'member': {
      const row = evaluatorOf(node.of)(place)
      if (!isRow(row)) return inner(node.of)
      inner(node.of)
      const isRating = node.member === node.member.scope.rating
      return read(traceMember(row, node.member), isRating ? row.label : node.member.name)
    }
    case 'cell':
      return fillInCell(node, place, parts, value)
    case 'spent': {
      const owner = evaluatorOf(node.owner)(place)
      if (!isRow(owner)) return valueText(place, value, node)
      return read(traceSpending(owner, node.budget), `${node.budget.name} spent`)
    }
    case 'paid':
      return read(tracePaid(node, place, value), `${node.budget.name} paid`)
    case 'if': {
      if (throwsIn(node.condition).length > 0) return node.written.text
      const condition = evaluatorOf(node.condition)(place)
      parts.push(traceNode(node.condition, place))
      if (condition instanceof Unknown) return node.written.text
      return inner(holds(condition) ? node.yes : node.no)
    }
    case 'binary': {
      if (node.left.op === 'order') return node.written.text
      if (node.operator === 'except') return valueText(place, value, node)
      if (addsNothing(node, place)) return inner(node.left)
      if (node.left.written.text === '') return { kind: 'negate', of: inner(node.right) }
      return {
        kind: 'binary',
        operator: node.operator,
        left: inner(node.left),
        right: inner(node.right),
      }
    }
    case 'not':
      return { kind: 'not', of: inner(node.of) }
    case 'call': {
      const items = printItems(node.items.map(inner))
      const isDice = node.type.kind === 'dice' && value !== null && !(value instanceof Unknown)
      if (node.function.isImplicit && !isDice) return items
      return isDice ? valueText(place, value, node) : `${node.function.name}(${items})`
    }
    case 'list':
      return printItems(node.items.map(inner))
    case 'each': {
      const items = eachItem(node, place, () => inner(node.body))
      return items && items.length <= LONGEST_SPELLED_LIST ? printItems(items) : node.written.text
    }
    case 'text':
      return node.parts.length === 1 && node.parts[0]
        ? inner(node.parts[0])
        : valueText(place, value, node)
    case 'lookup':
      inner(node.key)
      return valueText(place, value, node)
    case 'where':
      return node.written.text
    case 'constant':
    case 'this':
    case 'rows':
    case 'row':
    case 'position':
    case 'outcome':
    case 'order':
    case 'characters':
      return valueText(place, value, node)
  }
}

/** An action names each modifier that might apply to a roll, and most of them are 0. */
function addsNothing({ operator, left, right }: NodeOf<'binary'>, place: RowInstance): boolean {
  const term = right.op === 'present' ? right.of : right
  const isSum = ['+', '-'].includes(operator) && left.written.text !== ''
  return isSum && term.op === 'local' && evaluatorOf(term)(place) === 0
}

function traceNode(node: Node, place: RowInstance): Trace {
  // Worked out now, because the row in hand and the dot being priced will have moved on.
  const { text, parts } = workingOf(node, place)
  const value = valueText(place, evaluatorOf(node)(place), node)
  return {
    label: node.written.text,
    value,
    working: text,
    passage: node.written.at,
    parts: () => parts,
  }
}

function fillInCell(
  node: NodeOf<'cell'>,
  place: RowInstance,
  parts: Trace[],
  value: Value,
): string {
  const row = evaluatorOf(node.of)(place)
  const rowText = printFormula(fillIn(node.of, place, parts))
  const cell = isRow(row) ? row.row?.cells[node.column] : undefined
  if (!isRow(row) || !cell) return rowText
  const { table } = node
  const column = table.source.columns[node.column] ?? ''
  const content = node.values[row.index]
  parts.push({
    label: `${table.name}: ${row.key}, ${column}`,
    value: valueText(place, value, node),
    passage: table.passageOf(cell),
    parts: () => (content instanceof Formula ? traceFormula(content, row, column).parts() : []),
  })
  return isRow(value) ? value.label : `${column} ${valueText(place, value, node)}`
}

function tracePaid(node: NodeOf<'paid'>, place: RowInstance, value: Value): Trace {
  const owner = evaluatorOf(node.owner)(place)
  const rows = node.traits.flatMap(({ of }) => [evaluatorOf(of)(place)].flat()).filter(isRow)
  const spending = isRow(owner) ? traceSpending(owner, node.budget, rows) : undefined
  return {
    label: node.written.text,
    value: valueText(place, value, node),
    passage: node.written.at,
    parts: () => spending?.parts() ?? [],
  }
}

function eachItem(
  node: NodeOf<'each' | 'where'>,
  place: RowInstance,
  work: () => Printable,
): Printable[] | undefined {
  const list = evaluatorOf(node.list)(place)
  if (!Array.isArray(list)) return undefined
  return list.map((item: KnownValue) => {
    place.evaluation.locals.set(node.local, item)
    return work()
  })
}
