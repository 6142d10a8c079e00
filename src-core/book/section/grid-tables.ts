import type { Element } from 'hast'
import { LIMITS } from '../limits'
import type { Cell } from '../model'
import type { SectionReader } from './draft'
import type { TableBody } from './list-tables'
import {
  childrenTagged,
  element,
  isElement,
  isSpace,
  plainText,
  tagged,
  textNode,
  withoutSpace,
} from './tree'

/** A row with one entry for each column. A cell that spans is in every place that it covers. */
interface GridRow {
  node: Element
  cells: (Element | undefined)[]
}

/** Reads a pipe or HTML table, and mends its element so that the page shows what the data says. */
export function readGrid(table: Element, drafting: SectionReader): TableBody | undefined {
  const { dataPipe } = table.properties
  delete table.properties.dataPipe
  const rows = childrenTagged(table, 'thead', 'tbody', 'tfoot').flatMap((group) =>
    childrenTagged(group, 'tr'),
  )
  if (rows.some((row) => widthOf(row) > LIMITS.columns)) {
    const message = `This table is not read as data, because it has more than ${LIMITS.columns} columns. Split it.`
    drafting.warn('table-too-wide', message, table)
    return undefined
  }
  if (dataPipe === 'plain') mendRaggedRows(rows, drafting)
  const grid = expandSpans(rows).filter(({ cells }) => cells.some(isFilled))
  const headerCount = countHeaderRows(grid)
  const [header, body] = [grid.slice(0, headerCount), grid.slice(headerCount)]
  regroup(table, rows, header)
  const width = grid.reduce((widest, { cells }) => Math.max(widest, cells.length), 0)
  const columns = Array.from({ length: width }, (_, index) => columnName(header, index))
  const read = new Map<Element, Cell>()
  const data = body.map(({ node, cells }) =>
    columns.map((_, index) => {
      const cell = cells[index]
      if (!cell) return drafting.cell([], node)
      const opening = cell.children.find((child) => child.position && !isSpace(child))
      const found = read.get(cell) ?? drafting.cell(cell.children, opening ?? cell)
      read.set(cell, found)
      return found
    }),
  )
  body.forEach((row, at) => {
    const [first] = data[at] ?? []
    if (first && headsGroup(row)) first.headsGroup = true
  })
  return { kind: dataPipe ? 'pipe' : 'html', columns, rows: data }
}

function mendRaggedRows([header, ...body]: Element[], drafting: SectionReader): void {
  const width = header?.children.length ?? 0
  for (const row of body) {
    const cells = row.children.filter(isElement)
    const surplus = cells.slice(width).filter(isFilled)
    const count = `This row has ${cells.length} cells, but the header has ${width}`
    if (surplus.length > 0) {
      const message = `${count}, so the rest are joined to the last. Remove a | or type it as \\|.`
      drafting.warn('ragged-row', message, row)
    } else if (cells.length < width && cells.length > 1) {
      drafting.warn('ragged-row', `${count}, so the last are left empty. Add the missing |.`, row)
    }
    for (const cell of surplus) cells[width - 1]?.children.push(textNode(' | '), ...cell.children)
    row.children = Array.from({ length: width }, (_, at) => cells[at] ?? element('td', {}, [], row))
  }
}

function expandSpans(rows: Element[]): GridRow[] {
  const grid = rows.map((node): GridRow => ({ node, cells: [] }))
  grid.forEach(({ node, cells }, rowIndex) => {
    let column = 0
    for (const cell of childrenTagged(node, 'td', 'th')) {
      while (cells[column]) column += 1
      const end = Math.min(column + span(cell, 'colSpan'), LIMITS.columns)
      for (const covered of grid.slice(rowIndex, rowIndex + span(cell, 'rowSpan'))) {
        for (let at = column; at < end; at += 1) covered.cells[at] = cell
      }
      column = end
    }
  })
  return grid
}

