import type { Position } from '../common/diagnostic'
import type { Cell, InlineValue, Section, Table } from './model'
import type { OutlinedSection } from './outline'
import { captionName } from './section/captions'

/** A draft's record, moved to where its section stands in the book. */
export function place<Found extends Position>(found: Found, section: Section): Found {
  return { ...found, file: section.file, line: found.line + section.line }
}

export function placeInSection<Found extends Position & { sectionId: string }>(
  found: Found,
  section: Section,
): Found {
  return { ...place(found, section), sectionId: section.id }
}

export function placeCell(cell: Cell, section: Section): Cell {
  const placeValue = (value: InlineValue): InlineValue => placeInSection(value, section)
  const placed = place(cell, section)
  if (cell.value) placed.value = placeValue(cell.value)
  if (cell.parts) {
    placed.parts = cell.parts.map((part) => (typeof part === 'string' ? part : placeValue(part)))
  }
  return placed
}

export function placeTables({ section, draft }: OutlinedSection): Table[] {
  // A summary may have retitled the section, but rules name a table by the heading above it.
  const title = draft.heading?.title || section.title
  return draft.tables.map((table) => ({
    ...placeInSection(table, section),
    name: table.captioned ? table.name : (captionName(title) ?? title),
    rows: table.rows.map((row) => row.map((cell) => placeCell(cell, section))),
  }))
}
