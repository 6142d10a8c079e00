import type { Rules } from '@core/rules/model'
import { listedTables } from '@core/rules/tables/listed-tables'
import type { Table } from '@core/book/model'
import { cellText } from '@core/character/quote'
import { didYouMean, foldName } from '@core/common/names'
import { formatCsv } from '@core/reference/csv'
import { UserError } from '@core/common/user-error'
import { readRules } from '../files/read-rules'
import { warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { aligned, counted, EXIT, print, printJson, styled, warn, type ExitCode } from './terminal'

const WIDEST_CELL = 60

export async function run(
  typed: string,
  { json, csv }: { json?: boolean; csv?: string },
): Promise<ExitCode> {
  const location = await locateBook(typed)
  const rules = await readRules(location)
  const tables = listedTables(rules)
  const rowsOf = ({ rows }: Table): string[][] =>
    rows.map((row) => row.map((cell) => cellText(rules, cell)))

  // First, since a page that was left out may be why a table is not found.
  const hasErrors = warnOfErrors(rules, location)
  if (csv !== undefined) {
    const table = pickTable(tables, csv, rules)
    process.stdout.write(formatCsv([table.columns, ...rowsOf(table)]))
  } else if (json) {
    printJson(
      tables.map((table) => {
        const { name, kind, file, line, columns } = table
        return { name, kind, file, line, columns, rows: rowsOf(table) }
      }),
    )
  } else {
    const summary = `${rules.book.info.title}: ${counted(tables.length, 'table')}.`
    print(...tables.map((table) => describe(table, rowsOf(table))), [styled('dim', summary)])
  }
  return hasErrors ? EXIT.faulty : EXIT.fine
}

function pickTable(tables: Table[], wanted: string, rules: Rules): Table {
  const named = tables.filter(
    (table) => foldName(table.name) === foldName(wanted) || placeOf(table) === wanted,
  )
  const table =
    named.find(({ captioned }) => captioned) ?? named[0] ?? rules.tables.named(wanted)?.source
  if (!table) {
    const names = tables.map(({ name }) => name)
    const remedy = didYouMean(wanted, names, 'Leave out --csv to see them all.')
    throw new UserError(`The book has no table "${wanted}". ${remedy}`)
  }
  const others = named.filter((other) => other !== table).map(placeOf)
  if (others.length) {
    warn(
      `This is the table at ${placeOf(table)}. For its namesakes, use --csv ${others.join(' or ')}.`,
    )
  }
  return table
}

function describe(table: Table, rows: string[][]): string[] {
  const [header = '', ...body] = aligned([table.columns, ...rows].map((row) => row.map(shorten)))
  const title = `${styled('bold', table.name)}  ${styled('dim', `(${placeOf(table)})`)}`
  return [title, styled('dim', header), ...body]
}

function shorten(text: string): string {
  return text.length > WIDEST_CELL ? `${text.slice(0, WIDEST_CELL - 1).trimEnd()}…` : text
}

function placeOf({ file, line }: Table): string {
  return `${file}:${line}`
}
