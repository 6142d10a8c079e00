import type { Table } from '../../book/model'
import { foldName } from '../../common/names'
import { literalIn, rangeIn, type KeyRange } from '../../rules/tables/cell-value'

/** What a range of totals gives. */
export interface Outcome extends KeyRange {
  text: string
  /** The source line to bring into view. */
  line: number
  /** The cells to highlight, as indexes into the table's rows. Row -1 is the header. */
  cells: { row: number; column: number }[]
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
}

/** The ways in which the table's rows, or its columns, are keyed by ranges of numbers. */
export function readingsOf(table: Table): RollLayout[] {
  const header = table.columns.map((name, column) => {
    return { text: name.replace(/^Column \d+$/, ''), line: table.line, row: -1, column }
  })
  const body = table.rows.map((cells, row) =>
    cells.map(({ text, line }, column) => ({ text, line, row, column })),
  )
  const isHeaded = header.some(({ text }) => text)
  const grid = isHeaded ? [header, ...body] : body
  const turned = header.map((_, column) => grid.flatMap((row) => row[column] ?? []))
  const across = readDown(turned).map((each): RollLayout => ({ ...each, layout: 'horizontal' }))
  return [...readDown(grid), ...across]
}

function readDown(grid: Square[][]): RollLayout[] {
  const [top = []] = grid
  const isHeaded = !keyIn(top[0]?.text ?? '')
  const rows = isHeaded ? grid.slice(1) : grid
  const keyed = [...top.keys()].filter((column) => {
    const filled = rows.map((row) => row[column]?.text ?? '').filter((t) => literalIn(t) !== null)
    return column < top.length - 1 && filled.filter(keyIn).length > filled.length * 0.75
  })
  const labelOf = (column: number): string => (isHeaded && top[column]?.text) || ''
  const isKeyed = new Set(keyed)
  const folds = keyed.filter((at) => ['', labelOf(0)].includes(labelOf(at)) && !isKeyed.has(at - 1))
  const choices = [...(folds.length > 1 ? [folds] : []), ...keyed.map((column) => [column])]
  return choices.flatMap((starts): RollLayout[] => {
    const [first = 0] = starts
    // Numbers further right are data, unless their header names a die.
    if (first > 0 && !/d[\d%]/i.test(labelOf(first))) return []
    const outcomes = starts
      .flatMap((start, at) => outcomesOf(rows.map((row) => row.slice(start, starts[at + 1]))))
      .sort((a, b) => a.low - b.low)
    const overlaps = outcomes.some(({ low }, at) => at > 0 && low <= (outcomes[at - 1]?.high ?? 0))
    if (overlaps || outcomes.length < 2) return []
    return [{ layout: starts.length > 1 ? 'folded' : 'rows', label: labelOf(first), outcomes }]
  })
}

function outcomesOf(rows: Square[][]): Outcome[] {
  const outcomes: Outcome[] = []
  for (const [key, ...results] of rows) {
    const range = key && keyIn(key.text)
    if (!key || !range) continue
    const text = results.flatMap((result) => result.text || []).join(' · ')
    const cells = [key, ...results].map(({ row, column }) => ({ row, column }))
    const last = outcomes.at(-1)
    // A roll that spans several rows is repeated in each.
    if (last?.low === range.low && last.high === range.high) {
      last.text += `; ${text}`
      last.cells.push(...cells)
    } else outcomes.push({ ...range, text, line: key.line, cells })
  }
  return outcomes
}

function keyIn(text: string): KeyRange | undefined {
  if (text.length > 20 || !/\p{Nd}/u.test(text)) return undefined
  const key = foldName(text)
    .replace(/[.):*]+$/, '')
    .replace(/[~〜]/, '-')
    .replace(/^(\d+)-$|^(?:≤|<=) ?(\d+)$/, '$1$2 or less')
    .replace(/^(?:≥|>=) ?(\d+)$/, '$1+')
  return rangeIn(key)
}
