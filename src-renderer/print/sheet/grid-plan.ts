import type { Row } from '@core/character/sheet'
import {
  type BlockField,
  type LineField,
  fieldsOf,
  isBlock,
  isEntry,
  isFreeText,
  rowsOf,
} from '@core/publish/sheet/fields'
import { type FieldMarks, markOf } from '@core/publish/sheet/mark'
import { markWidth, pipSlot, textWidth } from './measure'

export const RATING = 'Rating'
const CELL_PADDING = 2.5
const NAME_WIDTH = 38
/** Text beyond this wraps rather than widening its column. */
const WIDEST_TEXT = 45
const WIDEST_PROSE = 130
const FREE_TEXT = 60
const NARROWEST_TEXT = 18

export interface GridColumn {
  label: string
  /** Empty for a rating that stands alone, which needs no head. */
  head: string
  width: number
  /** A column of text shares the room that the others leave. */
  stretches: boolean
  pipSlot: number
  /** What a spare line shows in this column. */
  spare: FieldMarks
}

export interface GridPlan {
  /** A column that is not printed, because its answers stand in for names. */
  naming?: string
  nameWidth: number
  columns: GridColumn[]
  /** What the grid needs if nothing is to wrap. */
  width: number
}

export function cellOf(row: Row, column: string): LineField | undefined {
  const field = row.fields.find(({ label }) => label === column)
  if (field) return isBlock(field) ? undefined : field
  return column === RATING ? row.trait : undefined
}

/** Gives nothing when the rows hold too much for a line each, and must print as blocks. */
export function planGrid(block: BlockField, available: number): GridPlan | undefined {
  const rows = rowsOf(block)
  if (rows.some((row) => fieldsOf(row).some(isBlock))) return undefined

  const naming = namingColumn(block)
  const columns = block.columns
    .filter((label) => label !== naming)
    .toSorted((a, b) => (block.kind === 'table' ? Number(b === RATING) - Number(a === RATING) : 0))
    .filter((label) => rows.length === 0 || rows.some((row) => cellOf(row, label)))
    .map((label, _, labels) => planColumn(rows, label, labels.length === 1))
  const nameWidth = Math.max(
    block.kind === 'list' ? NAME_WIDTH : 0,
    ...rows.map((row) => Math.min(WIDEST_TEXT, textWidth(nameOf(row, naming).text))),
  )
  const sum = (widthOf: (column: GridColumn) => number): number =>
    columns.reduce((total, column) => total + widthOf(column), 0)

  const tightest = sum((column) => (column.stretches ? NARROWEST_TEXT : column.width))
  if (columns.length > 1 && Math.min(nameWidth, NARROWEST_TEXT) + tightest > available) {
    return undefined
  }
  const hasRungs = rows.some((row) => row.trait?.rungs.length)
  const width = Math.max(nameWidth + sum((column) => column.width), hasRungs ? 55 : 0)
  return { naming, nameWidth, columns, width }
}

/** A group whose caps are lower than its neighbours' gives the room to its leaders. */
export function fittedTo(plan: GridPlan, rows: Row[]): GridPlan {
  if (plan.columns.length > 1) return plan
  return { ...plan, columns: plan.columns.map(({ label }) => planColumn(rows, label, true)) }
}

/** The widths of the name and of each column, in a grid that is `width` wide. */
export function columnWidths({ nameWidth, columns }: GridPlan, width: number): number[] {
  const all = [{ width: nameWidth, stretches: true }, ...columns]
  const total = (stretches: boolean): number =>
    all.reduce((sum, column) => sum + (column.stretches === stretches ? column.width : 0), 0)
  const fixed = Math.min(total(false), width - NARROWEST_TEXT)
  return all.map(
    (column) =>
      (column.width / total(column.stretches)) * (column.stretches ? width - fixed : fixed),
  )
}

/** An entry that has no name yet leaves its line free. Only an entry's name has a path. */
export function nameOf(row: Row, naming?: string): { text: string; path?: string } {
  if (!isEntry(row)) return { text: row.label }
  const picked = naming === undefined ? undefined : cellOf(row, naming)
  return picked?.kind === 'answer' && picked.text ? picked : row.name
}

/** A list may open with a choice from a catalogue that a player makes instead of giving a name. */
function namingColumn(block: BlockField): string | undefined {
  const [first] = block.columns
  if (block.kind !== 'list' || first === undefined) return undefined
  const picks = block.entries.flatMap((entry) => {
    const cell = cellOf(entry, first)
    return cell?.kind === 'answer' && cell.text ? { cell, name: entry.name.text } : []
  })
  const standsIn = ({ cell, name }: (typeof picks)[number]): boolean =>
    cell.input === 'choice' && !cell.required && name === ''
  return picks.length > 0 && picks.every(standsIn) ? first : undefined
}

function planColumn(rows: Row[], label: string, alone: boolean): GridColumn {
  const cells = rows.flatMap((row) => cellOf(row, label) ?? [])
  const marks = cells.map(markOf)
  const spare = emptied(marks[0] ?? { kind: label === RATING ? 'number' : 'text', text: '' })
  const head = alone && label === RATING ? '' : label
  const content = (marks.length > 0 ? marks : [spare]).map((mark) =>
    mark.kind === 'text' ? wrapped(markWidth(mark)) : markWidth(mark),
  )
  if (cells.some(isFreeText) || (cells.length === 0 && spare.kind === 'text'))
    content.push(FREE_TEXT)
  const headWords = head.split(' ').map(textWidth)
  return {
    label,
    head,
    width: Math.max(...content, ...headWords) + (head ? CELL_PADDING : 0),
    stretches: [spare, ...marks].some((mark) => mark.kind === 'text'),
    pipSlot: pipSlot(marks),
    spare,
  }
}

/** Sentences wrap, but are given more of the room than words are. */
function wrapped(width: number): number {
  return Math.min(width, Math.max(WIDEST_TEXT, width * 0.7), WIDEST_PROSE)
}

function emptied(mark: FieldMarks): FieldMarks {
  if (mark.kind === 'pips') return { ...mark, count: mark.allowed, filled: 0, caption: '' }
  if (mark.kind === 'counter') return { ...mark, caption: '', limit: '' }
  return { ...mark, text: '' }
}