/** The rows of `th` cells, and then a row that reads as a header if those name no columns. */
function countHeaderRows(grid: GridRow[]): number {
  const marked = grid.findIndex(({ cells }) => cells.some((cell) => cell?.tagName === 'td'))
  if (marked < 0) return Math.min(1, grid.length)
  const count = marked === 0 && grid.length > 2 && spansAll(grid[0]) ? 1 : marked
  if (!grid.slice(0, count).every(isTitle)) return count
  const [candidate, ...rest] = grid.slice(count)
  return candidate && readsAsHeader(candidate, rest) ? count + 1 : count
}

/** It is all in bold, or it has only words above a column of numbers. */
function readsAsHeader({ cells }: GridRow, rest: GridRow[]): boolean {
  if (rest.length === 0) return false
  const allBold = (row: GridRow['cells']): boolean => row.filter(isFilled).every(isBold)
  if (allBold(cells)) return !rest.every((row) => allBold(row.cells))
  const hasNumber = (cell: Element | undefined): boolean => /\p{Nd}/u.test(cellText(cell))
  const isWords = (cell: Element | undefined): boolean =>
    !hasNumber(cell) || /^\d?d\d+$/i.test(cellText(cell))
  return (
    cells.every(isWords) &&
    cells.some((cell, at) => isFilled(cell) && rest.every((row) => hasNumber(row.cells[at])))
  )
}

/** One filled cell at the start of several. */
function isTitle({ cells }: GridRow): boolean {
  return cells.length > 1 && cells.every((cell) => cell === cells[0] || !isFilled(cell))
}

function headsGroup(row: GridRow): boolean {
  const [first] = row.cells
  if (!isFilled(first) || !isTitle(row)) return false
  const isEmphasised = withoutSpace(first.children).every((node) => tagged(node, 'em', 'i'))
  return spansAll(row) || first.tagName === 'th' || isEmphasised || isBold(first)
}

function spansAll(row: GridRow | undefined): boolean {
  return row !== undefined && row.cells.length > 1 && new Set(row.cells).size === 1
}

function columnName(header: GridRow[], index: number): string {
  const naming = header.filter((row, at) => at === header.length - 1 || !isTitle(row))
  const cells = new Set(naming.map((row) => row.cells[index]))
  return [...cells].map(cellText).join(' ').trim() || `Column ${index + 1}`
}

function regroup(table: Element, rows: Element[], header: GridRow[]): void {
  const head = header.map(({ node }) => node)
  for (const cell of head.flatMap((row) => childrenTagged(row, 'td'))) cell.tagName = 'th'
  const blankHeader = (row: Element): boolean =>
    childrenTagged(row, 'td').length === 0 && plainText([row]) === ''
  const body = rows.filter((row) => !head.includes(row) && !blankHeader(row))
  const groups = [element('thead', {}, head), element('tbody', {}, body)]
  table.children = [
    ...childrenTagged(table, 'caption'),
    ...groups.filter(({ children }) => children.length > 0),
  ]
}

function widthOf(row: Element): number {
  return row.children.filter(isElement).length
}

function span(cell: Element, direction: 'colSpan' | 'rowSpan'): number {
  return Math.max(1, Math.trunc(Number(cell.properties[direction])) || 1)
}

/** Remembered, because one spanning cell is asked about at every place that it covers. */
const cellTexts = new WeakMap<Element, string>()

function cellText(cell: Element | undefined): string {
  if (!cell) return ''
  const text = cellTexts.get(cell) ?? plainText(cell.children)
  cellTexts.set(cell, text)
  return text
}

function isFilled(cell: Element | undefined): cell is Element {
  return cellText(cell) !== ''
}

function isBold(cell: Element): boolean {
  return withoutSpace(cell.children).every((child) => {
    const paragraph = tagged(child, 'p')
    return paragraph ? isBold(paragraph) : tagged(child, 'strong', 'b')
  })
}
