import type { Element } from 'hast'
import { childrenTagged, eachElement } from '../../book/section/tree'
import { typstArray } from './typst-values'
import { footnoteMarkup } from './inline'
import type { Splittable } from './splittable'
import { anchorMarkup, type TypesetContext } from './context'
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

/** Whether a table would be cramped, or need too small a type, at this width. */
export function isWide(grid: TableGrid, availableWidth: number): boolean {
  const { size, rowLines } = fitTable(grid, availableWidth)
  const [columns, lines] = [grid.minWidths.length, sum(rowLines) / rowLines.length]
  const isCramped =
    columns >= CRAMPED.columns &&
    lines >= CRAMPED.lines &&
    columns * lines >= CRAMPED.columnsByLines
  return size < SMALLEST_IN_A_COLUMN || isCramped
}

/** Estimates the height of a table, in points. It is infinite if it cannot be estimated. */
export function heightOf(grid: TableGrid, availableWidth: number): number {
  const { size, rowLines } = fitTable(grid, availableWidth)
  if (hasUnknownHeight(grid)) return Infinity
  return sum(rowLines.map((lines) => lines * ROW_HEIGHT.line + ROW_HEIGHT.rest)) * size
}

/** Its footnotes go under it: Typst drops those of a float, and repeats those of a header row. */
export function table(node: Element, context: TypesetContext): string | Splittable {
  const tableNotes: Element[] = []
  const content = tableWithoutNotes(node, { ...context, tableNotes })
  if (tableNotes.length === 0) return content
  const foot = `#table-notes(${tableNotes.map((note) => `[${footnoteMarkup(note, context)}]`).join(',')})`
  return typeof content === 'string' ? content + foot : { ...content, foot }
}

function tableWithoutNotes(node: Element, context: TypesetContext): string | Splittable {
  const grid = gridOf(node, context.fonts.label)
  const [caption] = childrenTagged(node, 'caption')
  const title = caption ? `#subhead[${context.contentMarkup(caption.children, context)}]` : ''
  if (grid.cells.length === 0) return title
  const { size, widths, rowLines } = fitTable(grid, context.availableWidth)
  const aligns = alignmentsOf(grid)
  const isOpenEnded = hasUnknownHeight(grid)
  const fits = (lines: number): boolean => !isOpenEnded && lines <= MOST_LINES_KEPT_WHOLE
  const headerRows =
    sum(rowLines.slice(0, grid.headerRows)) > MOST_LINES_KEPT_WHOLE ? 0 : grid.headerRows
  const hasNoSpans = grid.cells.length === grid.rows.length * widths.length

  const cells = grid.cells.map(({ node: cell, row, column, colSpan, rowSpan }, at) => {
    const tr = grid.rows[row] as Element
    const availableWidth = sum(widths.slice(column, column + colSpan)) - CELL_PADDING * size
    const within = {
      ...context,
      availableWidth: availableWidth + 0.01,
      size,
      font: context.fonts.label,
      depth: context.depth + 1,
    }
    let body = context.contentMarkup(cell.children, within).trim()
    if (tr.properties.dataChange === 'removed') body = `#strike[${body}]`
    if (cell.tagName === 'th')
      body = row < headerRows ? `#column-head[${body}]` : `#strong[${body}]`
    if (grid.cells[at - 1]?.row !== row) body = anchorMarkup(tr, context) + body
    if (hasNoSpans) return `[${body}]`
    return `table.cell(x:${column},y:${row},colspan:${colSpan},rowspan:${rowSpan})[${body}]`
  })
  const headerCells = grid.cells.filter(({ row }) => row < headerRows).length
  const header = headerCells ? [`table.header(${cells.splice(0, headerCells).join(',')})`] : []
  const parameters = [
    typstArray(widths.map((width) => `${width.toFixed(1)}fr`)),
    typstArray(aligns),
    typstArray(
      widths.map((width, at) => gapAfter(at, aligns, width / size - (grid.maxWidths[at] ?? 0))),
    ),
    `${size.toFixed(2)}pt`,
    headerRows,
    !fits(sum(rowLines)),
    !(rowLines.every(fits) && hasNoSpans),
  ]
  const open = `#book-table(${[...parameters, ...header].join(',')},`
  if (!hasNoSpans || fits(sum(rowLines))) return `${title}${open}${cells.join(',')})`
  const parts = Array.from({ length: cells.length / widths.length }, (_, row) =>
    cells.slice(row * widths.length, (row + 1) * widths.length).join(','),
  )
  return { title, open, parts, fewestParts: FEWEST_ROWS_CUT_OFF }
}

function alignmentsOf({ cells, minWidths }: TableGrid): string[] {
  const aligns = minWidths.map(() => 'start')
  for (const { node, column, colSpan } of cells) {
    const asked = ALIGNMENTS.find((align) => align === node.properties.align)
    if (asked && colSpan === 1) aligns[column] = asked
  }
  return aligns
}

/** Extra padding between right-aligned numbers and the text of the next column, if there is space. */
function gapAfter(column: number, aligns: string[], spareWidth: number): string {
  const touches = aligns[column] === 'right' && aligns[column + 1] === 'start'
  return touches ? `${Math.max(0, Math.min(1.5, spareWidth - CELL_PADDING)).toFixed(1)}em` : '0em'
}

/** True if a cell holds a picture or several blocks, whose height its text does not tell. */
function hasUnknownHeight({ cells }: TableGrid): boolean {
  return cells.some(({ node }) => {
    let lines = 0
    eachElement(node.children, ({ tagName }) => {
      if (['img', 'pre', 'table'].includes(tagName)) lines = Infinity
      else if (['br', 'li', 'p', 'div'].includes(tagName)) lines += 1
    })
    return lines > 2
  })
}
