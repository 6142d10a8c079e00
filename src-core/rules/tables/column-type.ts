import { didYouMean, foldName } from '../../common/names'
import { Dice } from '../../dice/notation'
import { type Exact, isExact } from '../../common/exact'
import type { Fault } from '../../syntax/mistake'
import { joinerPattern, namesIn } from './cell-items'
import { AmbiguousNumber, type NumberContext, readNumber } from './cell-number'
import { literalIn } from './cell-value'
import type { DataRow, DataTable } from './data-table'
import { SET_DECIMALS } from './number-style'
import { Interest, type TableIndex } from './table-index'
import { tickReaderFor } from './tick-words'

export type ColumnType =
  | { kind: 'none' | 'number' | 'dice' | 'text' }
  | { kind: 'tick'; read: (text: string) => boolean | undefined }
  | { kind: 'link'; target: DataTable; many: boolean; namesIn: (text: string) => string[] }

export type CellContent =
  { literal: Exact | boolean | Dice | string | null } | { rows: DataRow[] } | { fault: Fault }

const WANTED = { number: 'a number', tick: 'yes or no', dice: 'dice, such as 2d6' }

/** Most cells decide, so that one slip spoils one cell. Formula cells have no vote. */
export function columnType(table: DataTable, column: number, tables: TableIndex): ColumnType {
  const voters = table.rows.flatMap((row) => {
    const cell = row.cells[column]
    if (!cell || cell.value || literalIn(cell.text) === null) return []
    return { text: cell.text, kind: literalKind(cell.text, table.readingOf(row, column)) }
  })
  if (voters.length === 0) return { kind: 'none' }
  const texts = voters.map(({ text }) => text)
  const kind = (['dice', 'number', 'tick'] as const).find(
    (each) => voters.filter((voter) => voter.kind === each).length * 2 >= voters.length,
  )
  if (kind) return kind === 'tick' ? { kind, read: tickReaderFor(texts) } : { kind }
  return linkType(table, column, texts, tables) ?? { kind: 'text' }
}

export function cellContent(
  table: DataTable,
  row: DataRow,
  column: number,
  type: ColumnType,
): CellContent {
  const text = row.cells[column]?.text ?? ''
  const reading = table.readingOf(row, column)
  const literal = literalIn(text, reading)
  const misfit = (cause: string): CellContent => ({ fault: table.misfit(row, column, cause) })
  if (type.kind === 'link') {
    const { target } = type
    if (literal === null && !target.rowNamed(text)) return { rows: [] }
    const names = type.namesIn(text)
    const unknown = names.find((name) => !target.rowNamed(name))
    if (unknown === undefined) return { rows: names.flatMap((name) => target.rowNamed(name) ?? []) }
    const keys = target.rows.map(({ key }) => key)
    const remedy = didYouMean(unknown, keys, `Add it there, or name one of its rows.`)
    return misfit(`names no row of "${target.name}". ${remedy}`)
  }
  if (literal === null || type.kind === 'none') return { literal: null }
  if (type.kind === 'text') return { literal: text }
  const tick = type.kind === 'tick' ? type.read(text) : undefined
  if (tick !== undefined) return { literal: tick }
  if (literal !== undefined && literalKind(text, reading) === type.kind) return { literal }
  if (type.kind === 'dice' && typeof literal === 'number' && Number.isInteger(literal)) {
    return { literal: new Dice(0, 1, literal) }
  }
  const number = readNumber(text, reading)
  if (type.kind === 'number' && number instanceof AmbiguousNumber) return misfit(number.advice)
  const isCommaStyle = type.kind === 'number' && isExact(readNumber(text, { style: 'comma' }))
  const setting = isCommaStyle ? ` ${SET_DECIMALS}` : ''
  return misfit(`is unlike the rest of its column. Make it ${WANTED[type.kind]}.${setting}`)
}

function literalKind(text: string, reading: NumberContext): ColumnType['kind'] {
  const number = readNumber(text, reading)
  // A column of pairs, such as short and long ranges, is text that lists them.
  if (number instanceof AmbiguousNumber) return number.isPair ? 'text' : 'number'
  const literal = literalIn(text, reading)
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
  const and = joinerPattern(tables.conventions.and)
  const or = `${joinerPattern(tables.conventions.or)}|/`
  const rowNamesIn = (text: string, joiner: string, target?: DataTable): string[] => {
    const isRow = (name: string): boolean =>
      target ? target.rowNamed(name) !== undefined : tables.rowsNamed(name).length > 0
    return isRow(text) ? [text] : namesIn(text, joiner, isRow)
  }
  const targets = new Set(
    texts
      .flatMap((text) => [text, ...rowNamesIn(text, and)])
      .flatMap((name) => tables.rowsNamed(name).map((found) => found.table)),
  )
  const [best] = [...targets]
    .map((target) => ({
      target,
      // Dropping the last letter lets "Category" resemble "Categories".
      resembles: heading.length > 2 && foldName(target.name).startsWith(heading.slice(0, -1)),
      interest: tables.interestIn(target),
      // Links are shown with commas, which would turn "Riding or Lore" into both.
      matches: texts.filter((text) =>
        rowNamesIn(text, and, target).every((name) => target.rowNamed(name)),
      ).length,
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
  const { target } = best
  const names = (text: string): string[] => rowNamesIn(text, `${and}|${or}`, target)
  return {
    kind: 'link',
    target,
    many: texts.some((text) => names(text).length > 1),
    namesIn: names,
  }
}
