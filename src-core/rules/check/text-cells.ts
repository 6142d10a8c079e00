import { type Exact, isExact } from '../../common/exact'
import { report } from '../model'
import type { PureFunction } from '../values/functions'
import { type KnownValue, Unknown } from '../values/value'
import { itemsIn, joinerPattern } from '../tables/cell-items'
import { AmbiguousNumber, numberIn } from '../tables/cell-number'
import { type Measure, labelledDiceIn, measureIn } from '../tables/cell-value'
import type { DataRow } from '../tables/data-table'
import { withoutNotes } from '../tables/notes'
import type { CheckContext } from './context'
import { NUMBER, type Node, type NodeOf, TEXT, type Type, listOf, scopeOf } from './node'
import { filledTexts } from './possible-texts'

// A column of text stays text, to be shown as it is written. These read it where more is needed.

/** A text as `read` takes it. `none` becomes `ofNone`. */
export function readAs(
  node: Node,
  type: Type,
  read: (text: string) => KnownValue,
  ofNone: KnownValue,
): Node {
  const reader: PureFunction = {
    name: 'read',
    sample: '',
    takes: ['items'],
    gives: 'items',
    isImplicit: true,
    apply: (text: KnownValue) => (typeof text === 'string' ? read(text) : ofNone),
  }
  return { op: 'call', function: reader, items: [node], type, written: node.written }
}

/** The units in which a column's cells are written, if each of them is a number with a unit. */
export function unitsOf(node: Node): string[] {
  const measures = [...(measuresOf(node)?.values() ?? [])]
  if (measures.includes(undefined)) return []
  return [...new Set(measures.flatMap((each) => (each?.amount === 0 ? [] : (each?.unit ?? []))))]
}

/** The first cell that keeps a column of amounts from being read as one. */
export function oddAmountIn(node: Node): string | undefined {
  const measures = [...(measuresOf(node) ?? [])]
  const odd = measures.some(([, measure]) => measure) && measures.find(([, measure]) => !measure)
  const cell = cellIn(node)
  return odd && cell ? odd[0].cells[cell.column]?.text : undefined
}

/** A column such as `15 gp` as its numbers, if all of it is in one unit. */
export function asAmounts(context: CheckContext, node: Node): Node | undefined {
  if (unitsOf(node).length !== 1) return undefined
  if (node.op === 'each') {
    const body = asAmounts(context, node.body)
    return body && { ...node, body, type: listOf(NUMBER) }
  }
  if (node.op !== 'cell') return undefined
  const { table, column, of } = node
  const measures = measuresOf(node)
  const values = table.rows.map((row): Exact | Unknown | null => {
    const amount = measures?.get(row)?.amount ?? null
    if (!(amount instanceof AmbiguousNumber)) return amount
    const fault = table.misfit(row, column, amount.advice)
    if (of.op !== 'row' || of.row === row) report(context.rules, fault)
    return new Unknown(fault)
  })
  return { ...node, values, type: NUMBER }
}

/** One cell as the items that it lists, which are numbers if those of its whole column are. */
export function asItems({ rules }: CheckContext, node: NodeOf<'cell'>): Node | undefined {
  const { table, column } = node
  const { and, or } = rules.tables.conventions
  const joiner = joinerPattern([...and, ...or])
  const isName = (name: string): boolean => rules.tables.rowsNamed(name).length > 0
  const lists = textsByRow(node)?.map(([row, text]) => {
    const reading = table.readingOf(row, column)
    const items = itemsIn(text, reading, joiner, isName)
    return { text, items, numbers: items.map((item) => numberIn(item, reading) ?? null) }
  })
  if (!lists) return undefined
  const areNumbers = lists.every(({ numbers }) => numbers.every(isExact))
  const byText = new Map(lists.map((each) => [each.text, areNumbers ? each.numbers : each.items]))
  return readAs(node, listOf(areNumbers ? NUMBER : TEXT), (text) => byText.get(text) ?? [], [])
}

/** Text such as `1d4 piercing` as its dice, if all that it can be is like that. */
export function asDice(node: Node): Node | undefined {
  const dice = node.type.kind === 'text' ? filledTexts(node)?.map(labelledDiceIn) : undefined
  if (!dice?.some((each) => each?.count) || dice.includes(undefined)) return undefined
  return readAs(node, { kind: 'dice' }, (text) => labelledDiceIn(text) ?? null, null)
}

/** Text that is compared with `other`, without the marks of notes that `other` cannot have. */
export function withoutNotesAgainst(node: Node, other: Node): Node {
  const isMarked = (text: string): boolean => withoutNotes(text) !== text
  if (node.type.kind !== 'text' || node.op === 'constant') return node
  if (!filledTexts(node)?.some(isMarked)) return node
  if (other.op === 'constant' && isMarked(String(other.value))) return node
  const table = scopeOf(other.type)?.table
  return readAs(node, TEXT, (text) => (table?.rowNamed(text) ? text : withoutNotes(text)), null)
}

function cellIn(node: Node): NodeOf<'cell'> | undefined {
  if (node.op === 'each') return cellIn(node.body)
  return node.op === 'cell' ? node : undefined
}

function measuresOf(node: Node): Map<DataRow, Measure | undefined> | undefined {
  const cell = cellIn(node)
  const texts = cell && textsByRow(cell)
  return (
    texts &&
    new Map(
      texts.map(([row, text]) => [row, measureIn(text, cell.table.readingOf(row, cell.column))]),
    )
  )
}

/** The filled cells of a column that holds only text. */
function textsByRow({ table, values, type }: NodeOf<'cell'>): [DataRow, string][] | undefined {
  const isPlain = values.every((value) => value === null || typeof value === 'string')
  if (type.kind !== 'text' || !isPlain) return undefined
  return table.rows.flatMap((row): [DataRow, string][] => {
    const value = values[row.index]
    return typeof value === 'string' ? [[row, value]] : []
  })
}
