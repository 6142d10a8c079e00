import { groupBy } from '../../common/group-by'
import type { Formula } from '../../rules/formula'
import type { List, Member } from '../../rules/model'
import { applies } from '../../engine/member-value'
import type { RowInstance } from '../../engine/row-instance'
import type { RowSource, Scope } from '../../rules/scope'
import type { Entry, Field, ListField, Row, TableField } from '../sheet'
import { Descriptions } from './descriptions'
import {
  answerField,
  budgetField,
  rollField,
  trackField,
  traitField,
  valueField,
} from './leaf-fields'
import { type Grouping, groupRows } from './row-groups'

/** Members to show together, from any scopes, and how to arrange them. */
export interface Selection {
  members: Member[]
  groupings?: Map<RowSource | undefined, Formula>
  /** Paper keeps room for a field that may yet apply; the builder waits until it does. */
  showsUndecided: boolean
}

/** A row's own members as fields, and those of the rows inside it as tables and lists. */
export function arrangeFields(place: RowInstance, selection: Selection): Field[] {
  if (selection.members.length === 0) return []
  const parts = groupBy(selection.members, (member) => {
    const home = member.kind === 'list' ? member.entries : member.scope
    return home.withParents().find(({ parent }) => parent === place.scope) ?? member
  })
  const groupings = new Map<Scope, Grouping>()
  for (const part of parts.keys()) {
    if ('kind' in part || !part.table) continue
    groupings.set(part, groupRows(place.rowsOf(part), selection.groupings?.get(part.source)))
  }
  const headerScope = ({ table }: Grouping): Scope | undefined =>
    [...groupings.keys()].find((scope) => scope.table === table && !groupings.get(scope)?.table)
  const headers = new Map([...groupings].map(([scope, each]) => [scope, headerScope(each)]))
  const within = (scope: Scope): Selection => ({ ...selection, members: parts.get(scope) ?? [] })

  return [...parts.keys()].flatMap((part): Field[] => {
    if ('kind' in part) return isShown(place, part, selection) ? leafField(place, part) : []
    const grouping = groupings.get(part)
    if (!grouping) return part.list ? listField(place, part, part.list, within(part)) : []
    if ([...headers.values()].includes(part)) return []
    const header = headers.get(part)
    // Of two tables with the same groups, the first carries the groups' own fields.
    const carries = header && [...headers].find(([, each]) => each === header)?.[0] === part
    const headerRows = carries ? place.rowsOf(header).map((row) => toRow(row, within(header))) : []
    return tableField(place, part, within(part), grouping, headerRows)
  })
}

function isShown(place: RowInstance, member: Member, { showsUndecided }: Selection): boolean {
  const applying = applies(place, member)
  return applying === true || (applying !== false && showsUndecided)
}

function leafField(place: RowInstance, member: Member): Field[] {
  switch (member.kind) {
    case 'choice':
      return [answerField(place, member)]
    case 'roll':
      return [rollField(place, member)]
    case 'let':
      return [valueField(place, member)]
    case 'track':
      return [trackField(place, member)]
    case 'trait':
      return [traitField(place, member)]
    case 'budget':
      return [budgetField(place, member)]
    case 'check':
    case 'list':
      return []
  }
}

function toRow(place: RowInstance, selection: Selection): Row {
  const own = selection.members.filter(({ scope }) => scope === place.scope)
  const rating = own.find((member) => member.kind === 'trait' && member.role === 'row')
  const isRated = rating?.kind === 'trait' && isShown(place, rating, selection)
  const members = selection.members.filter(
    (member) => member !== rating && !(isPartOfEntry(member) && member.scope === place.scope),
  )
  return {
    path: place.path,
    label: place.label,
    description: Descriptions.of(place.evaluation.rules).ofValue(place),
    trait: isRated ? traitField(place, rating) : undefined,
    fields: arrangeFields(place, { ...selection, members }),
  }
}

function tableField(
  place: RowInstance,
  scope: Scope,
  selection: Selection,
  grouping: Grouping,
  headerRows: Row[],
): TableField[] {
  const headerFields = ({ trait, fields }: Row): Field[] => (trait ? [trait, ...fields] : fields)
  const grouped = new Set(grouping.groups.map(({ row }) => row?.index))
  const groups = [
    ...grouping.groups.map(({ label, row, rows }) => {
      const header = row && headerRows[row.index]
      return {
        label,
        fields: header ? headerFields(header) : [],
        rows: rows
          .map((each) => toRow(each, selection))
          .filter((each) => headerFields(each).length),
      }
    }),
    ...headerRows
      .filter((_, index) => !grouped.has(index))
      .map((header) => ({ label: header.label, fields: headerFields(header), rows: [] })),
  ].filter(({ fields, rows }) => fields.length + rows.length > 0)
  if (groups.length === 0) return []
  const path = place.parent ? `${place.path}.${scope.name}` : scope.name
  return [{ kind: 'table', path, label: scope.name, columns: columnsOf(scope, selection), groups }]
}

function listField(
  place: RowInstance,
  scope: Scope,
  list: List,
  selection: Selection,
): ListField[] {
  const holder = place.enclosing(list.scope)
  if (!isShown(holder, list, selection)) return []
  const canAdd = selection.members.includes(list)
  const members = selection.members.filter((member) => member !== list)
  const [name, price] = list.entries.members.filter(isPartOfEntry)
  if (name?.kind !== 'choice') throw new Error('Every list names its entries')
  const entries = place.rowsOf(scope).map((entry): Entry => ({
    ...toRow(entry, { ...selection, members }),
    name: answerField(entry.outermost, name),
    price:
      canAdd && !place.evaluation.isFreeForm && price?.kind === 'trait'
        ? traitField(entry.outermost, price)
        : undefined,
  }))
  return [
    {
      kind: 'list',
      path: holder.pathOf(list),
      label: list.name,
      description: Descriptions.of(place.evaluation.rules).ofName(list.name),
      passage: list.at,
      columns: columnsOf(scope, selection),
      canAdd,
      entries,
    },
  ]
}

function columnsOf(scope: Scope, { members }: Selection): string[] {
  return members
    .filter((member) => member.scope === scope && member.kind !== 'list' && !isPartOfEntry(member))
    .map(({ name }) => name)
}

export function isPartOfEntry(member: Member): boolean {
  return member.kind === 'choice'
    ? member.namesEntry
    : member.kind === 'trait' && member.role === 'entry'
}
