import type { Table } from '../../book/model'
import { oncePer } from '../../common/once'
import type { ResolvedBook } from '../model'
import { rollKeysIn } from './roll-keys'

/** For each table that is printed in parts: the whole under its first part, and null under the rest. */
const wholesOf = oncePer((book: ResolvedBook) => {
  const wholes = new Map<Table, Table | null>()
  let first: Table | undefined
  for (const table of book.tables) {
    const whole = first && (wholes.get(first) ?? first)
    if (first && whole && goesOnFrom(whole, table)) {
      wholes.set(first, { ...whole, rows: [...whole.rows, ...table.rows] }).set(table, null)
    } else first = table
  }
  return wholes
})

/** The table with the rows of its later parts. Undefined if it is itself a later part. */
export function withLaterParts(book: ResolvedBook, table: Table): Table | undefined {
  const whole = wholesOf(book).get(table)
  return whole === null ? undefined : (whole ?? table)
}

/** It has the same columns, and its first roll follows the last roll above it. */
function goesOnFrom(above: Table, table: Table): boolean {
  const isGrid = table.kind === 'pipe' || table.kind === 'html'
  if (!isGrid || table.kind !== above.kind || table.sectionId !== above.sectionId) return false
  if (table.columns.join('\n') !== above.columns.join('\n')) return false
  const last = rollKeysIn(above.rows.at(-1)?.[0]?.text ?? '')?.at(-1)
  const [next] = rollKeysIn(table.rows[0]?.[0]?.text ?? '') ?? []
  if (!last || !next) return false
  // On a d66, 41 follows 36.
  return next.low === last.high + 1 || (last.high % 10 === 6 && next.low === last.high + 5)
}
