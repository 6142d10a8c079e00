import { valueFormulas } from '../formula'
import { refuse } from '../../syntax/mistake'
import { ratingsOf } from '../model'
import type { Scope } from '../scope'
import type { Written } from '../../syntax/ast'
import type { FoundRow } from '../tables/table-index'
import {
  type FoundColumn,
  columnNames,
  findColumn,
  findInside,
  here,
  rowOf,
  rowsOf,
} from './columns'
import { type CheckContext, type TypeHint, isBeingChecked } from './context'
import { type Node, scopeOf } from './node'
import { refuseIfLost, refuseUnknown, suggestible } from './unknown-name'
import { noteUse } from '../uses'
import { didYouMean, foldName } from '../../common/names'
import { typeOf } from './check-formula'

interface Frame {
  scope: Scope
  row: Node
}

/** Looks in the innermost row, then outwards, then among declarations and tables, then all rows. */
export function resolveName(context: CheckContext, name: Written, hint: TypeHint): Node {
  const { tables } = context.rules
  const nearest = findInFrames(context, name)
  const variable = variableNamed(context, name, nearest)
  if (variable) return variable
  const expectedTable = hint.expected?.table
  const expectedRow = expectedTable?.rowNamed(name.text)

  if (nearest && !(expectedRow && cannotBeRow(context, nearest.found))) {
    const node = nearest.found.read(nearest.row, hint)
    if (!expectedRow || mayName(node, hint.expected)) return node
  }
  if (expectedTable && expectedRow) return rowOf(context, expectedTable, expectedRow, name)
  refuseIfLost(context.rules, name.text)

  const rows = likeliestRows(context, name.text)
  // A ladder shares its trait's name, and the bare name means the trait.
  const meansTrait = tables.ladderOf(name.text) && rows.some((row) => isRated(context, row))
  const table = meansTrait
    ? undefined
    : rows.length > 0
      ? tables.plainlyNamed(name.text, name.at)
      : tables.named(name.text, name.at)
  if (table && !(table.source.kind === 'terms' && rows.some((row) => isRated(context, row)))) {
    return rowsOf(context, table, name)
  }
  const [first, second] = rows
  if (first && second) {
    const message = `"${name.text}" is a row of both "${first.table.name}" and "${second.table.name}". Say which, as in ${first.table.name}[${name.text}].`
    refuse('ambiguous-name', message, name.at)
  }
  if (first) return rowOf(context, first.table, first.row, name)
  const known = suggestible(context.rules, () => [
    ...frames(context, name).flatMap(({ scope }) => columnNames(scope)),
    ...[...(context.formula.setting.variables?.values() ?? [])].flatMap(
      (local) => local.name ?? [],
    ),
    ...tables.names(),
    ...tables.rowNames(),
  ])
  return refuseUnknown(name, context.formula, known)
}

/** Before `[` a name is a list or a table, whatever else shares it. */
export function resolveRows(context: CheckContext, name: Written): Node {
  const isList = findInFrames(context, name)?.found.member?.kind === 'list'
  const isVariable =
    context.formula.setting.variables?.get(foldName(name.text))?.type.kind === 'list'
  const table = isList || isVariable ? undefined : context.rules.tables.named(name.text, name.at)
  return table ? rowsOf(context, table, name) : resolveName(context, name, {})
}

/** Where rows are needed, quoted text names a table, as in `"Charms (first circle)"`. */
export function orQuotedRows(context: CheckContext, node: Node): Node {
  if (node.op !== 'constant' || typeof node.value !== 'string') return node
  const name = { text: node.value, at: node.written.at }
  const isList = findInFrames(context, name)?.found.member?.kind === 'list'
  if (!isList && !context.rules.tables.named(name.text)) return node
  return { ...noteUse(context.rules, name, resolveRows(context, name)), written: node.written }
}

