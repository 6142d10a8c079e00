import { refuse } from '../../syntax/mistake'
import type { KnownValue } from '../values/value'
import type { Expression, ExpressionOf, Written } from '../../syntax/ast'
import { checkCall } from './calls'
import { DEEPEST_CHAIN, dependOn, refuseTooDeep } from './check-formula'
import { checkColumn, here, lookUp, readMember } from './columns'
import type { CheckContext, TypeHint } from './context'
import { asList, asNumber, asTick, mismatch, unify } from './convert'
import { NONE, NUMBER, type Node, TEXT, TICK, type Type, listOf, scopeOf } from './node'
import { checkBinary } from './operators'
import { asQuotedRows, resolveName, resolveRows, shareRows } from './resolve-name'
import { checkThrow } from './throws'
import { refuseMissingRow } from './unknown-name'
import { noteUse } from '../uses'
import { type Dice, parseDice } from '../../dice/notation'
import { writtenNumber } from './written-numbers'

export function checkExpression(
  context: CheckContext,
  expression: Expression,
  hint: TypeHint = {},
): Node {
  if (context.depth > DEEPEST_CHAIN) refuseTooDeep(expression)
  const inner = { ...context, depth: context.depth + 1 }
  const written: Written = expression
  switch (expression.kind) {
    case 'number':
      return constant(writtenNumber(context.rules, written), NUMBER, written)
    case 'dice':
      return constant(parseDice(expression.text) as Dice, { kind: 'dice' }, written)
    case 'text':
      return checkText(inner, expression)
    case 'name':
      return noteUse(context.rules, written, resolveName(inner, written, hint))
    case 'word':
      return checkWord(inner, written)
    case 'list':
      return listNode(inner, checkEach(inner, expression.items, hint), written)
    case 'call':
      return checkCall(inner, expression)
    case 'apply':
      return checkThrow(inner, expression)
    case 'column': {
      const { of, column } = expression
      const rows = asQuotedRows(inner, checkExpression(inner, of))
      const node = checkColumn(inner, rows, column, written, hint)
      return noteUse(context.rules, column, node)
    }
    case 'lookup':
      return checkLookup(inner, expression)
    case 'not':
      return { op: 'not', of: asTick(checkExpression(inner, expression.of)), type: TICK, written }
    case 'negate': {
      const right = asNumber(inner, checkExpression(inner, expression.of))
      const left = constant(0, NUMBER, { text: '', at: written.at })
      return { op: 'binary', operator: '-', left, right, type: NUMBER, written }
    }
    case 'if':
      return checkIf(inner, expression, hint)
    case 'binary':
      return checkBinary(inner, expression)
  }
}

/** Checks bare names last, so that the others can say which table a row's name is from. */
export function checkEach(
  context: CheckContext,
  expressions: Expression[],
  hint: TypeHint = {},
): Node[] {
  const first = expressions.map((each) =>
    isRowName(context, each)
      ? undefined
      : checkExpression(context, each, { expected: hint.expected }),
  )
  const expected = hint.expected ?? first.map((node) => scopeOf(node?.type)).find(Boolean)
  return expressions.map(
    (each, index) => first[index] ?? checkExpression(context, each, { expected }),
  )
}

export function isRowName({ rules }: CheckContext, { kind, text }: Expression): boolean {
  return kind === 'name' && rules.tables.rowsNamed(text).length > 0
}

export function listNode(context: CheckContext, items: Node[], written: Written): Node {
  const { nodes, item } = unify(context, items)
  return { op: 'list', items: nodes, type: listOf(item), written }
}

function constant(value: KnownValue, type: Type, written: Written): Node {
  return { op: 'constant', value, type, written }
}

function checkText(context: CheckContext, text: ExpressionOf<'text'>): Node {
  if (text.parts.every((part) => typeof part === 'string')) {
    return constant(text.parts.join(''), TEXT, text)
  }
  const parts = text.parts.map((part) =>
    typeof part === 'string'
      ? constant(part, TEXT, text)
      : checkExpression(context, part, { display: true }),
  )
  return { op: 'text', parts, type: TEXT, written: text }
}

