import type { Element } from 'hast'
import type { Nodes, RootContent, Table, TableCell, TableRow } from 'mdast'
import { textNode } from '../section/tree'

// Homebrewery's pipe tables may have several header rows. In them `||` widens a cell, and `^|`
// joins one to the cell above. Elsewhere `||` is an empty cell, so a table must show another sign.

declare module 'mdast' {
  interface TableData {
    /** Set only on a table with spans. */
    headerRows?: number
  }
}

const ROW_LINES = /^\|[^\n]*\|(?: *\n\|[^\n]*\|)*$/

/** Marks the tables that have spans, and gives each the header rows that Markdown left above it. */
export function gatherSpannedTables(nodes: RootContent[], source: string): RootContent[] {
  const typed = ({ position }: Nodes): string =>
    source.slice(position?.start.offset, position?.end.offset)
  return nodes.filter((node, index) => {
    if (node.type === 'table' && /\s\^\|/.test(typed(node)))
      node.data = { headerRows: 1, ...node.data }
    const table = nodes[index + 1]
    if (node.type !== 'paragraph' || table?.type !== 'table') return true
    const touching = (node.position?.end.line ?? 0) + 1 === table.position?.start.line
    if (!touching || !ROW_LINES.test(typed(node))) return true
    const rows = typed(node).split('\n').map(headerRow)
    table.children.unshift(...rows.map((row) => ({ ...row, position: node.position })))
    table.data = { headerRows: rows.length + 1 }
    table.position = node.position
    return false
  })
}

/** Joins the cells of a marked table. `rows` are its rows as elements, cell for cell. */
export function joinSpans(table: Table, rows: Element[]): void {
  const above: Element[] = []
  rows.forEach((row, rowIndex) => {
    const kept: Element[] = []
    let previous: Element | undefined
    for (const [column, cell] of (row.children as Element[]).entries()) {
      const upper = above[column]
      if (previous && isZeroWidth(table.children[rowIndex]?.children ?? [], column)) {
        if (kept.includes(previous)) grow(previous, 'colSpan')
        continue
      }
      if (upper && dropCaret(cell)) {
        upper.children.push(textNode(' '), ...cell.children)
        grow(upper, 'rowSpan')
      } else {
        kept.push(cell)
        above[column] = cell
      }
      previous = cell
    }
    row.children = kept
  })
}

function headerRow(line: string): TableRow {
  const texts = line.trim().slice(1, -1).split('|')
  const children = texts.map((text): TableCell => ({
    type: 'tableCell',
    children: text === '' ? [] : [{ type: 'text', value: text.replaceAll('**', '').trim() }],
  }))
  return { type: 'tableRow', children }
}

/** A cell's source starts at the bar before it, and the last cell's also has the bar after it. */
function isZeroWidth(cells: TableCell[], column: number): boolean {
  const cell = cells[column]
  const bars = column === cells.length - 1 ? 2 : 1
  const { start, end } = cell?.position ?? {}
  return cell?.children.length === 0 && (end?.column ?? 0) - (start?.column ?? 0) <= bars
}

/** Whether the cell ended in `^`. */
function dropCaret({ children }: Element): boolean {
  const last = children.at(-1)
  if (last?.type !== 'text' || !last.value.endsWith('^')) return false
  last.value = last.value.slice(0, -1).trimEnd()
  return true
}

function grow({ properties }: Element, direction: 'colSpan' | 'rowSpan'): void {
  properties[direction] = Number(properties[direction] ?? 1) + 1
}
