import { foldName } from '../common/names'
import { groupBy } from '../common/group-by'
import { LIMITS } from './limits'
import type { Cell, Section, Table } from './model'
import type { OutlinedSection } from './outline'
import { folderOf, titleOf } from './paths'
import { placeCell } from './placement'
import type { CatalogueEntry } from './section/draft'

export interface Catalogue {
  table: Table
  members: CatalogueMember[]
}

export interface CatalogueMember {
  section: Section
  entry: CatalogueEntry
}

/**
 * Sibling headings, or the files of a folder, of which most open with the same field. `homes` are
 * the sections that hold a catalogue in a book beneath this one: there, one entry is enough.
 */
export function findCatalogues(
  outlined: OutlinedSection[],
  bookTitle: string,
  homes: Section[],
): Catalogue[] {
  const sections = [...outlined.map(({ section }) => section), ...homes]
  const byId = new Map(sections.map((section) => [section.id, section]))
  const tops = groupBy(
    outlined.filter(({ section }) => section.parentId === undefined),
    ({ section }) => section.file,
  )
  const families = groupBy(outlined, ({ section }): Section | string => {
    const alone = tops.get(section.file)?.length === 1
    return byId.get(section.parentId ?? '') ?? (alone ? folderOf(section.file) : section.file)
  })
  return [...families].flatMap(([parent, siblings]) => {
    const members = homes.some((home) => home === parent)
      ? entriesAmong(siblings)
      : membersAmong(siblings)
    const [first] = members
    if (!first) return []
    if (typeof parent !== 'string') return [toCatalogue(parent.title, parent, members)]
    return [toCatalogue(titleOf(parent) || bookTitle, first.section, members)]
  })
}

function entriesAmong(siblings: OutlinedSection[]): CatalogueMember[] {
  return siblings.flatMap(({ section, draft: { entry } }) => (entry ? [{ section, entry }] : []))
}

function membersAmong(siblings: OutlinedSection[]): CatalogueMember[] {
  const entries = entriesAmong(siblings)
  const uses = groupBy(
    entries.flatMap(({ entry }) => [...fieldsByKey(entry).keys()]),
    (key) => key,
  )
  const isCommon = (key: string): boolean => {
    const count = uses.get(key)?.length ?? 0
    return count > 1 && count * 2 >= siblings.length
  }
  if (uses.size > LIMITS.columns || ![...uses.keys()].some(isCommon)) return []
  const isShared = (key: string): boolean => (uses.get(key)?.length ?? 0) > 1
  return entries.filter(({ entry }) => [...fieldsByKey(entry).keys()].some(isShared))
}

function toCatalogue(name: string, home: Section, members: CatalogueMember[]): Catalogue {
  const labels = groupBy(
    members.flatMap(({ entry }) => entry.fields.map(({ label }) => label)),
    foldName,
  )
  const subtitled = members.some(({ entry }) => entry.subtitle)
  const rows = members.map(({ section, entry }) => {
    const fields = fieldsByKey(entry)
    const atHeading = (text: string): Cell => ({ text, file: '', line: 0, column: 1 })
    const cells = [
      atHeading(section.title),
      ...(subtitled ? [entry.subtitle] : []),
      ...[...labels.keys()].map((key) => fields.get(key)?.[0]?.cell),
      entry.text,
    ]
    return cells.map((cell) => placeCell(cell ?? atHeading(''), section))
  })
  const fieldColumns = [...labels.values()].map(([label = '']) => label)
  const columns = ['Name', ...(subtitled ? ['Subtitle'] : []), ...fieldColumns, 'Text']
  const { id: sectionId, file, line, column } = home
  const naming = { name, captioned: false, sectionId, file, line, column }
  return { table: { ...naming, kind: 'catalogue', columns, rows }, members }
}

function fieldsByKey({ fields }: CatalogueEntry): Map<string, CatalogueEntry['fields']> {
  return groupBy(fields, ({ label }) => foldName(label))
}
