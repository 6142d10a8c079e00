import type { Exact } from '../exact'
import type { PureFunction } from '../run/functions'
import { itemsIn, measureIn, numberIn } from '../tables/cell-value'
import { NUMBER, type Node, type NodeOf, TEXT, listOf } from './node'

// A column of text stays text, to be shown as it is written. These read it where more is needed.

const ITEMS: PureFunction = {
  name: 'items',
  sample: 'tall, short',
  takes: ['items'],
  gives: 'items',
  apply: (text: string | []) => (typeof text === 'string' ? itemsIn(text) : []),
}

const NUMBERS: PureFunction = {
  ...ITEMS,
  gives: 'numbers',
  apply: (text: string | []) =>
    typeof text === 'string' ? itemsIn(text).flatMap((item) => numberIn(item) ?? []) : [],
}

/** The units in which a column's cells are written, if each of them is a number with a unit. */
export function unitsOf(node: Node): string[] {
  const measures = textsOf(node)?.map(measureIn) ?? []
  if (measures.includes(undefined)) return []
  return [...new Set(measures.flatMap((each) => (each?.amount === 0 ? [] : (each?.unit ?? []))))]
}

/** A column such as `15 gp` as its numbers, if all of it is in one unit. */
export function asAmounts(node: Node): Node | undefined {
  if (unitsOf(node).length !== 1) return undefined
  if (node.op === 'each') {
    const body = asAmounts(node.body)
    return body && { ...node, body, type: listOf(NUMBER) }
  }
  if (node.op !== 'cell') return undefined
  const amountIn = (value: unknown): Exact | null =>
    (typeof value === 'string' ? measureIn(value)?.amount : undefined) ?? null
  return { ...node, values: node.values.map(amountIn), type: NUMBER }
}

/** One cell as the items that it lists, which are numbers if those of its whole column are. */
export function asItems(node: NodeOf<'cell'>): Node | undefined {
  const items = textsOf(node)?.flatMap(itemsIn)
  if (!items) return undefined
  const areNumbers = items.every((item) => numberIn(item) !== undefined)
  const [split, item] = areNumbers ? [NUMBERS, NUMBER] : [ITEMS, TEXT]
  return { op: 'call', function: split, items: [node], type: listOf(item), written: node.written }
}

function textsOf(node: Node): string[] | undefined {
  if (node.op === 'each') return textsOf(node.body)
  if (node.op !== 'cell' || node.type.kind !== 'text') return undefined
  const filled = node.values.filter((value) => value !== null)
  return filled.every((value) => typeof value === 'string') ? filled : undefined
}
