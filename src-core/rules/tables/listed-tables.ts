import type { Table } from '../../book/model'
import { tidyTables } from '../../book/tidy-tables'
import { lineKey } from '../../common/diagnostic'
import type { Rules } from '../model'

/** The book's tables, and the collections of plain headings that its rules ask for by name. */
export function tablesWithNamedHeadings({ book, tables }: Rules): Table[] {
  const plain = tables.made.filter(({ kind }) => kind === 'catalogue')
  if (plain.length === 0) return book.tables
  const rows = book.tables.flatMap(({ kind, rows }) => (kind === 'catalogue' ? rows : []))
  const known = new Set(rows.flatMap(([name]) => (name ? lineKey(name) : [])))
  const isNew = ({ rows }: Table): boolean =>
    !rows.some(([name]) => name && known.has(lineKey(name)))
  return [...book.tables, ...plain.filter(isNew)]
}

/** Every table as data, under the name that a reader sees above it. */
export function listedTables(rules: Rules): Table[] {
  return tidyTables(tablesWithNamedHeadings(rules)).map((table) => ({
    ...table,
    name: table.boldCaption ?? table.name,
  }))
}
