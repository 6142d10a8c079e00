import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import type { Section, Table } from '../model'
import { COLUMN, type Collection } from './collection-table'
import type { FoundEntry } from './found-entry'
import { Shape, siblingGroups } from './shapes'

/** What house rules lie on. */
export interface BooksBeneath {
  sections: Map<string, Section>
  tables: Table[]
}

/** House rules add to a collection with entries that stand among its own, or that have its shape. */
export function joinBeneath(found: FoundEntry[], { sections, tables }: BooksBeneath): Collection[] {
  const collections = tables
    .filter(({ kind }) => kind === 'catalogue')
    .map((table) => {
      const ids = table.rows.flatMap(([name]) => name?.entry?.sectionId ?? [])
      const homes = ids.flatMap((id) => sections.get(id)?.parentId ?? [])
      return { table, ids: new Set(ids), homes: new Set(homes), shape: shapeOf(table) }
    })
  const joining = siblingGroups(found).flatMap((group) => {
    const alike = collections.find(({ shape }) => shape.usual.length > 1 && shape.isLike(group))
    return group.entries.map((entry) => {
      const { id, parentId = '' } = entry.section
      const fellows = collections.filter(({ homes }) => homes.has(parentId))
      const joined =
        collections.find(({ ids }) => ids.has(id)) ??
        fellows.find(({ shape }) => shape.takesSibling(entry)) ??
        fellows[0] ??
        alike
      return { entry, table: joined?.table }
    })
  })
  return [...groupBy(joining, ({ table }) => table)].flatMap(([table, joined]) => {
    if (!table) return []
    const { name, captioned, sectionId, file, line, column } = table
    const naming = { name, captioned, sectionId, file, line, column }
    return { naming, entries: joined.map(({ entry }) => entry) }
  })
}

function shapeOf({ columns, rows, inferred = [] }: Table): Shape {
  const unlabelled = new Set([...Object.values(COLUMN), ...inferred])
  const shape = new Shape()
  for (const cells of rows) {
    shape.count(
      columns.filter((name, at) => cells[at]?.text && !unlabelled.has(name)).map(foldName),
    )
  }
  return shape
}
