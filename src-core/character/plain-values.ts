import { isExact, toNumber } from '../common/exact'
import { groupBy } from '../common/group-by'
import type { Evaluation } from '../engine/evaluation'
import type { RowInstance } from '../engine/row-instance'
import { Unknown, type Value, formatValue } from '../rules/values/value'
import { type Slot, slotsOf } from './paths'
import type { PlainValue } from './sheet'

/** Every value by a short dotted path. A table's name is put in only where two paths would clash. */
export function plainValues(evaluation: Evaluation): Record<string, PlainValue> {
  const slots = [
    ...slotsOf(evaluation, 'choice', 'roll', 'trait'),
    ...slotsOf(evaluation, 'track'),
    ...slotsOf(evaluation, 'let', 'budget'),
  ].filter(({ member }) => member.scope.member(member.name) === member)
  const namesakes = groupBy(slots, (slot) => keyOf(slot, false))
  return Object.fromEntries(
    slots
      .filter(({ member }) => member.kind !== 'trait' || member.role !== 'entry')
      .map((slot) => [
        keyOf(slot, namesakes.get(keyOf(slot, false))?.length !== 1),
        plain(slot.place.read(slot.member)),
      ]),
  )
}

function keyOf({ place, member }: Slot, withTables: boolean): string {
  const partsOf = ({ parent, scope, key, index }: RowInstance): string[] => {
    if (!parent) return []
    const own = scope.list
      ? [scope.name, String(index + 1)]
      : withTables
        ? [scope.name, key]
        : [key]
    return [...partsOf(parent), ...own]
  }
  const isRow = member === member.scope.rating && !place.scope.list
  return [...partsOf(place), ...(isRow ? [] : [member.name])].join('.')
}

function plain(value: Value): PlainValue {
  if (value === null || value instanceof Unknown) return null
  if (Array.isArray(value)) return value.map(plain)
  if (isExact(value)) return toNumber(value)
  return typeof value === 'boolean' ? value : formatValue(value)
}
