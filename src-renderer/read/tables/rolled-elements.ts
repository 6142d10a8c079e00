import type { Table } from '@core/book/model'
import type { Outcome } from '@core/reference/rollable/outcomes'

/** The cells, or the list item, that show an outcome of a table which is rendered in `prose`. */
export function rolledElements(
  prose: Element,
  table: Table,
  outcome: Outcome,
  sectionLine: number,
): Element[] {
  if (table.kind === 'ladder' || table.kind === 'terms') {
    return [...prose.querySelectorAll(`li[data-line="${outcome.line - sectionLine}"]`)]
  }
  const element = [...prose.querySelectorAll<HTMLTableElement>('table[data-line]')].findLast(
    ({ dataset }) => sectionLine + Number(dataset.line) <= (table.rows[0]?.[0]?.line ?? 0),
  )
  if (!element) return []
  const grid = gridOf([...element.rows])
  const headerCount = grid.length - table.rows.length
  return outcome.cells.flatMap(({ row, column }) => grid[headerCount + row]?.[column] ?? [])
}

/** Like the table's data: a cell that spans is in each place that it covers, and no row is blank. */
function gridOf(rows: HTMLTableRowElement[]): Element[][] {
  const grid = rows.map((): Element[] => [])
  rows.forEach(({ cells }, row) => {
    let column = 0
    for (const cell of cells) {
      while (grid[row]?.[column]) column++
      for (const covered of grid.slice(row, row + cell.rowSpan)) {
        for (let at = 0; at < cell.colSpan; at++) covered[column + at] = cell
      }
    }
  })
  return grid.filter((cells) => cells.some(({ textContent }) => textContent.trim()))
}
