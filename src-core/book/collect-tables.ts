import { findCatalogues } from './catalogues'
import { groupBy } from '../common/group-by'
import type { Section, Table, Term } from './model'
import type { OutlinedSection } from './outline'
import { placeTables } from './placement'

/** Every table of the book, in reading order. */
export function collectTables(
  outlined: OutlinedSection[],
  bookTitle: string,
  homes: Section[] = [],
): Table[] {
  const catalogues = findCatalogues(outlined, bookTitle, homes)
  const cataloguesAt = groupBy(catalogues, ({ table }) => table.sectionId)
  const members = new Set(
    catalogues.flatMap(({ members }) => members.map(({ section }) => section)),
  )
  const ids = new Set(outlined.map(({ section }) => section.id))
  const continued = catalogues
    .map(({ table }) => table)
    .filter(({ sectionId }) => !ids.has(sectionId))
  const found = outlined.flatMap((placed) => {
    const { section, draft } = placed
    const lastField = members.has(section) ? draft.entry?.fields.at(-1)?.cell.line : undefined
    // An entry's `**Cost:** 3` lines look like a term list, but define nothing.
    const isFields = ({ kind, line }: Table): boolean =>
      kind === 'terms' && lastField !== undefined && line <= section.line + lastField
    return [
      ...placeTables(placed).filter((table) => !isFields(table)),
      ...(cataloguesAt.get(section.id) ?? []).map(({ table }) => table),
    ]
  })
  return [...found, ...continued]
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
