import type { Outcome, RollLayout } from '@core/reference/rollable/outcomes'

type Grid = HTMLTableCellElement[][]

/**
 * The cells on the page that show an outcome. `tables` starts with the one that was rolled on.
 * They are found by their words: the page has blank, removed and group rows that the data lacks.
 */
export function rolledCells(
  tables: HTMLTableElement[],
  layout: RollLayout['layout'],
  outcome: Outcome,
): HTMLTableCellElement[] {
  const grids = tables.map(gridOf).map((grid) => (layout === 'horizontal' ? turned(grid) : grid))
  const found = outcome.printed.flatMap(([key = '', ...results]) => {
    const runs = grids
      .flat()
      .flatMap((row) =>
        row.flatMap((cell, at) =>
          isKey(cell, key) ? [row.slice(at, at + 1 + results.length)] : [],
        ),
      )
    const agreement = ([, ...cells]: HTMLTableCellElement[]): number =>
      cells.filter((cell, at) => lettersOf(shownText(cell)) === lettersOf(results[at] ?? '')).length
    return runs.toSorted((a, b) => agreement(b) - agreement(a))[0] ?? []
  })
  return [...new Set(found)]
}

/** A table's button stands before it, and the table may go on in a later part. */
export function tablesAfter(button: Element, within: Element): HTMLTableElement[] {
  return [...within.querySelectorAll('table')].filter(
    (table) => button.compareDocumentPosition(table) & Node.DOCUMENT_POSITION_FOLLOWING,
  )
}

function isKey(cell: HTMLTableCellElement, key: string): boolean {
  return shownText(cell).replace(/\s/g, '') === key.replace(/\s/g, '')
}

function shownText(cell: HTMLTableCellElement): string {
  const marks = [...cell.querySelectorAll('[data-footnote-ref]')]
  if (marks.length === 0) return cell.textContent
  const copy = cell.cloneNode(true) as Element
  for (const mark of copy.querySelectorAll('[data-footnote-ref]')) mark.remove()
  return copy.textContent
}

function lettersOf(text: string): string {
  return text.replace(/[^\p{L}\p{N}]/gu, '')
}

/** A cell that spans is in each place that it covers. */
function gridOf(table: HTMLTableElement): Grid {
  const rows = [...table.rows].filter(({ dataset }) => dataset.change !== 'removed')
  const grid: Grid = rows.map(() => [])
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

function turned(grid: Grid): Grid {
  return (grid.at(-1) ?? []).map((_, column) => grid.flatMap((row) => row[column] ?? []))
}
