import { oncePer } from '../../common/once'
import type { Formula } from '../../rules/formula'
import { type RowInstance, isRow } from '../../engine/row-instance'
import { formatValue } from '../../rules/values/value'
import { cellContent, columnType } from '../../rules/tables/column-type'
import type { DataRow, DataTable } from '../../rules/tables/data-table'
import type { TableIndex } from '../../rules/tables/table-index'

export interface Grouping {
  /** The table whose rows the groups stand for, if they do. */
  table?: DataTable
  groups: { label?: string; row?: DataRow; rows: RowInstance[] }[]
}

interface GroupingLink {
  target: DataTable
  /** By the index of the linking row. */
  rows: (DataRow | undefined)[]
}

const UNGROUPED = 'Other'
const groupingLinks = oncePer((tables: TableIndex) =>
  oncePer((table: DataTable) => findGroupingLink(table, tables)),
)

/** By the `by` formula, or else by the first link column that puts any two rows together. */
export function groupRows(rows: RowInstance[], by: Formula | undefined): Grouping {
  const [first] = rows
  const table = first?.scope.table
  const link = table && !by ? groupingLinks(first.evaluation.rules.tables)(table) : undefined
  if (!by && !link) return { groups: [{ rows }] }

  let target = link?.target
  const groups = new Map<string, Grouping['groups'][number]>()
  for (const place of rows) {
    const value = by ? place.evaluate(by) : null
    if (isRow(value)) target = value.scope.table
    const row = isRow(value) ? value.row : link?.rows[place.index]
    const label = row?.label ?? formatValue(value)
    const group = groups.get(label) ?? { label: label || UNGROUPED, row, rows: [] }
    groups.set(label, group)
    group.rows.push(place)
  }
  const order = (label: string, row?: DataRow): number => (label ? (row?.index ?? 0) : Infinity)
  const sorted = [...groups].sort(([a, x], [b, y]) => order(a, x.row) - order(b, y.row))
  return { table: target, groups: sorted.map(([, group]) => group) }
}

function findGroupingLink(table: DataTable, tables: TableIndex): GroupingLink | undefined {
  for (let column = 1; column < table.source.columns.length; column++) {
    const type = columnType(table, column, tables)
    if (type.kind !== 'link' || type.many || type.target === table) continue
    const rows = table.rows.map((row) => {
      const content = cellContent(table, row, column, type)
      return 'rows' in content ? content.rows[0] : undefined
    })
    // Groups that are mostly of one row each only add headings.
    if (new Set(rows).size * 1.5 <= rows.length) return { target: type.target, rows }
  }
  return undefined
}
