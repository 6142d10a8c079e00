import { groupBy } from '../common/group-by'
import { foldName } from '../common/names'
import { oncePer } from '../common/once'
import { COLUMN } from './collections/collection-table'
import type { Cell, Table } from './model'

const FEWEST_GROUPS = 2

/** Tables as data, whatever was done to fit them to a page. Others are the very same objects. */
export const tidyTables = oncePer((tables: Table[]): Table[] =>
  tables.flatMap((table) => {
    const whole = withLaterParts(tables, table)
    return whole && isGrid(whole) ? tidyGrid(whole) : (whole ?? [])
  }),
)

/** One of the tables with the rows of its later parts. Undefined if it is itself a later part. */
export function withLaterParts(tables: Table[], table: Table): Table | undefined {
  const wholes = wholesOf(tables)
  return wholes.has(table) ? wholes.get(table) : table
}

const wholesOf = oncePer((tables: Table[]) => {
  const wholes = new Map<Table, Table | undefined>()
  let first: Table | undefined
  for (const table of tables) {
    const whole = first && (wholes.get(first) ?? first)
    if (first && whole && continues(table, whole)) {
      wholes.set(first, { ...whole, rows: [...whole.rows, ...table.rows] }).set(table, undefined)
    } else first = table
  }
  return wholes
})

/** A table of two columns as one row, which has the table's name and a column for each key. */
export const turnedSideways = oncePer((table: Table): Table => {
  const { name: text, file, line, column, rows } = table
  const columns = [COLUMN.name, ...rows.map(([key]) => key?.text.replace(/:$/, '') ?? '')]
  const values = rows.flatMap(([, value]) => value ?? [])
  return { ...table, columns, rows: [[{ text, file, line, column }, ...values]] }
})

const tidyGrid = oncePer((table: Table) => withGroupColumn(unfolded(table)))

function isGrid({ kind }: Table): boolean {
  return kind === 'pipe' || kind === 'html'
}

/** A second part has the same heading and columns, no caption of its own, and other rows. */
function continues(part: Table, first: Table): boolean {
  const isAlike =
    isGrid(part) &&
    isGrid(first) &&
    part.sectionId === first.sectionId &&
    keyOf(part.columns) === keyOf(first.columns)
  if (!isAlike || (part.captioned && part.name !== first.name)) return false
  if (part.boldCaption && part.boldCaption !== first.boldCaption) return false
  const [last, next] = [first.rows.at(-1), part.rows[0]].map((row) =>
    parseInt(row?.[0]?.text ?? ''),
  )
  if (Number(next) <= Number(last)) return false
  const keys = new Set(first.rows.map(([cell]) => cell?.text))
  return !part.rows.some(([cell]) => keys.has(cell?.text))
}

/** The same columns side by side, with or without a blank one between, are one run of rows. */
function unfolded(table: Table): Table {
  const { columns, rows } = table
  const filled = [...columns.keys()].filter((at) => rows.some((row) => row[at]?.text))
  const names = filled.map((at) => columns[at] ?? '')
  const width = names.findIndex((name, at) => at > 0 && foldName(name) === foldName(names[0] ?? ''))
  if (width < 0 || names.length % width !== 0) return table
  const folds = Array.from({ length: names.length / width }, (_, fold) =>
    filled.slice(fold * width, (fold + 1) * width),
  )
  const keys = groupBy(folds, (fold) => keyOf(fold.map((at) => columns[at] ?? '')))
  if (keys.size > 1) return table
  const long = folds.flatMap((fold) => rows.map((row) => fold.flatMap((at) => row[at] ?? [])))
  return { ...table, columns: names.slice(0, width), rows: long.filter(isFilled) }
}

/** Rows that only head those below them become a column. */
function withGroupColumn(table: Table): Table {
  const { columns, rows } = table
  const heads = rows.filter((row, at) => row[0]?.headsGroup && isFilled(rows[at + 1] ?? []))
  const isTaken = columns.some((name) => foldName(name) === foldName(COLUMN.group))
  if (isTaken || (heads.length < FEWEST_GROUPS && heads[0] !== rows[0])) return table
  const isHead = new Set(heads)
  let group: Cell | undefined
  const grouped = rows.flatMap((row) => {
    const [first] = row
    if (isHead.has(row)) group = first
    return isHead.has(row) || !first ? [] : [[...row, group ?? { ...first, text: '' }]]
  })
  if (heads.length === 0 || grouped.length === 0) return table
  return { ...table, columns: [...columns, COLUMN.group], rows: grouped, inferred: [COLUMN.group] }
}

function isFilled(row: Cell[]): boolean {
  return row.some(({ text }) => text !== '')
}

function keyOf(columns: string[]): string {
  return columns.map(foldName).join('|')
}