function checkWord(context: CheckContext, written: Written): Node {
  const { text, at } = written
  const { trait, perDot, wanted, variables } = context.formula.setting
  const local = variables?.get(`:${text}`)
  if (local) return { op: 'local', local, type: local.type, written }
  const misplaced = (where: string): never =>
    refuse('misplaced', `"${text}" has a meaning only ${where}. Name the value instead.`, at)
  switch (text) {
    case 'yes':
    case 'no':
      return constant(text === 'yes', TICK, written)
    case 'none':
      return constant(null, NONE, written)
    case 'this':
      return context.scope.parent || variables
        ? here(context, written)
        : misplaced('under "for each of" or "list"')
    case 'characters':
      context.formula.reads.character = true
      return { op: 'characters', type: listOf({ kind: 'row', scope: context.rules.root }), written }
    case 'face': {
      const face = context.locals.find(({ type }) => type.kind === 'number')
      if (face) return { op: 'local', local: face, type: NUMBER, written }
      return misplaced('on a "score" line, or as in count(3d6 where face is 6)')
    }
    case 'size':
      return misplaced('under "dice"')
    case 'start':
      if (!trait) return misplaced('on a "rate" line and the "pay with" lines under it')
      dependOn(context, trait.start, written)
      if (!trait.start) return constant(0, NUMBER, written)
      return { op: 'formula', formula: trait.start, type: NUMBER, written }
    case 'dot':
      if (!perDot) return misplaced('after "costing"')
      context.formula.reads.dot = true
      return { op: 'dot', type: NUMBER, written }
  }
  if (text === 'nothing' && wanted === 'budget') {
    const { root, nothing } = context.rules
    return readMember(context, here(context, written, root), nothing, written)
  }
  const capital = text.charAt(0).toUpperCase() + text.slice(1)
  return refuse('unknown-name', `Names start with a capital letter: write "${capital}".`, at)
}

function checkIf(context: CheckContext, expression: ExpressionOf<'if'>, hint: TypeHint): Node {
  const condition = asTick(checkExpression(context, expression.condition))
  const { nodes, item } = unify(context, checkEach(context, [expression.yes, expression.no], hint))
  const isList = nodes.some((node) => node.type.kind === 'list')
  const [yes, no] = isList ? nodes.map((node) => asList(context, node)) : nodes
  if (!yes || !no) throw new Error('Unifying keeps both branches')
  return { op: 'if', condition, yes, no, type: isList ? listOf(item) : item, written: expression }
}

function checkLookup(context: CheckContext, expression: ExpressionOf<'lookup'>): Node {
  const { of } = expression
  const rows =
    of.kind === 'name'
      ? noteUse(context.rules, of, resolveRows(context, of))
      : asQuotedRows(context, checkExpression(context, of))
  const scope = rows.type.kind === 'list' ? scopeOf(rows.type) : undefined
  if (!scope) return mismatch(rows, 'a table or a list of rows')
  const { table } = scope
  const byName = table && !table.numbered
  const given = checkExpression(context, expression.key, { expected: byName ? scope : undefined })
  const keyScope = given.type.kind === 'row' ? given.type.scope : undefined
  const isName = given.type.kind === 'text' || (keyScope && shareRows(keyScope, scope))
  if (byName && keyScope && !isName) mismatch(given, `a row of "${scope.name}"`)
  const key = isName ? given : asNumber(context, given)

  const fixed = key.op === 'row' ? key.row.key : key.op === 'constant' ? key.value : undefined
  if (table && rows.op === 'rows' && (typeof fixed === 'string' || typeof fixed === 'number')) {
    const row =
      typeof fixed === 'string'
        ? table.rowNamed(fixed)
        : table.numbered
          ? table.rowsAt(fixed)[0]
          : table.rows[fixed - 1]
    if (row) return { ...rows, op: 'row', row, type: { kind: 'row', scope }, written: expression }
    refuseMissingRow(table, String(fixed), 'Add that row, or look up another.', key.written)
  }
  return lookUp(rows, key, expression)
}
