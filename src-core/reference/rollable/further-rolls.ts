import { withLaterParts } from '../../book/tidy-tables'
import { sectionsById } from '../../book/lineage'
import type { Cell, Link, Table } from '../../book/model'
import { groupBy } from '../../common/group-by'
import { oncePer } from '../../common/once'
import type { ResolvedBook } from '../model'
import { nameKey } from '../words'
import { diceTableOf } from './dice-table'
import type { Outcome } from './outcomes'

export interface FurtherRoll {
  on: Table
  /** A number, or dice. */
  times: string
}

const CALLS_FOR_ROLL =
  /\b(?:(?:re)?roll|tab(?:le|la|ela|ella|elle)|lance[zr]|tira|w[uü]rf)|таблиц|брос|表|표/i
/** A link after this is there to be read. */
const CROSS_REFERENCE = /(?:^|[.(,;] ?)see /i
const HOW_OFTEN = /\b(?:(twice|thrice)|(\d*d\d+|\d+|two|three|four) times)\b/i
const DICE_AND_ASIDES = /\(.*?\)|\b\d*d\d+\b/gi
const COUNTS: Record<string, string> = { twice: '2', two: '2', thrice: '3', three: '3', four: '4' }

const tablesBySection = oncePer((book: ResolvedBook) => groupBy(book.tables, (t) => t.sectionId))
const linksByLine = oncePer((book: ResolvedBook) => groupBy(book.links, lineKey))
/** Longest first, so that "Rare Herbs" is not also read as "Herbs". */
const tablesByName = oncePer((book: ResolvedBook) => {
  const byName = (nameOf: (table: Table) => string): Map<string, Table[]> =>
    groupBy(book.tables, (table) => nameKey(nameOf(table).replace(DICE_AND_ASIDES, '')))
  // Several tables under one heading are told apart by the headers of their results.
  const headed = [...byName(({ columns }) => (columns.length === 2 && columns[1]) || '')]
  return [...new Map([...headed.filter(([name]) => name.includes(' ')), ...byName((t) => t.name)])]
    .filter(([name]) => name && name !== 'table')
    .sort(([a], [b]) => b.length - a.length)
})

/** The other tables that a result sends the reader to, by a link or by "roll on" and a name. */
export function furtherRollsOf(book: ResolvedBook, table: Table, outcome: Outcome): FurtherRoll[] {
  const whole = withLaterParts(book.tables, table) ?? table
  const cells = outcome.cells.flatMap(({ row, column }) => whole.rows[row]?.[column] ?? [])
  const rolls = cells.flatMap((cell) => {
    const links = CROSS_REFERENCE.test(cell.text) ? [] : linksIn(book, whole, cell)
    const linked = links.flatMap((link) => linkedTable(book, link) ?? [])
    const called = linked.length > 0 ? linked : namedTables(book, table, cell.text)
    const [, word, count = word ?? '1'] = HOW_OFTEN.exec(cell.text) ?? []
    return called.map((on) => ({ on, times: COUNTS[count.toLowerCase()] ?? count }))
  })
  return rolls.filter(({ on }, at) => on !== table && rolls.findIndex((r) => r.on === on) === at)
}

function lineKey({ file, line }: Cell | Link): string {
  return `${file}:${line}`
}

function linksIn(book: ResolvedBook, table: Table, cell: Cell): Link[] {
  const links = linksByLine(book).get(lineKey(cell)) ?? []
  if (links.length === 0) return []
  const later = table.rows.flat().filter((c) => c.line === cell.line && c.column > cell.column)
  return links.filter(
    ({ column }) => column >= cell.column && later.every((c) => column < c.column),
  )
}

/** The table at the link's line, or the only one to roll on in its section. */
function linkedTable(
  book: ResolvedBook,
  { targetSectionId = '', targetLine }: Link,
): Table | undefined {
  const held = tablesBySection(book).get(targetSectionId) ?? []
  const rollable = held.filter((table) => diceTableOf(book, table))
  if (rollable.length < 2) return rollable[0]
  if (!targetLine || targetLine === sectionsById(book).get(targetSectionId)?.line) return undefined
  return rollable.findLast(({ line }) => line <= targetLine) ?? rollable[0]
}

/** Of tables that share a name, the one in the same file. */
function namedTables(book: ResolvedBook, from: Table, text: string): Table[] {
  if (!CALLS_FOR_ROLL.test(text)) return []
  let words = ` ${nameKey(text)} `
  const found = tablesByName(book).flatMap(([name, namesakes]) => {
    const at = words.indexOf(` ${name} `)
    if (at < 0 || !isCalledFor(words.slice(0, at), name, words.slice(at + name.length + 1)))
      return []
    words = words.replace(` ${name} `, ` ${'_'.repeat(name.length)} `)
    const rollable = namesakes.filter((table) => diceTableOf(book, table))
    const near = rollable.length > 1 ? rollable.filter(({ file }) => file === from.file) : rollable
    return near.length === 1 ? near.map((table) => ({ table, at })) : []
  })
  return found.sort((a, b) => a.at - b.at).map(({ table }) => table)
}

/** The word for rolling, or for a table, is beside the name, and not just anywhere in a long result. */
function isCalledFor(before: string, name: string, after: string): boolean {
  const near = [...before.split(' ').slice(-5), name, ...after.split(' ').slice(0, 2)]
  return CALLS_FOR_ROLL.test(near.join(' '))
}
