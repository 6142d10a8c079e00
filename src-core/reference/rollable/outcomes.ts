import type { Cell, Table } from '../../book/model'
import { literalIn, type KeyRange } from '../../rules/tables/cell-value'
import { rollKeysIn } from './roll-keys'

/** What a range of totals gives. */
export interface Outcome extends KeyRange {
  text: string
  /** The source line to bring into view. */
  line: number
  /** The cells to highlight, as indexes into the table's rows. Row -1 is the header. */
  cells: { row: number; column: number }[]
  /** The texts of those cells, a list for each row, by which they are found on a page. */
  printed: string[][]
}

/** One way to read a table as rolls and results. */
export interface RollLayout {
  layout: 'rows' | 'folded' | 'horizontal'
  /** The header of the rolls, or '' if they have none. */
  label: string
  /** From low to high, without overlap. */
  outcomes: Outcome[]
}

interface Square {
  text: string
  line: number
  row: number
  column: number
  /** Absent in the header. */
  cell?: Cell
}

/** The ways in which the table's rows, or its columns, are keyed by ranges of numbers. */
export function readingsOf(table: Table): RollLayout[] {
  const header = table.columns.map((name, column) => {
    return { text: name.replace(/^Column \d+$/, ''), line: table.line, row: -1, column }
  })
  const body = table.rows.map((cells, row) =>
    cells.map((cell, column) => ({ text: cell.text, line: cell.line, row, column, cell })),
  )
  const isHeaded = header.some(({ text }) => text)
  const grid: Square[][] = isHeaded ? [header, ...body] : body
  const turned = header.map((_, column) => grid.flatMap((row) => row[column] ?? []))
  const across = readDown(turned).map((each): RollLayout => ({ ...each, layout: 'horizontal' }))
  return [...readDown(grid), ...across]
}

function readDown(grid: Square[][]): RollLayout[] {
  const [top = []] = grid
  const isHeaded = !rollKeysIn(top[0]?.text ?? '')
  const rows = grid.slice(isHeaded ? 1 : 0).filter((row) => !isLabelRow(row))
  const isRolls = (column: number): boolean => {
    const filled = rows.map((row) => row[column]?.text ?? '').filter((t) => literalIn(t) !== null)
    return column < top.length - 1 && filled.filter(rollKeysIn).length > filled.length * 0.75
  }
  const labelOf = (column: number): string => (isHeaded && top[column]?.text) || ''
  // Numbers further right are data, unless their header names a die.
  const mayLead = (column: number): boolean => column === 0 || /d[\d%]/i.test(labelOf(column))
  if (![...top.keys()].some((column) => mayLead(column) && isRolls(column))) return []
  const keyed = [...top.keys()].filter(isRolls)
  const isKeyed = new Set(keyed)
  const folds = keyed.filter((at) =>
    labelOf(at) ? labelOf(at) === labelOf(0) : !isKeyed.has(at - 1),
  )
  const choices = [...(folds.length > 1 ? [folds] : []), ...keyed.map((column) => [column])]
  return choices.flatMap((starts): RollLayout[] => {
    const [first = 0] = starts
    if (!mayLead(first)) return []
    const outcomes = starts
      .flatMap((start, at) => outcomesOf(rows.map((row) => row.slice(start, starts[at + 1]))))
      .sort((a, b) => a.low - b.low)
    const overlaps = outcomes.some(({ low }, at) => at > 0 && low <= (outcomes[at - 1]?.high ?? 0))
    if (overlaps || outcomes.length < 2) return []
    return [{ layout: starts.length > 1 ? 'folded' : 'rows', label: labelOf(first), outcomes }]
  })
}

/** A row that only heads a group of rolls, or adds a note to them. */
function isLabelRow([first, ...others]: Square[]): boolean {
  const isAlone = others.every(({ text }) => !text || text === first?.text)
  return isAlone && !rollKeysIn(first?.text ?? '')
}

function isSameCell(cell: Cell, other: Cell | undefined): boolean {
  return cell.line === other?.line && cell.column === other.column && cell.text === other.text
}

function outcomesOf(rows: Square[][]): Outcome[] {
  const read: { ranges: KeyRange[]; result: Omit<Outcome, keyof KeyRange> }[] = []
  for (const row of rows) {
    const [key, ...results] = row
    const last = read.at(-1)
    // A row with no roll of its own goes on from the row above.
    const goesOn = !key?.text && results.some(({ text }) => text)
    const ranges = goesOn ? last?.ranges : key && rollKeysIn(key.text)
    if (!key || !ranges) continue
    // A cell that spans several columns is repeated in each.
    const texts = results.filter(
      ({ cell }, at) => !cell || !isSameCell(cell, results[at - 1]?.cell),
    )
    const text = texts.flatMap((result) => result.text || []).join(' · ')
    const cells = row.map(({ row, column }) => ({ row, column }))
    const printed = row.map((square) => square.text)
    // So is a roll that spans several rows.
    if (last && String(last.ranges.map(Object.values)) === String(ranges.map(Object.values))) {
      last.result.text += `; ${text}`
      last.result.cells.push(...cells)
      last.result.printed.push(printed)
    } else read.push({ ranges, result: { text, line: key.line, cells, printed: [printed] } })
  }
  return read.flatMap(({ ranges, result }) => ranges.map((range) => ({ ...range, ...result })))
}
