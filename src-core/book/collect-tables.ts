import type { Diagnostic } from '../common/diagnostic'
import { groupBy } from '../common/group-by'
import { findCollections } from './collections/find-collections'
import type { BooksBeneath } from './collections/join-beneath'
import type { Table, Term } from './model'
import type { OutlinedSection } from './outline'
import { placeTables } from './placement'

/** Every table of the book, in reading order. */
export function collectTables(
  outlined: OutlinedSection[],
  bookTitle: string,
  beneath?: BooksBeneath,
): { tables: Table[]; diagnostics: Diagnostic[] } {
  const {
    tables: collections,
    entries,
    diagnostics,
  } = findCollections(outlined, bookTitle, beneath)
  const collectionsAt = groupBy(collections, ({ sectionId }) => sectionId)
  const entriesIn = groupBy(entries, ({ source }) => source)
  const ids = new Set(outlined.map(({ section }) => section.id))
  const found = outlined.flatMap((placed) => {
    const { section } = placed
    const fields = (entriesIn.get(section) ?? []).flatMap(({ draft }) => draft.fields)
    const fieldLines = new Set(fields.map(({ cell }) => section.line + cell.line))
    // An entry's `**Cost:** 3` lines look like a term list, but define nothing.
    const isFields = ({ kind, captioned, rows }: Table): boolean =>
      kind === 'terms' && !captioned && fieldLines.has(rows[0]?.[0]?.line ?? 0)
    return [
      ...placeTables(placed).filter((table) => !isFields(table)),
      ...(collectionsAt.get(section.id) ?? []),
    ]
  })
  const continued = collections.filter(({ sectionId }) => !ids.has(sectionId))
  return { tables: [...found, ...continued], diagnostics }
}

export function termsOf(tables: Table[]): Term[] {
  return tables
    .filter(({ kind }) => kind === 'terms')
    .flatMap(({ rows, sectionId }) =>
      rows.flatMap(([term, text]): Term[] => {
        if (!term || !text?.text) return []
        const { file, line, column } = term
        const parts = text.value ? [text.value] : text.parts
        const defined = { name: term.text, definition: text.text, sectionId, file, line, column }
        return [parts ? { ...defined, parts } : defined]
      }),
    )
}