/** As `orQuotedRows`, but refuses text that names no table, which would pass as a list of one. */
export function asQuotedRows(context: CheckContext, node: Node): Node {
  const rows = orQuotedRows(context, node)
  if (rows.op !== 'constant' || typeof rows.value !== 'string') return rows
  const remedy = didYouMean(
    rows.value,
    context.rules.tables.names(),
    'For a list of texts, use brackets, as in ["tall", "thin"].',
  )
  return refuse('unknown-table', `There is no table "${rows.value}". ${remedy}`, node.written.at)
}

/** An action's or a pool's own value, unless a column of the row in hand has that name. */
function variableNamed(
  context: CheckContext,
  name: Written,
  nearest: { found: FoundColumn; row: Node } | undefined,
): Node | undefined {
  const { variables, unrolled } = context.formula.setting
  if (unrolled?.folded === foldName(name.text)) {
    typeOf(unrolled.value)
    return unrolled.value.node
  }
  const local = variables?.get(foldName(name.text))
  if (!local) return undefined
  const inHand = nearest?.row.op === 'local' ? scopeOf(nearest.row.type) : undefined
  if (!inHand?.parent || nearest?.found.column === 0) {
    return { op: 'local', local, type: local.type, written: name }
  }
  if (!local.isAsked) return undefined
  const message = `The column "${name.text}" of "${inHand.name}" hides the question of that name. Rename the question.`
  return refuse('hidden-name', message, name.at)
}

function frames(context: CheckContext, written: Written): Frame[] {
  const inHand = context.locals.flatMap((local): Frame[] => {
    const scope = scopeOf(local.type)
    return scope ? [{ scope, row: { op: 'local', local, type: local.type, written } }] : []
  })
  const blocks = context.scope.withParents()
  return [...inHand, ...blocks.map((scope) => ({ scope, row: here(context, written, scope) }))]
}

function findInFrames(
  context: CheckContext,
  name: Written,
): { found: FoundColumn; row: Node } | undefined {
  const all = frames(context, name)
  for (const [index, { scope, row }] of all.entries()) {
    const found =
      findColumn(context, scope, name.text, name) ??
      (row.op === 'local' ? findInside(context, scope, name.text, name) : undefined)
    if (!found) continue
    const hidden = all.slice(index + 1).flatMap((outer) => outer.scope.member(name.text) ?? [])[0]
    // The first column of "Classes" is usually headed "Class", as is the choice among them.
    if (found.column === 0 && hidden && !scope.table?.numbered) continue
    if (hidden && found.column !== undefined && scope.table?.isInferred(found.column)) continue
    if (found.column !== undefined && hidden?.kind === 'choice' && !hidden.namesEntry) {
      const message = `The column "${name.text}" of "${scope.name}" hides the question of that name at ${hidden.at.file}:${hidden.at.line}. Rename one of them.`
      refuse('hidden-name', message, name.at)
    }
    return { found, row }
  }
  return undefined
}

function cannotBeRow(context: CheckContext, { member }: FoundColumn): boolean {
  if (!member) return false
  if (member.kind !== 'let' && member.kind !== 'choice' && member.kind !== 'roll') return true
  return valueFormulas(member).some((formula) => isBeingChecked(context, formula))
}

function mayName(node: Node, expected: Scope | undefined): boolean {
  const scope = node.type.kind === 'row' ? node.type.scope : undefined
  return node.type.kind === 'text' || Boolean(scope && expected && shareRows(scope, expected))
}

/** True when some row of one could be a row of the other. */
export function shareRows(a: Scope, b: Scope): boolean {
  if (a.source === b.source) return true
  if (a.table?.numbered || b.table?.numbered) return false
  return a.table?.rows.some((row) => b.table?.rowNamed(row.key)) ?? false
}

function isRated(context: CheckContext, { table }: FoundRow): boolean {
  return ratingsOf(context.rules, table).length > 0
}

/** Of the rows with this name, those of the tables that the rules use most closely. */
function likeliestRows(context: CheckContext, name: string): FoundRow[] {
  const { tables } = context.rules
  const rows = tables.rowsNamed(name)
  const weights = rows.map((row) => tables.interestIn(row.table) + Number(isRated(context, row)))
  const most = Math.max(...weights)
  return rows.filter((_, index) => weights[index] === most)
}
