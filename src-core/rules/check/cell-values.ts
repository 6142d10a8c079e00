import { oncePer } from '../../common/once'
import { Formula } from '../formula'
import { attempt, fault } from '../../syntax/mistake'
import { type Rules, report } from '../model'
import { Unknown } from '../values/value'
import type { Scope } from '../scope'
import type { Written } from '../../syntax/ast'
import { parseFormula } from '../../syntax/parse-expression'
import { type ColumnType, cellContent, columnType } from '../tables/column-type'
import type { DataRow, DataTable } from '../tables/data-table'
import { dependOn } from './check-formula'
import type { CheckContext } from './context'
import { type CellValue, type Node, TEXT, type Type, describeType, listOf } from './node'

interface TypedColumn {
  type: ColumnType
  values: CellValue[]
}

const typedColumnsOf = oncePer<DataTable, Map<number, TypedColumn>>(() => new Map())

/**
 * The type and values of a column as read from `row`. The faults and formulas of only those
 * cells that `row` can reach count against the formula in hand.
 */
export function cellValues(
  context: CheckContext,
  row: Node,
  { table, column, scope }: { table: DataTable; column: number; scope: Scope },
  written: Written,
  display: boolean,
): { type: Type; values: CellValue[] } {
  const typed = typedColumn(context.rules, table, column)
  const reachable = table.rows.filter((each) => row.op !== 'row' || row.row === each)
  const values = [...typed.values]
  let type = typeFor(typed.type, scope)

  if (display && reachable.some(({ index }) => values[index] instanceof Unknown)) {
    for (const { index, cells } of table.rows) {
      if (!(values[index] instanceof Formula)) values[index] = cells[column]?.text ?? null
    }
    type = TEXT
  }
  for (const { index } of reachable) {
    const value = values[index]
    if (value instanceof Formula) {
      dependOn(context, value, written)
      const given = value.type
      if (given && type.kind === 'none') type = given
      if (given && !fits(given, type)) {
        const message = `This cell gives ${describeType(given)}, but the rest of its column is ${describeType(type)}. Make them alike.`
        values[index] = new Unknown(fault('bad-cell', message, value.expression.at))
      }
    }
    const checked = values[index]
    if (checked instanceof Unknown && checked.fault) report(context.rules, checked.fault)
  }
  return { type, values }
}

function fits(given: Type, column: Type): boolean {
  if (given.kind === 'none' || column.kind === 'text') return true
  if (given.kind === 'row' && column.kind === 'row') return given.scope === column.scope
  return given.kind === column.kind && given.kind !== 'list'
}

function typeFor(type: ColumnType, scope: Scope): Type {
  if (type.kind !== 'link') return { kind: type.kind }
  const row: Type = { kind: 'row', scope: (scope.parent ?? scope).nearestTable(type.target) }
  return type.many ? listOf(row) : row
}

function typedColumn(rules: Rules, table: DataTable, column: number): TypedColumn {
  const columns = typedColumnsOf(table)
  const known = columns.get(column)
  if (known) return known
  const type = columnType(table, column, rules.tables)
  const values = table.rows.map((row) => cellValue(rules, table, row, column, type))
  columns.set(column, { type, values })
  return { type, values }
}

function cellValue(
  rules: Rules,
  table: DataTable,
  row: DataRow,
  column: number,
  type: ColumnType,
): CellValue {
  const cell = row.cells[column]
  if (!cell?.value) {
    const content = cellContent(table, row, column, type)
    if ('fault' in content) return new Unknown(content.fault)
    return 'rows' in content ? content.rows : content.literal
  }
  const line = { text: cell.value.formula, at: table.passageOf(cell), margin: 1 }
  const wanted = type.kind === 'number' ? 'number' : 'any'
  const label = `${table.name} ${table.source.columns[column]}`
  return attempt<CellValue>(
    () => new Formula(parseFormula(line), { scope: rules.root, wanted, label }),
    (found) => new Unknown(found),
  )
}
