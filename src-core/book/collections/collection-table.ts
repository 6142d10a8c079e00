import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import type { Cell, Section, Table } from '../model'
import { place, placeCell } from '../placement'
import { fieldColumnsOf, USUAL_SHARE } from './field-columns'
import { groupTitlesOf } from './entry-groups'
import type { FoundEntry } from './found-entry'

export const COLUMN = {
  name: 'Name',
  subtitle: 'Subtitle',
  text: 'Text',
  group: 'Group',
  other: 'Other',
}

/** A subheading of an entry, such as "Actions". */
export interface EntryPart {
  section: Section
  /** Absent for a subheading of a subheading. */
  text?: Cell
}

export type TableNaming = Omit<Table, 'kind' | 'columns' | 'rows'>

export interface Collection {
  naming: TableNaming
  entries: FoundEntry[]
}

/** One row for each entry: its name, subtitle, fields and text, then its parts and its family. */
export function collectionTable(
  naming: TableNaming,
  entries: FoundEntry[],
  partsOf: (entry: FoundEntry) => EntryPart[],
): Table {
  const labels = fieldColumnsOf(entries)
  const parts = entries.map(partsOf)
  const partTitles = [
    ...groupBy(
      parts.flat().filter(({ text }) => text),
      ({ section }) => foldName(section.title),
    ).values(),
  ]
    .filter((uses) => uses.length > Math.max(1, entries.length * USUAL_SHARE))
    .map(([part]) => part?.section.title ?? '')
  const groups = groupTitlesOf(entries, naming.name)
  const cellsByKey = entries.map((entry, at) =>
    cellsOf(entry, labels, parts[at] ?? [], groups[at] ?? ''),
  )
  const isFilled = (label: string): boolean =>
    cellsByKey.some((row) => row.get(foldName(label))?.text)

  const written = distinct([
    COLUMN.name,
    ...[COLUMN.subtitle].filter(isFilled),
    ...labels.values(),
    ...[COLUMN.other].filter(isFilled),
    COLUMN.text,
  ])
  const columns = distinct([...written, ...partTitles, ...[COLUMN.group].filter(isFilled)])
  const keys = columns.map(foldName)
  const rows = cellsByKey.map((cells, at) => {
    const { file = '', line = 0 } = entries[at]?.section ?? {}
    return keys.map((key) => cells.get(key) ?? { text: '', file, line, column: 1 })
  })
  return { ...naming, kind: 'catalogue', columns, rows, inferred: columns.slice(written.length) }
}

/** By folded column name. What the writer labelled comes before anything inferred. */
function cellsOf(
  entry: FoundEntry,
  labels: Map<string, string>,
  parts: EntryPart[],
  group: string,
): Map<string, Cell> {
  const { name, section, source, draft } = entry
  const { file, line, column } = draft.box ? place(draft.box, section) : section
  const atName = (text: string): Cell => ({ text, file, line, column })
  const cells = new Map<string, Cell>()
  const add = (label: string, cell: Cell): void => {
    if (!cells.get(foldName(label))?.text) cells.set(foldName(label), cell)
  }
  add(COLUMN.name, {
    ...atName(name),
    entry: {
      sectionId: section.id,
      partIds: parts.map((part) => part.section.id),
      isBoxed: draft.box !== undefined,
      hasScores: draft.hasScores,
    },
  })
  const rare = draft.fields.filter(({ label }) => !labels.has(foldName(label)))
  for (const { label, cell } of draft.fields) {
    const column = labels.get(foldName(label))
    if (column) add(column, placeCell(cell, source))
  }
  add(COLUMN.other, atName(rare.map(({ label, cell }) => `${label}: ${cell.text}`).join('; ')))
  if (draft.subtitle) add(COLUMN.subtitle, placeCell(draft.subtitle, source))
  add(COLUMN.text, placeCell(draft.text, source))
  for (const { section: part, text } of parts) if (text) add(part.title, text)
  add(COLUMN.group, atName(group))
  return cells
}

function distinct(names: string[]): string[] {
  return [...groupBy(names, foldName).values()].map(([name = '']) => name)
}

export function namingAt(name: string, section: Section, captioned: boolean): TableNaming {
  const { id: sectionId, file, line, column } = section
  return { name, captioned, sectionId, file, line, column }
}
