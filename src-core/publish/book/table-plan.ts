import type { Element } from 'hast'
import { holds } from '../../book/content'
import { childrenTagged, plainText } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { emsOf, widestWord, type FontWidths } from './text-width'

export interface PlacedCell {
  node: Element
  row: number
  column: number
  colSpan: number
  rowSpan: number
  /** The width of its text on one line, and of its widest word, in ems. */
  ems: number
  word: number
}

/** A table's cells on a grid, and what each column asks for, in ems. */
export interface TableGrid {
  rows: Element[]
  headerRows: number
  cells: PlacedCell[]
  /** The width of each column's widest word. */
  minWidths: number[]
  /** The width of each column's longest cell on one line. */
  maxWidths: number[]
}

export interface TableFit {
  /** Of the type, in points. */
  size: number
  /** Of each column, in points. */
  widths: number[]
  rowLines: number[]
}

export const TABLE_SIZE = 8.8
/** On both sides of a cell together, in ems. */
export const CELL_PADDING = 0.9
const SMALLEST_SIZE = 5.5
/** In a table of many columns, the type shrinks until each column of sentences is `ems` wide. */
const SENTENCES = { columns: 6, longerThan: 30, ems: 12, smallestSize: 7.2 }
/** A wider word is cut rather than given a column to match. */
const WIDEST_WORD = 11
/** What wrapped text leaves unused at the end of a line, in ems. */
const RAGGED_EDGE = 2
const PICTURE_WIDTH = 7
const MOST_SPAN = 60

export function gridOf(table: Element, font: FontWidths): TableGrid {
  const groups = childrenTagged(table, 'thead', 'tbody', 'tfoot', 'tr')
  const rows = groups
    .flatMap((group) => (group.tagName === 'tr' ? group : childrenTagged(group, 'tr')))
    .filter((row, at) => at > 0 || !isBlank(row))
  const cells = placeCells(rows, font)
  const count = cells.reduce((last, { column, colSpan }) => Math.max(last, column + colSpan), 0)
  const minWidths = Array<number>(count).fill(1)
  const maxWidths = [...minWidths]
  for (const { node, ems, word, column, colSpan } of cells) {
    const drawn = holdsPicture(node) ? PICTURE_WIDTH : 0
    for (let at = column; at < column + colSpan; at++) {
      minWidths[at] = Math.max(minWidths[at] ?? 0, word / colSpan, drawn)
      maxWidths[at] = Math.max(maxWidths[at] ?? 0, ems / colSpan, drawn * 2)
    }
  }
  const firstOfBody = cells.find(({ node }) => node.tagName === 'td')?.row ?? 1
  const spansOut = cells.some(
    ({ row, rowSpan }) => row < firstOfBody && row + rowSpan > firstOfBody,
  )
  return {
    rows,
    headerRows: spansOut ? 0 : firstOfBody,
    cells,
    minWidths,
    maxWidths,
  }
}

function isBlank(row: Element): boolean {
  return childrenTagged(row, 'td', 'th').every(({ children }) => children.length === 0)
}

function holdsPicture(cell: Element): boolean {
  return holds(cell, (node) => node.tagName === 'img' || hasClass(node, 'bar'))
}

/** Places cells as a browser would, except that no span may overlap another or leave the table. */
function placeCells(rows: Element[], font: FontWidths): PlacedCell[] {
  const freeFromRow: number[] = []
  return rows.flatMap((tr, row) => {
    const isTaken = (column: number): boolean => (freeFromRow[column] ?? 0) > row
    let column = 0
    return childrenTagged(tr, 'td', 'th').map((node) => {
      while (isTaken(column)) column++
      const asked = span(node.properties.colSpan, MOST_SPAN)
      const rowSpan = span(node.properties.rowSpan, rows.length - row)
      const start = column
      while (column < start + asked && !isTaken(column)) freeFromRow[column++] = row + rowSpan
      const text = plainText(node.children)
      const word = Math.min(WIDEST_WORD, widestWord(text, font))
      return {
        node,
        row,
        column: start,
        colSpan: column - start,
        rowSpan,
        ems: emsOf(text, font),
        word,
      }
    })
  })
}

function span(typed: unknown, limit: number): number {
  return Math.max(1, Math.min(limit, Math.floor(Number(typed)) || 1))
}

/** Shares out the width, and makes the type smaller only if the text would not fit otherwise. */
export function fitTable(
  { cells, rows, minWidths, maxWidths }: TableGrid,
  availableWidth: number,
): TableFit {
  const padding = CELL_PADDING * minWidths.length
  const smallest = Math.min(SMALLEST_SIZE, availableWidth / (minWidths.length + padding))
  const size = Math.max(
    smallest,
    Math.min(
      sizeForSentences(minWidths, maxWidths, availableWidth),
      availableWidth / (sum(minWidths) + padding),
    ),
  )
  const ems = distributeWidth(minWidths, maxWidths, availableWidth / size - padding)
  const rowLines = rows.map(() => 1)
  for (const { row, column, colSpan, ems: length } of cells) {
    const width = sum(ems.slice(column, column + colSpan))
    const filled = Math.max(width * 0.75, width - RAGGED_EDGE)
    const lines = 1 + Math.max(0, Math.ceil((length - width) / filled - 0.01))
    rowLines[row] = Math.max(rowLines[row] ?? 1, lines)
  }
  return { size, widths: ems.map((width) => (width + CELL_PADDING) * size), rowLines }
}

function sizeForSentences(
  minWidths: number[],
  maxWidths: number[],
  availableWidth: number,
): number {
  const isLong = (column: number): boolean => (maxWidths[column] ?? 0) > SENTENCES.longerThan
  if (minWidths.length < SENTENCES.columns || !minWidths.some((_, at) => isLong(at)))
    return TABLE_SIZE
  const wanted = minWidths.map((ems, at) => (isLong(at) ? SENTENCES.ems : ems) + CELL_PADDING)
  return Math.max(SENTENCES.smallestSize, Math.min(TABLE_SIZE, availableWidth / sum(wanted)))
}

/** Short columns get their full width first. Long ones wrap better, so they share what is left. */
function distributeWidth(
  minWidths: number[],
  maxWidths: number[],
  availableWidth: number,
): number[] {
  const scaled = (widths: number[]): number[] =>
    widths.map((each) => (each * availableWidth) / sum(widths))
  if (sum(maxWidths) <= availableWidth) return scaled(maxWidths)
  if (sum(minWidths) >= availableWidth) return scaled(minWidths)
  const at = (level: number): number[] =>
    maxWidths.map((want, column) =>
      Math.max(minWidths[column] ?? 0, Math.min(want, level * want ** 0.5)),
    )
  let [low, high] = [0, availableWidth]
  while (high - low > 0.01) {
    const middle = (low + high) / 2
    if (sum(at(middle)) > availableWidth) high = middle
    else low = middle
  }
  return scaled(at(low))
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0)
}
