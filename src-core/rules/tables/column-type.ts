import type { Cell } from '../../book/model'
import { didYouMean, foldName } from '../../names'
import { Dice } from '../dice'
import { type Exact, isExact } from '../exact'
import { type Fault, fault } from '../mistake'
import { literalIn } from './cell-value'
import type { DataRow, DataTable } from './data-table'
import { Interest, type TableIndex } from './table-index'

export type ColumnType =
  | { kind: 'none' | 'number' | 'tick' | 'dice' | 'text' }
  | { kind: 'link'; target: DataTable; many: boolean }

export type CellContent =
  { literal: Exact | boolean | Dice | string | null } | { rows: DataRow[] } | { fault: Fault }

const WANTED = { number: 'a number', tick: 'yes or no', dice: 'dice, such as 2d6' }

/** Most cells decide, so that one slip spoils one cell. Formula cells have no vote. */
export function columnType(table: DataTable, column: number, tables: TableIndex): ColumnType {
  const texts = table.rows
    .flatMap(({ cells }) => cells[column] ?? [])
    .filter((cell) => !cell.value && literalIn(cell.text) !== null)
    .map((cell) => cell.text)
  if (texts.length === 0) return { kind: 'none' }
  for (const kind of ['dice', 'number', 'tick'] as const) {
    if (texts.filter((text) => literalKind(text) === kind).length * 2 >= texts.length) {
      return { kind }
    }
  }
  return linkType(table, column, texts, tables) ?? { kind: 'text' }
}

export function cellContent(
  table: DataTable,
  column: number,
  cell: Cell,
  type: ColumnType,
): CellContent {
  const literal = literalIn(cell.text)
  const misfit = (cause: string): CellContent => {
    const place = `In "${table.name}", the ${table.source.columns[column]} "${cell.text}"`
    return { fault: fault('bad-cell', `${place} ${cause}`, table.passageOf(cell)) }
  }
  if (type.kind === 'link') {
    const { target } = type
    const whole = target.rowNamed(cell.text)
    if (whole) return { rows: [whole] }
    if (literal === null) return { rows: [] }
    const names = namesIn(cell.text, target)
    const unknown = names.find((name) => !target.rowNamed(name))
    if (unknown === undefined) return { rows: names.flatMap((name) => target.rowNamed(name) ?? []) }
    const keys = target.rows.map((row) => row.key)
    const remedy = didYouMean(unknown, keys, `Add it there, or name one of its rows.`)
    return misfit(`names no row of "${target.name}". ${remedy}`)
  }
  if (literal === null || type.kind === 'none') return { literal: null }
  if (type.kind === 'text') return { literal: cell.text }
  if (literal !== undefined && literalKind(cell.text) === type.kind) return { literal }
  if (type.kind === 'dice' && typeof literal === 'number' && Number.isInteger(literal)) {
    return { literal: new Dice(0, 1, literal) }
  }
  return misfit(`is unlike the rest of its column. Make it ${WANTED[type.kind]}.`)
}

function literalKind(text: string): ColumnType['kind'] {
  const literal = literalIn(text)
  if (isExact(literal)) return 'number'
  if (literal instanceof Dice) return 'dice'
  return typeof literal === 'boolean' ? 'tick' : 'text'
}

function linkType(
  table: DataTable,
  column: number,
  texts: string[],
  tables: TableIndex,
): ColumnType | undefined {
  const heading = foldName(table.source.columns[column] ?? '')
  const targets = new Set(
    texts
      .flatMap((text) => [text, ...namesIn(text)])
      .flatMap((name) => tables.rowsNamed(name).map((found) => found.table)),
  )
  const [best] = [...targets]
    .map((target) => ({
      target,
      // Dropping the last letter lets "Category" resemble "Categories".
      resembles: heading.length > 2 && foldName(target.name).startsWith(heading.slice(0, -1)),
      interest: tables.interestIn(target),
      matches: texts.filter((text) => namesIn(text, target).every((name) => target.rowNamed(name)))
        .length,
    }))
    .filter(({ resembles, interest, matches }) =>
      interest >= Interest.named || resembles
        ? matches * 2 > texts.length || (resembles && matches > 0)
        : matches === texts.length,
    )
    .sort(
      (a, b) =>
        Number(b.resembles) - Number(a.resembles) ||
        Math.min(b.interest, Interest.named) - Math.min(a.interest, Interest.named) ||
        b.matches - a.matches ||
        b.interest - a.interest,
    )
  if (!best) return undefined
  const many = texts.some((text) => namesIn(text, best.target).length > 1)
  return { kind: 'link', target: best.target, many }
}

/** A row's own name may hold a comma. */
function namesIn(text: string, target?: DataTable): string[] {
  if (target?.rowNamed(text)) return [text]
  return text.split(/\s*[,;、]\s*/).filter(Boolean)
}
