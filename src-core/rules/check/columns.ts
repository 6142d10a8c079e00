import { didYouMean, foldName } from '../../common/names'
import { refuse } from '../../syntax/mistake'
import type { Member } from '../model'
import type { Scope } from '../scope'
import type { Written } from '../../syntax/ast'
import type { DataRow, DataTable } from '../tables/data-table'
import { cellValues } from './cell-values'
import { dependOnMember, typeOf } from './check-formula'
import type { CheckContext, TypeHint } from './context'
import { asNumber, mapRows, mismatch } from './convert'
import { NUMBER, type Node, type Type, itemOf, listOf, scopeOf } from './node'
import { refuseIfLost, useTable } from './unknown-name'
import { readOutcome } from './throws'

/** A column that has been found but not yet read, so that looking for it depends on nothing. */
export interface FoundColumn {
  member?: Member
  /** Its index, when it is a column of the book's table. */
  column?: number
  read(row: Node, hint: TypeHint): Node
}

/** `Row.Column`, `List.Column`, `Table.Key` in a table of keys and values, or a column of a trait's ladder. */
export function checkColumn(
  context: CheckContext,
  of: Node,
  column: Written,
  written: Written,
  hint: TypeHint,
): Node {
  if (of.type.kind === 'roll') return readOutcome(context, of, of.type.pool, column, written)
  const scope = scopeOf(of.type)
  const found =
    scope &&
    (findColumn(context, scope, column.text, written) ??
      findInside(context, scope, column.text, written))
  if (found) return mapRows(of, (row) => found.read(row, hint))

  const pairs =
    of.type.kind === 'list' && scope?.table && context.rules.tables.asOneRow(scope.table)
  const [onlyRow] = pairs ? pairs.rows : []
  const keyColumn = pairs ? pairs.columnNamed(column.text) : undefined
  if (pairs && onlyRow && keyColumn) {
    return readColumn(
      context,
      rowOf(context, pairs, onlyRow, of.written),
      pairs,
      keyColumn,
      written,
      hint,
    )
  }

  const isTrait = of.op === 'member' && of.member.kind === 'trait'
  if (isTrait && foldName(column.text) === 'rating') return of

  const traitName = of.op === 'row' ? of.row.key : of.op === 'member' ? of.member.name : undefined
  const ladder = traitName === undefined ? undefined : context.rules.tables.ladderOf(traitName)
  const rungColumn = ladder?.columnNamed(column.text)
  if (ladder && rungColumn !== undefined) {
    const rungs = rowsOf(context, ladder, of.written)
    const rung = lookUp(rungs, asNumber(context, of), of.written)
    return readColumn(context, rung, ladder, rungColumn, written, hint)
  }

  if (!scope && !ladder) mismatch(of, 'a row', `Only rows have columns such as "${column.text}".`)
  refuseIfLost(context.rules, column.text)
  const names = [...(scope ? columnNames(scope) : []), ...(ladder?.source.columns ?? [])]
  const remedy = didYouMean(column.text, names, `Its columns are ${names.join(', ')}.`)
  const owner = ladder?.name ?? (scope?.name || of.written.text)
  return refuse('unknown-column', `"${owner}" has no column "${column.text}". ${remedy}`, column.at)
}

/** A column that the rules add to these rows, or one of their table's. */
export function findColumn(
  context: CheckContext,
  scope: Scope,
  name: string,
  written: Written,
): FoundColumn | undefined {
  const member = scope.member(name)
  if (member)
    return { member, read: (row, hint) => readMember(context, row, member, written, hint) }
  const { table, list } = scope
  const column = table?.columnNamed(name)
  if (table && column !== undefined) {
    return { column, read: (row, hint) => readColumn(context, row, table, column, written, hint) }
  }
  if (list && foldName(name) === 'number') {
    return { read: (row) => ({ op: 'position', of: row, type: NUMBER, written }) }
  }
  return undefined
}

/** A table that is extended inside these rows, or one of its rows: `Forms[1].Strength`. */
export function findInside(
  context: CheckContext,
  scope: Scope,
  name: string,
  written: Written,
): FoundColumn | undefined {
  for (const inner of innerScopes(scope)) {
    if (inner.folded === foldName(name)) {
      return { read: (from) => rowsIn(context, from, inner, written) }
    }
    const row = inner.table?.rowNamed(name)
    if (row) return { read: (from) => rowIn(from, inner, row, written) }
  }
  return undefined
}

export function readMember(
  context: CheckContext,
  of: Node,
  member: Member,
  written: Written,
  hint: TypeHint = {},
): Node {
  if (member.kind === 'list') {
    const holder = scopeOf(of.type) ?? context.scope
    // A block between here and the list's own may have added columns to its entries.
    const seenFrom = of.op === 'this' && context.scope.withParents().includes(holder)
    const entries = (seenFrom ? context.scope : holder).nearest(member) ?? member.entries
    return rowsIn(context, seenFrom ? here(context, written) : of, entries, written)
  }
  if (!(hint.reference && member.kind === 'budget')) dependOnMember(context, member, written)
  return { op: 'member', of, member, type: memberType(member), written }
}

export function readColumn(
  context: CheckContext,
  row: Node,
  table: DataTable,
  column: number,
  written: Written,
  hint: TypeHint = {},
): Node {
  if (column === 0 && !table.numbered) return { ...row, written }
  const scope = scopeOf(row.type) ?? context.scope
  const found = cellValues(context, row, { table, column, scope }, written, hint.display ?? false)
  return { op: 'cell', of: row, table, column, ...found, written }
}

/** The row of the enclosing block, or the character outside any block. */
export function here(context: CheckContext, written: Written, scope = context.scope): Node {
  return { op: 'this', scope, type: { kind: 'row', scope }, written }
}

export function rowsOf(context: CheckContext, table: DataTable, written: Written): Node {
  return rowsIn(context, here(context, written), context.scope.nearestTable(table), written)
}

export function rowOf(
  context: CheckContext,
  table: DataTable,
  row: DataRow,
  written: Written,
): Node {
  return rowIn(here(context, written), context.scope.nearestTable(table), row, written)
}

export function lookUp(rows: Node, key: Node, written: Written): Node {
  const scope = scopeOf(rows.type)
  if (!scope) return mismatch(rows, 'a table or a list of rows')
  return { op: 'lookup', rows, key, scope, type: { kind: 'row', scope }, written }
}

export function columnNames(scope: Scope): string[] {
  return [
    ...(scope.table?.source.columns ?? []),
    ...scope.withOuters().flatMap(({ members }) => members.map((member) => member.name)),
    ...(scope.list ? ['Number'] : []),
  ]
}

function rowIn(from: Node, scope: Scope, row: DataRow, written: Written): Node {
  return { op: 'row', from, scope, row, type: { kind: 'row', scope }, written }
}

function rowsIn(context: CheckContext, from: Node, scope: Scope, written: Written): Node {
  if (scope.list) dependOnMember(context, scope.list, written)
  if (scope.table) useTable(context.rules, scope.table)
  return { op: 'rows', from, scope, type: listOf({ kind: 'row', scope }), written }
}

function innerScopes(scope: Scope): Scope[] {
  return scope.withOuters().flatMap(({ children }) => [...children.values()])
}

function memberType(member: Member): Type {
  if (member.kind === 'let' || member.kind === 'roll') return typeOf(member.value)
  if (member.kind !== 'choice') return NUMBER
  return typeof member.input === 'string' ? { kind: member.input } : itemOf(typeOf(member.input))
}
