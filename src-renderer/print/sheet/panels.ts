import type { RowGroup } from '@core/character/sheet'
import { type BlockField, isBlock, isGrouped, rowsOf } from '@core/publish/sheet/fields'
import type { GridPlan } from './grid-plan'
import { markOf } from '@core/publish/sheet/mark'
import { columnCount } from './measure'

const MOST_COLUMNS = { groups: 5, table: 4, list: 3 }
const SPARE_LINES = 2
const FEWEST_LIST_LINES = 4

/** One column's worth of a table or list. */
export interface Panel extends RowGroup {
  spareLines: number
}

/** Stands a table's groups side by side, or else deals its rows into columns that read down. */
export function panelsOf(
  block: BlockField,
  width: number,
  plan: GridPlan | undefined,
): { columns: number; panels: Panel[] } {
  const fitting = (items: number): number => (plan ? columnCount(width, plan.width, items) : 1)

  if (isGrouped(block)) {
    const panels = block.groups.map((group) => ({
      ...group,
      label: group.label ?? 'Other',
      spareLines: 0,
    }))
    return { columns: fitting(Math.min(panels.length, MOST_COLUMNS.groups)), panels }
  }

  const rows = rowsOf(block)
  const growing = block.kind === 'list' && block.canAdd
  const lines = growing ? Math.max(rows.length + SPARE_LINES, FEWEST_LIST_LINES) : rows.length
  const wanted = Math.min(MOST_COLUMNS[block.kind], growing ? Math.floor(lines / 2) : lines)
  const depth = Math.max(1, Math.ceil(lines / fitting(wanted)))
  const columns = Math.max(1, Math.ceil(lines / depth))
  const panels = Array.from({ length: columns }, (_, column) => {
    const own = rows.slice(column * depth, (column + 1) * depth)
    return { fields: [], rows: own, spareLines: growing ? depth - own.length : 0 }
  })
  return { columns, panels }
}

/** A group's own fields as a note beside its name, if they are few and short enough for that. */
export function asideOf({ fields }: RowGroup): string | undefined {
  const notes = fields.map((field) => {
    const mark = isBlock(field) ? undefined : markOf(field)
    const short = mark && 'text' in mark && mark.text.length <= 12
    return short ? `${field.label} ${mark.text || '___'}` : undefined
  })
  return notes.length <= 2 && notes.every(Boolean) ? notes.join(' · ') : undefined
}
