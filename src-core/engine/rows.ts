import { type NodeOf, scopeOf } from '../rules/check/node'
import { isExact, toNumber } from '../common/exact'
import { Formula } from '../rules/formula'
import { fault } from '../syntax/mistake'
import { covers } from '../rules/tables/cell-value'
import { type RowInstance, isRow } from './row-instance'
import { type KnownValue, Unknown, type Value, formatValue, isSame } from '../rules/values/value'
import { showValue } from '../rules/show-value'

export function cellOf(row: RowInstance, node: NodeOf<'cell'>): Value {
  const value = node.values[row.index] ?? null
  if (value instanceof Formula) {
    const result = row.evaluate(value)
    const isShown = node.type.kind === 'text' && result !== null && !(result instanceof Unknown)
    return isShown ? showValue(row.evaluation.rules, result, value.node) : result
  }
  if (!Array.isArray(value)) return value
  const scope = scopeOf(node.type)
  const linked = scope ? value.map((each) => row.rowFor(scope, each)).filter(isRow) : []
  return node.type.kind === 'list' ? linked : (linked[0] ?? null)
}

/** By name; or by number, which is the key of a ladder's row and otherwise the position. */
export function findRow(
  node: NodeOf<'lookup'>,
  list: KnownValue = null,
  key: KnownValue = null,
): Value {
  if (list === null || key === null) return null
  const rows = list as RowInstance[]
  const { table } = node.scope
  const found = !isExact(key)
    ? rows.filter((row) => isSame(row, key))
    : table?.numbered
      ? rows.filter(({ row }) => covers(row?.range, toNumber(key)))
      : rows.filter((_, index) => index + 1 === key)
  const [row, rival] = found
  // The player decides what a list holds, so an entry that is not there is no mistake.
  if (!table || (row && !rival)) return row ?? null
  const message = rival
    ? `Two rows of "${table.name}" cover ${formatValue(key)}. Make their ranges meet without overlapping.`
    : `"${table.name}" has no row for ${formatValue(key)}. Add that row, or widen a range, as in "5+".`
  return new Unknown(fault('missing-row', message, node.written.at))
}
