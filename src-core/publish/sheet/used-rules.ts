import type { Table } from '../../book/model'
import type { Field, Sheet, Trace } from '../../character/sheet'
import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import { everyField, isBlock } from './fields'
import { lineKey } from '../../common/diagnostic'

/** The parts of a book that bear on one character. */
export interface UsedRules {
  /** The sections whose rules give her sheet its values, or that are named for what she has. */
  sectionIds: Set<string>
  /** The lines of the rows that she chose, is rated in, or takes a number from. */
  rows: Set<string>
  /** The lines of the other rows of the same tables, and of all other tables that rules read. */
  otherRows: Set<string>
}

export function usedRules(rules: Rules, sheet: Sheet): UsedRules {
  const fields = everyField(sheet.sections).flatMap(({ field }) => (isInUse(field) ? field : []))
  const names = new Set(fields.flatMap(namesOf).map(foldName))
  const sectionIds = new Set(rules.pools.map(({ at }) => at.sectionId))
  const traced = new Set<string>()
  const seen = new Set<string>()
  const follow = (trace: Trace): void => {
    const line = trace.passage ? lineKey(trace.passage) : ''
    const key = [trace.label, trace.value, line].join('\0')
    if (seen.has(key)) return
    seen.add(key)
    traced.add(line)
    trace.parts().forEach(follow)
  }
  for (const field of fields) {
    if (field.kind !== 'table') sectionIds.add(field.passage.sectionId)
    if (!isBlock(field)) follow(field.explain())
  }

  const rungs = fields.flatMap((field) =>
    field.kind === 'trait' ? (rules.tables.ladderOf(field.label)?.rowsAt(field.rating) ?? []) : [],
  )
  for (const { cells } of rungs) if (cells[0]) traced.add(lineKey(cells[0]))

  const rows = new Set<string>()
  const otherRows = new Set<string>()
  const otherNames = new Set<string>()
  const read = tablesRead(rules, sheet)
  for (const table of new Set([...rules.book.tables, ...read])) {
    for (const [first] of table.rows) {
      if (!first) continue
      const name = foldName(first.text)
      const isNamed = names.has(name) && (read.has(table) || table.kind === 'terms')
      if (traced.has(lineKey(first)) || isNamed) rows.add(lineKey(first))
      else if (read.has(table)) otherRows.add(lineKey(first))
      if (read.has(table) && !names.has(name)) otherNames.add(name)
    }
  }
  for (const { id, title } of rules.book.sections) {
    if (names.has(foldName(title))) sectionIds.add(id)
    else if (otherNames.has(foldName(title))) sectionIds.delete(id)
  }
  return { sectionIds, rows, otherRows }
}

/** A trait with no dots and a list with no entries are on her sheet, but she has no use for them. */
function isInUse(field: Field): boolean {
  if (field.kind === 'trait') return field.rating !== 0
  return field.kind !== 'list' || field.entries.length > 0
}

function namesOf(field: Field): string[] {
  if (field.kind === 'list') return [field.label, ...field.entries.map(({ label }) => label)]
  const isWord = 'text' in field && /\p{L}/u.test(field.text)
  return isWord ? [field.label, field.text] : [field.label]
}

function tablesRead(rules: Rules, sheet: Sheet): Set<Table> {
  const named = rules.uses.flatMap(({ target }) => ('table' in target ? target.table : []))
  const ladders = everyField(sheet.sections).flatMap(({ field }) =>
    field.kind === 'trait' ? (rules.tables.ladderOf(field.label) ?? []) : [],
  )
  return new Set([...named, ...ladders].map(({ source }) => source))
}
