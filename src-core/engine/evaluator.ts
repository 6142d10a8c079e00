import { evaluateForRoll } from './pool-formulas'
import { oncePer } from '../common/once'
import type { Node, NodeOf } from '../rules/check/node'
import { readsPassingState } from '../rules/check/operands'
import { chanceOf } from './chance'
import { Rolled, orderOf } from '../rules/values/rolled'
import { throwOnce } from './throw-dice'
import { type Exact, isExact } from '../common/exact'
import { fault } from '../syntax/mistake'
import { LONGEST_LIST, OPERATIONS, tooLarge } from './operations'
import type { RowInstance } from './row-instance'
import { cellOf, findRow } from './rows'
import { type KnownValue, Unknown, type Value, holds } from '../rules/values/value'
import { showValue } from '../rules/show-value'

/** Gives a checked expression's value for one row. */
export type Evaluator = (place: RowInstance) => Value

const LONGEST_TEXT = 100_000
/** Passing over an item costs about a tenth of working out a formula for it. */
const ITEMS_A_STEP = 10
/** A long fraction is slow to reduce. */
const ITEMS_A_DIGIT = 50

export const evaluatorOf = oncePer(compile)

function compile(node: Node): Evaluator {
  switch (node.op) {
    case 'constant':
      return () => node.value
    case 'this':
      return (place) => place.enclosing(node.scope)
    case 'local':
      return (place) => place.evaluation.locals.get(node.local) ?? null
    case 'dot':
      return (place) => place.evaluation.dot
    case 'formula':
      return (place) => place.evaluate(node.formula)
    case 'rows':
      return onRow(node.from, (row) => row.rowsOf(node.scope))
    case 'row':
      return onRow(node.from, (row) => row.rowFor(node.scope, node.row))
    case 'member':
      return onRow(node.of, (row) => row.read(node.member))
    case 'cell':
      return onRow(node.of, (row) => cellOf(row, node))
    case 'position':
      return onRow(node.of, (row) => row.index + 1)
    case 'spent':
      return onRow(node.owner, (owner) => owner.account(node.budget).spent())
    case 'lookup':
      return onAll(node, [node.rows, node.key], ([rows, key]) => findRow(node, rows, key))
    case 'paid':
      return compilePaid(node)
    case 'each':
    case 'where':
      return compileLoop(node)
    case 'list':
      return onAll(node, node.items, (items) => flat(items, node))
    case 'text':
      return onAll(node, node.parts, (parts, { evaluation: { rules } }) => {
        // A lone part is a row being read as its name, and the name of `none` is `none`.
        if (parts.length === 1 && parts[0] === null) return null
        const text = parts.map((part, at) => showValue(rules, part, node.parts[at])).join('')
        return text.length > LONGEST_TEXT ? tooLarge(node.written) : text
      })
    case 'call':
      return compileCall(node)
    case 'present':
      return compilePresent(node)
    case 'not':
      return onKnown(node.of, (value) => !holds(value))
    case 'roll':
    case 'throw':
      return (place) => throwOnce(node, place)
    case 'score':
      return onKnown(node.of, (roll) =>
        roll instanceof Rolled ? (roll.scores[node.index] ?? 0) : null,
      )
    case 'outcome':
      return onKnown(node.of, (roll, place) =>
        roll instanceof Rolled ? evaluateForRoll(roll, node.formula, place) : null,
      )
    case 'order':
      return onAll(node, [node.left, node.right], ([left, right]) =>
        orderOf(node.pool, left, right),
      )
    case 'chance':
      return (place) => chanceOf(node.condition, place)
    case 'characters':
      return ({ evaluation }) => evaluation.setting.seat?.everyone() ?? [evaluation.root]
    case 'if': {
      const [yes, no] = [evaluatorOf(node.yes), evaluatorOf(node.no)]
      return onKnown(node.condition, (value, place) => (holds(value) ? yes(place) : no(place)))
    }
    case 'binary':
      return compileBinary(node)
  }
}

function onKnown(node: Node, use: (value: KnownValue, place: RowInstance) => Value): Evaluator {
  const evaluate = evaluatorOf(node)
  return (place) => {
    const value = evaluate(place)
    return value instanceof Unknown ? value : use(value, place)
  }
}

/** The columns of `none` are `none`. */
function onRow(node: Node, use: (row: RowInstance) => Value): Evaluator {
  const evaluate = evaluatorOf(node)
  return (place) => {
    const row = evaluate(place)
    return row === null || row instanceof Unknown ? row : use(row as RowInstance)
  }
}

