import type { Entry, Field, ListField, Row, TableField } from '../../character/sheet'

export type BlockField = TableField | ListField
/** A field that holds one thing, and so fits on a line or in a cell. */
export type LineField = Exclude<Field, BlockField>

/** Stands, in the path of a list's spare line, for the id of the entry that it may become. */
export const NEW_ENTRY = '*'

export function isBlock(field: Field): field is BlockField {
  return field.kind === 'table' || field.kind === 'list'
}

export function isGrouped(block: BlockField): block is TableField {
  return block.kind === 'table' && block.groups.some((group) => group.label)
}

/** Free text needs more room than its present length, since the player may write anything. */
export function isFreeText(field: Field): boolean {
  return field.kind === 'answer' && field.input === 'text'
}

export function isEntry(row: Row): row is Entry {
  return 'name' in row
}

export function rowsOf(block: BlockField): Row[] {
  return block.kind === 'list' ? block.entries : block.groups.flatMap((group) => group.rows)
}

/** A row's rating, if it has one, and then its other fields. */
export function fieldsOf(row: Row): Field[] {
  return row.trait ? [row.trait, ...row.fields] : row.fields
}

/** Every field of these sections or steps, however deep, with the labels of the rows that it stands in. */
export function everyField(parts: { fields: Field[] }[]): { field: Field; fullLabel: string }[] {
  return parts.flatMap((part) => descend(part.fields, []))
}

function descend(fields: Field[], owners: string[]): ReturnType<typeof everyField> {
  return fields.flatMap((field) => {
    const own = { field, fullLabel: [...new Set([...owners, field.label])].join(', ') }
    if (!isBlock(field)) return [own]
    const groups = field.kind === 'table' ? field.groups : []
    return [
      own,
      ...groups.flatMap((group) => descend(group.fields, [...owners, group.label ?? field.label])),
      ...rowsOf(field).flatMap((row) => descend(fieldsOf(row), [...owners, row.label])),
    ]
  })
}

/** A copy with `change` applied to every `LineField`, however deep. */
export function mapLines(
  fields: Field[],
  change: <Line extends LineField>(field: Line) => Line,
): Field[] {
  const mapRow = <Some extends Row>(row: Some): Some => ({
    ...row,
    trait: row.trait && change(row.trait),
    fields: mapLines(row.fields, change),
  })
  return fields.map((field) => {
    if (field.kind === 'list') return { ...field, entries: field.entries.map(mapRow) }
    if (field.kind !== 'table') return change(field)
    const groups = field.groups.map((group) => ({
      ...group,
      fields: mapLines(group.fields, change),
      rows: group.rows.map(mapRow),
    }))
    return { ...field, groups }
  })
}
