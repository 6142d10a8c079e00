import type { Element } from 'hast'
import { childrenTagged, eachElement, plainText } from '../../book/section/tree'
import { hasClass } from '../edition/context'
import { emsOf, widestWord } from './text-width'

export interface PlacedCell {
  node: Element
  row: number
  column: number
  across: number
  down: number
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
  least: number[]
  /** The width of each column's longest cell on one line. */
  most: number[]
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
/** Among many columns, sentences would get a word a line, so the type shrinks to give them `ems`. */
const SENTENCES = { columns: 6, longerThan: 30, ems: 12, smallestSize: 7.2 }
/** A wider word is cut rather than given a column to match. */
const WIDEST_WORD = 11
/** What wrapped text leaves unused at the end of a line, in ems. */
const RAGGED_EDGE = 2
const PICTURE_WIDTH = 7
const MOST_SPAN = 60

const grids = new WeakMap<Element, TableGrid>()

export function gridOf(table: Element): TableGrid {
  const grid = grids.get(table) ?? measure(table)
  grids.set(table, grid)
  return grid
}

function measure(table: Element): TableGrid {
  const groups = childrenTagged(table, 'thead', 'tbody', 'tfoot', 'tr')
  const rows = groups
    .flatMap((group) => (group.tagName === 'tr' ? group : childrenTagged(group, 'tr')))
    .filter((row, at) => at > 0 || !isBlank(row))
  const cells = placeCells(rows)
  const count = cells.reduce((most, { column, across }) => Math.max(most, column + across), 0)
  const least = Array<number>(count).fill(1)
  const most = [...least]
  for (const { node, ems, word, column, across } of cells) {
    const drawn = holdsDrawing(node) ? PICTURE_WIDTH : 0
    for (let at = column; at < column + across; at++) {
      least[at] = Math.max(least[at] ?? 0, word / across, drawn)
      most[at] = Math.max(most[at] ?? 0, ems / across, drawn * 2)
    }
  }
  const firstOfBody = cells.find(({ node }) => node.tagName === 'td')?.row ?? 1
  const spansOut = cells.some(({ row, down }) => row < firstOfBody && row + down > firstOfBody)
  return {
    rows,
    headerRows: spansOut ? 0 : firstOfBody,
    cells,
    least,
    most,
  }
}

function isBlank(row: Element): boolean {
  return childrenTagged(row, 'td', 'th').every(({ children }) => children.length === 0)
}

function holdsDrawing(cell: Element): boolean {
  let found = false
  eachElement(cell.children, (node) => (found ||= node.tagName === 'img' || hasClass(node, 'bar')))
  return found
}

/** As a browser would, except that no span may overlap another or leave the table. */
function placeCells(rows: Element[]): PlacedCell[] {
  const freeFromRow: number[] = []
  return rows.flatMap((tr, row) => {
    const isTaken = (column: number): boolean => (freeFromRow[column] ?? 0) > row
    let column = 0
    return childrenTagged(tr, 'td', 'th').map((node) => {
      while (isTaken(column)) column++
      const asked = span(node.properties.colSpan, MOST_SPAN)
      const down = span(node.properties.rowSpan, rows.length - row)
      const start = column
      while (column < start + asked && !isTaken(column)) freeFromRow[column++] = row + down
      const text = plainText(node.children)
      const word = Math.min(WIDEST_WORD, widestWord(text))
      return { node, row, column: start, across: column - start, down, ems: emsOf(text), word }
    })
  })
}

function span(typed: unknown, most: number): number {
  return Math.max(1, Math.min(most, Math.floor(Number(typed)) || 1))
}

/** Shares out the width, and makes the type smaller only if the text would not fit otherwise. */
export function fitTable({ cells, rows, least, most }: TableGrid, room: number): TableFit {
  const padding = CELL_PADDING * least.length
  const smallest = Math.min(SMALLEST_SIZE, room / (least.length + padding))
  const size = Math.max(
    smallest,
    Math.min(sizeForSentences(least, most, room), room / (sum(least) + padding)),
  )
  const ems = shareOut(least, most, room / size - padding)
  const rowLines = rows.map(() => 1)
  for (const { row, column, across, ems: length } of cells) {
    const width = sum(ems.slice(column, column + across))
    const filled = Math.max(width * 0.75, width - RAGGED_EDGE)
    const lines = 1 + Math.max(0, Math.ceil((length - width) / filled - 0.01))
    rowLines[row] = Math.max(rowLines[row] ?? 1, lines)
  }
  return { size, widths: ems.map((width) => (width + CELL_PADDING) * size), rowLines }
}

function sizeForSentences(least: number[], most: number[], room: number): number {
  const isLong = (column: number): boolean => (most[column] ?? 0) > SENTENCES.longerThan
  if (least.length < SENTENCES.columns || !least.some((_, at) => isLong(at))) return TABLE_SIZE
  const wanted = least.map((ems, at) => (isLong(at) ? SENTENCES.ems : ems) + CELL_PADDING)
  return Math.max(SENTENCES.smallestSize, Math.min(TABLE_SIZE, room / sum(wanted)))
}

/** Short columns get all that they want before long ones, which wrap better, share the rest. */
function shareOut(least: number[], most: number[], room: number): number[] {
  const scaled = (widths: number[]): number[] => widths.map((each) => (each * room) / sum(widths))
  if (sum(most) <= room) return scaled(most)
  if (sum(least) >= room) return scaled(least)
  const at = (level: number): number[] =>
    most.map((want, column) => Math.max(least[column] ?? 0, Math.min(want, level * want ** 0.5)))
  let [low, high] = [0, room]
  while (high - low > 0.01) {
    const middle = (low + high) / 2
    if (sum(at(middle)) > room) high = middle
    else low = middle
  }
  return scaled(at(low))
}

export function sum(numbers: number[]): number {
  return numbers.reduce((total, each) => total + each, 0)
}
