import type { Node, NodeOf } from '../../rules/check/node'
import { operandsOf } from '../../rules/check/operands'
import { Formula, valueFormulas } from '../../rules/formula'
import type { Member } from '../../rules/model'
import { evaluatorOf } from '../evaluator'
import { overrideOf } from '../member-value'
import { type RowInstance, isRow } from '../row-instance'
import type { KnownValue } from '../../rules/values/value'
import { paidRange, ratingRange, spentRange } from './dot-ranges'
import {
  ANYTHING,
  type RangeItem,
  type Range,
  either,
  itemsOf,
  listRange,
  only,
  truthOf,
} from './range'
import { rangeOfCall, rangeOfOperation } from './range-operations'

/** Each nested range takes about 3 KB of the call stack, and evaluating the last needs more. */
const LONGEST_CHAIN = 60

/** How many formulas' ranges are being worked out, each for the one before. */
let chainLength = 0

/**
 * What a formula can still come to, if the player only adds dots and entries within the rules'
 * caps and budgets, and answers what is open. Where no bound is known it gives "anything".
 */
export function rangeOfFormula(row: RowInstance, formula: Formula): Range {
  const { node, reads, setting } = formula
  if (!node) return ANYTHING
  if (isFixed(formula) && !reads.dot) return only(row.evaluate(formula))
  // A rating's range reads its caps, as its value does not. So rules that passed the checker can
  // still lead round in a circle here, or down a chain too long for the call stack.
  return row.enclosing(setting.scope).cached(formula, (place) => nextInChain(node, place), ANYTHING)
}

function nextInChain(node: Node, place: RowInstance): Range {
  if (chainLength >= LONGEST_CHAIN) return ANYTHING
  chainLength += 1
  try {
    return rangeOf(node, place)
  } finally {
    chainLength -= 1
  }
}

export function rangeOfMember(row: RowInstance, member: Member): Range {
  const place = row.enclosing(member.scope)
  const applying = mayApply(place, member)
  if (applying !== true) return applying === false ? only(null) : ANYTHING
  if (overrideOf(place, member)) return only(place.read(member))
  if (member.kind === 'trait') return ratingRange(place.dotsOf(member))
  if (member.kind === 'let') return rangeOfFormula(place, member.value)
  if (member.kind === 'check') return rangeOfFormula(place, member.condition)
  if (member.kind === 'budget' && member.size) return rangeOfFormula(place, member.size)
  return valueFormulas(member).every(isFixed) ? only(place.read(member)) : ANYTHING
}

export function mayApply(place: RowInstance, { when }: { when?: Formula }): boolean | undefined {
  return when ? truthOf(rangeOfFormula(place, when)) : true
}

export function rangeOf(node: Node, place: RowInstance): Range {
  const exactly = (): Range => only(evaluatorOf(node)(place))
  const onRow = (of: Node, use: (row: RowInstance) => Range): Range => {
    const row = rangeOf(of, place)
    if (row.kind !== 'one') return ANYTHING
    return isRow(row.value) ? use(row.value) : only(null)
  }
  const fromOperands = (combine: (ranges: Range[]) => Range): Range => {
    const ranges = operandsOf(node).map((operand) => rangeOf(operand, place))
    // Operands that can no longer change have the values that they have now, and so has the node.
    return ranges.every(({ kind }) => kind === 'one') ? exactly() : combine(ranges)
  }
  switch (node.op) {
    case 'dot':
    case 'chance':
      return ANYTHING
    case 'formula':
      return rangeOfFormula(place, node.formula)
    case 'member':
      return onRow(node.of, (row) => rangeOfMember(row, node.member))
    case 'spent':
      return onRow(node.owner, (owner) => spentRange(owner, node.budget))
    case 'paid':
      return onRow(node.owner, (owner) => paidRange(node, owner, place))
    case 'rows':
      return onRow(node.from, () => (node.scope.list ? entriesRange(exactly(), place) : exactly()))
    case 'cell':
      return onRow(node.of, (row) => {
        const cell = node.values[row.index]
        return cell instanceof Formula && !isFixed(cell) ? ANYTHING : exactly()
      })
    case 'each':
    case 'where':
      return loopRange(node, place)
    case 'if': {
      const truth = truthOf(rangeOf(node.condition, place))
      if (truth !== undefined) return rangeOf(truth ? node.yes : node.no, place)
      return either(rangeOf(node.yes, place), rangeOf(node.no, place))
    }
    case 'binary': {
      const { operator } = node
      if (operator === 'and' || operator === 'or') return logicRange(node, place)
      return fromOperands(([a = ANYTHING, b = ANYTHING]) => rangeOfOperation(operator, a, b))
    }
    case 'present':
      return fromOperands(([of = ANYTHING]) => of)
    case 'call':
      return fromOperands((ranges) => rangeOfCall(node.function.name, ranges))
    case 'list':
      return fromOperands((ranges) => {
        const lists = ranges.map(itemsOf)
        const isOpen = lists.some(({ open }) => open)
        return listRange(
          lists.flatMap(({ items }) => items),
          isOpen,
        )
      })
    case 'constant':
    case 'this':
    case 'local':
    case 'row':
    case 'position':
    case 'lookup':
    case 'text':
    case 'not':
    case 'roll':
    case 'throw':
    case 'score':
    case 'outcome':
    case 'order':
    case 'characters':
      return fromOperands(() => ANYTHING)
  }
}

function isFixed({ reads }: Formula): boolean {
  return !reads.dots && !reads.entries
}

/** In a proof nothing is chosen yet, so even a list's starting entries may be removed. */
function entriesRange(entries: Range, { evaluation }: RowInstance): Range {
  const sure = evaluation.setting.leavesOpen === undefined
  const items = itemsOf(entries).items.map(({ range }) => ({ range, sure }))
  return { kind: 'items', items, open: true }
}

function logicRange(node: NodeOf<'binary'>, place: RowInstance): Range {
  const settles = node.operator === 'or'
  const left = truthOf(rangeOf(node.left, place))
  const right = left === settles ? settles : truthOf(rangeOf(node.right, place))
  if (right === settles) return only(settles)
  return left === undefined || right === undefined ? ANYTHING : only(!settles)
}

function loopRange(node: NodeOf<'each' | 'where'>, place: RowInstance): Range {
  const list = itemsOf(rangeOf(node.list, place))
  let { open } = list
  const items: RangeItem[] = []
  const bodyFor = (item: KnownValue): Range => {
    place.evaluation.locals.set(node.local, item)
    return rangeOf(node.body, place)
  }
  for (const { range, sure } of list.items) {
    const body = range.kind === 'one' ? bodyFor(range.value) : ANYTHING
    if (node.op === 'where') {
      if (truthOf(body) !== false) items.push({ range, sure: sure && truthOf(body) === true })
      continue
    }
    const results = itemsOf(body)
    open ||= results.open
    items.push(...results.items.map((each) => ({ range: each.range, sure: sure && each.sure })))
  }
  return listRange(items, open)
}
