import type { Element } from 'hast'
import { childrenTagged, eachElement } from '../../book/section/tree'
import { array } from './literal'
import { noteText } from './phrases'
import type { Series } from './series'
import { anchor, type TypesetContext } from './context'
import { CELL_PADDING, fitTable, gridOf, sum, TABLE_SIZE, type TableGrid } from './table-plan'

const ALIGNMENTS = ['center', 'right']
/** A table or a row of more lines than this may break between columns. */
const MOST_LINES_KEPT_WHOLE = 13
const FEWEST_ROWS_CUT_OFF = 3
/** In ems. */
const ROW_HEIGHT = { line: 1.2, rest: 0.44 }
const SMALLEST_IN_A_COLUMN = TABLE_SIZE * 0.9
/** The more columns a table has, the fewer lines a row may take before it is cramped. */
const CRAMPED = { columns: 3, lines: 1.7, columnsByLines: 9 }

/** Whether a table is too wide for `room` to do it justice. */
export function isWide(node: Element, room: number): boolean {
  const grid = gridOf(node)
  const { size, rowLines } = fitTable(grid, room)
  const [columns, lines] = [grid.least.length, sum(rowLines) / rowLines.length]
  const isCramped =
    columns >= CRAMPED.columns &&
    lines >= CRAMPED.lines &&
    columns * lines >= CRAMPED.columnsByLines
  return size < SMALLEST_IN_A_COLUMN || isCramped
}

/** About how tall a table is in `room`, in points. It is infinite if its text does not tell. */
export function heightOf(node: Element, room: number): number {
  const grid = gridOf(node)
  const { size, rowLines } = fitTable(grid, room)
  if (holdsBlocks(grid)) return Infinity
  return sum(rowLines.map((lines) => lines * ROW_HEIGHT.line + ROW_HEIGHT.rest)) * size
}

/** Its footnotes go under it: Typst drops those of a float, and repeats those of a header row. */
export function table(node: Element, setting: TypesetContext): string | Series {
  const tableNotes: Element[] = []
  const content = bareTable(node, { ...setting, tableNotes })
  if (tableNotes.length === 0) return content
  const foot = `#table-notes(${tableNotes.map((note) => `[${noteText(note, setting)}]`).join(',')})`
  return typeof content === 'string' ? content + foot : { ...content, foot }
}

function bareTable(node: Element, setting: TypesetContext): string | Series {
  const grid = gridOf(node)
  const [caption] = childrenTagged(node, 'caption')
  const title = caption ? `#subhead[${setting.flow(caption.children, setting)}]` : ''
  if (grid.cells.length === 0) return title
  const { size, widths, rowLines } = fitTable(grid, setting.room)
  const aligns = alignmentsOf(grid)
  const isOpenEnded = holdsBlocks(grid)
  const fits = (lines: number): boolean => !isOpenEnded && lines <= MOST_LINES_KEPT_WHOLE
  const headerRows =
    sum(rowLines.slice(0, grid.headerRows)) > MOST_LINES_KEPT_WHOLE ? 0 : grid.headerRows
  const isPlain = grid.cells.length === grid.rows.length * widths.length

  const cells = grid.cells.map(({ node: cell, row, column, across, down }, at) => {
    const tr = grid.rows[row] as Element
    const room = sum(widths.slice(column, column + across)) - CELL_PADDING * size
    const within = { ...setting, room: room + 0.01, size, depth: setting.depth + 1 }
    let body = setting.flow(cell.children, within).trim()
    if (tr.properties.dataChange === 'removed') body = `#strike[${body}]`
    if (cell.tagName === 'th')
      body = row < headerRows ? `#column-head[${body}]` : `#strong[${body}]`
    if (grid.cells[at - 1]?.row !== row) body = anchor(tr, setting) + body
    if (isPlain) return `[${body}]`
    return `table.cell(x:${column},y:${row},colspan:${across},rowspan:${down})[${body}]`
  })
  const headerCells = grid.cells.filter(({ row }) => row < headerRows).length
  const header = headerCells ? [`table.header(${cells.splice(0, headerCells).join(',')})`] : []
  const parameters = [
    array(widths.map((width) => `${width.toFixed(1)}fr`)),
    array(aligns),
    array(widths.map((width, at) => gapAfter(at, aligns, width / size - (grid.most[at] ?? 0)))),
    `${size.toFixed(2)}pt`,
    headerRows,
    !fits(sum(rowLines)),
    !(rowLines.every(fits) && isPlain),
  ]
  const open = `#book-table(${[...parameters, ...header].join(',')},`
  if (!isPlain || fits(sum(rowLines))) return `${title}${open}${cells.join(',')})`
  const parts = Array.from({ length: cells.length / widths.length }, (_, row) =>
    cells.slice(row * widths.length, (row + 1) * widths.length).join(','),
  )
  return { title, open, parts, fewest: FEWEST_ROWS_CUT_OFF }
}

function alignmentsOf({ cells, least }: TableGrid): string[] {
  const aligns = least.map(() => 'start')
  for (const { node, column, across } of cells) {
    const asked = ALIGNMENTS.find((align) => align === node.properties.align)
    if (asked && across === 1) aligns[column] = asked
  }
  return aligns
}

/** Figures would touch the text to their right, so they keep back from it where there is room. */
function gapAfter(column: number, aligns: string[], spare: number): string {
  const touches = aligns[column] === 'right' && aligns[column + 1] === 'start'
  return touches ? `${Math.max(0, Math.min(1.5, spare - CELL_PADDING)).toFixed(1)}em` : '0em'
}

/** Then the length of its text does not tell its height. */
function holdsBlocks({ cells }: TableGrid): boolean {
  return cells.some(({ node }) => {
    let lines = 0
    eachElement(node.children, ({ tagName }) => {
      if (['img', 'pre', 'table'].includes(tagName)) lines = Infinity
      else if (['br', 'li', 'p', 'div'].includes(tagName)) lines += 1
    })
    return lines > 2
  })
}
