import { padRows, type PipeTable } from './pipe-table'

/** A table and the cell that the cursor is in. Row 0 is the header. */
export interface TableCursor {
  table: PipeTable
  row: number
  column: number
}

/** Gives nothing where it makes no sense, such as moving the first column left. */
export type TableEdit = (at: TableCursor) => TableCursor | undefined

export const goToCell =
  (by: 1 | -1): TableEdit =>
  (at) => {
    const width = at.table.align.length
    const index = Math.max(0, at.row * width + at.column + by)
    return reach({ ...at, row: Math.floor(index / width), column: index % width })
  }

export const goDown: TableEdit = (at) => reach({ ...at, row: at.row + 1, column: 0 })

export const addRow =
  (side: 0 | 1): TableEdit =>
  (at) => {
    const row = at.row + side
    return row === 0 ? undefined : { ...withRows(at, at.table.rows.toSpliced(row, 0, [])), row }
  }

export const deleteRow: TableEdit = (at) => {
  if (at.row === 0) return undefined
  const rows = at.table.rows.toSpliced(at.row, 1)
  return { ...withRows(at, rows), row: Math.min(at.row, rows.length - 1) }
}

export const moveRow =
  (by: 1 | -1): TableEdit =>
  (at) => {
    const row = at.row + by
    if (at.row === 0 || row === 0 || row === at.table.rows.length) return undefined
    return { ...withRows(at, swapped(at.table.rows, at.row, row)), row }
  }

export const addColumn =
  (side: 0 | 1): TableEdit =>
  (at) =>
    withColumns(at, at.column + side, (cells) => cells.toSpliced(at.column + side, 0, ''))

export const deleteColumn: TableEdit = (at) => {
  const last = at.table.align.length - 2
  if (last < 0) return undefined
  return withColumns(at, Math.min(at.column, last), (cells) => cells.toSpliced(at.column, 1))
}

export const moveColumn =
  (by: 1 | -1): TableEdit =>
  (at) => {
    const column = at.column + by
    if (column < 0 || column === at.table.align.length) return undefined
    return withColumns(at, column, (cells) => swapped(cells, at.column, column))
  }

export const alignColumn =
  (side: string): TableEdit =>
  (at) => ({ ...at, table: { ...at.table, align: at.table.align.with(at.column, side) } })

/** Writes `cells` rightwards and downwards from the cursor, and grows the table to hold them. */
export const fillCells =
  (cells: string[][]): TableEdit =>
  (at) => {
    const rows = at.table.rows.map((row) => [...row])
    cells.forEach((row, down) =>
      row.forEach((cell, across) => ((rows[at.row + down] ??= [])[at.column + across] = cell)),
    )
    return withRows(at, rows)
  }

/** A step past the last row makes a new one. */
function reach(at: TableCursor): TableCursor {
  return at.row < at.table.rows.length ? at : withRows(at, [...at.table.rows, []])
}

function withRows(at: TableCursor, rows: string[][]): TableCursor {
  return { ...at, table: { ...at.table, rows: padRows(rows) } }
}

function withColumns(
  { table, row }: TableCursor,
  column: number,
  change: (cells: string[]) => string[],
): TableCursor {
  return { table: { rows: table.rows.map(change), align: change(table.align) }, row, column }
}

function swapped<Item>(items: Item[], one: number, other: number): Item[] {
  return items.with(one, items[other] as Item).with(other, items[one] as Item)
}