function onAll(
  { written }: Node,
  nodes: Node[],
  use: (values: KnownValue[], place: RowInstance) => Value,
  compilePart = evaluatorOf,
): Evaluator {
  const parts = nodes.map(compilePart)
  return (place) => {
    const values: KnownValue[] = []
    for (const evaluate of parts) {
      const value = evaluate(place)
      if (value instanceof Unknown) return value
      if (!takeStepsFor(lengthOf(value), place)) return tooLarge(written)
      values.push(value)
    }
    return use(values, place)
  }
}

function digitsBelowLine(value: Value): number {
  return isExact(value) && typeof value !== 'number' ? value.d.toString(16).length - 1 : 0
}

function lengthOf(value: Value): number {
  return Array.isArray(value) ? value.length : 0
}

/** Counts an operation. Past the step limit, only those on lists and long fractions are refused. */
function takeStepsFor(items: number, { evaluation }: RowInstance): boolean {
  return evaluation.takeSteps((items + 1) / ITEMS_A_STEP) || items === 0
}

function flat(values: KnownValue[], node: Node): Value {
  const items: KnownValue[] = []
  for (const value of values) {
    if (Array.isArray(value)) for (const item of value) items.push(item)
    else if (value !== null) items.push(value)
    if (items.length > LONGEST_LIST) return tooLarge(node.written)
  }
  return items
}

function compileLoop(node: NodeOf<'each' | 'where'>): Evaluator {
  const body = evaluatorOf(node.body)
  return onKnown(node.list, (list, place) => {
    const results: KnownValue[] = []
    for (const item of (list ?? []) as KnownValue[]) {
      if (!place.evaluation.takeSteps(1)) return tooLarge(node.written)
      place.evaluation.locals.set(node.local, item)
      const result = body(place)
      if (result instanceof Unknown) return result
      if (node.op === 'each') results.push(result)
      else if (holds(result)) results.push(item)
    }
    return node.op === 'each' ? flat(results, node) : results
  })
}

function compileBinary(node: NodeOf<'binary'>): Evaluator {
  const { operator } = node
  if (operator === 'and' || operator === 'or') {
    const right = onKnown(node.right, holds)
    const settles = operator === 'or'
    return onKnown(node.left, (left, place) => (holds(left) === settles ? settles : right(place)))
  }
  const operate = OPERATIONS[operator]
  const evaluateRight = evaluatorOf(node.right)
  return onKnown(node.left, (left, place) => {
    const right = evaluateRight(place)
    if (right instanceof Unknown) return right
    const pairs = lengthOf(right) * (operator === 'except' ? lengthOf(left) : 1)
    if (!takeStepsFor(pairs, place)) return tooLarge(node.written)
    const result = operate(left as never, right as never, node.written)
    return takeStepsFor(lengthOf(result) + ITEMS_A_DIGIT * digitsBelowLine(result), place)
      ? result
      : tooLarge(node.written)
  })
}

function compileCall(node: NodeOf<'call'>): Evaluator {
  const { function: called, items, written } = node
  return onAll(node, items, (values) => {
    const result = called.apply(...(values.map((value) => value ?? []) as never[]))
    if (result !== undefined) return result
    if (!called.failure) throw new Error(`"${called.name}" always has an answer`)
    const [code, advice] = called.failure
    return new Unknown(fault(code, `"${written.text}" ${advice}`, written.at))
  })
}

function compilePresent(node: NodeOf<'present'>): Evaluator {
  const { text, at } = node.written
  return onKnown(node.of, (value, place) => {
    if (value !== null) return value
    const where = place.parent ? ` for ${place.label}` : ''
    const message = `"${text}" is none${where}, but a number is needed. Fill in its cell, or test it with "is none" first.`
    return new Unknown(fault('missing-value', message, at))
  })
}

function compilePaid(node: NodeOf<'paid'>): Evaluator {
  const subjects = node.traits.map(({ of }) => of)
  const countDots = ([owner, ...rows]: KnownValue[]): Exact => {
    if (!owner) return 0
    const account = (owner as RowInstance).account(node.budget)
    let dots = 0
    for (const [index, { member }] of node.traits.entries()) {
      const subject = rows[index] ?? []
      for (const row of (Array.isArray(subject) ? subject : [subject]) as RowInstance[]) {
        dots += account.paidFor(row.dotsOf(member))
      }
    }
    return dots
  }
  // The dots are counted again whenever one moves, but the rows to count them in seldom change.
  return onAll(node, [node.owner, ...subjects], countDots, cachedEvaluatorOf)
}

function cachedEvaluatorOf(node: Node): Evaluator {
  const evaluate = evaluatorOf(node)
  return readsPassingState(node) ? evaluate : (place) => place.cached(evaluate, evaluate)
}
