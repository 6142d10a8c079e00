import { type Exact, add, compare, formatPercent, roundDown, roundUp, toNumber } from '../exact'
import type { Known } from './value'

/** A built-in that reads nothing but its arguments. Several arguments count as one list. */
export interface PureFunction {
  name: string
  sample: string
  takes: ('number' | 'numbers' | 'items')[]
  gives: 'number' | 'numbers' | 'item' | 'text'
  apply(...values: never[]): Known
}

const rising = (numbers: Exact[]): Exact[] => numbers.toSorted(compare)
const falling = (numbers: Exact[]): Exact[] => rising(numbers).reverse()
const leading = (count: Exact, numbers: Exact[]): Exact[] =>
  numbers.slice(0, Math.max(0, toNumber(count)))

const functions: PureFunction[] = [
  {
    name: 'sum',
    sample: 'sum(Skills)',
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => numbers.reduce(add, 0),
  },
  {
    name: 'count',
    sample: 'count(Gear)',
    takes: ['items'],
    gives: 'number',
    apply: (items: Known[]) => items.length,
  },
  {
    name: 'min',
    sample: 'min(3, Level)',
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => rising(numbers)[0] ?? null,
  },
  {
    name: 'max',
    sample: 'max(0, Level)',
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => falling(numbers)[0] ?? null,
  },
  {
    name: 'first',
    sample: 'first(Weapons where Ranged)',
    takes: ['items'],
    gives: 'item',
    apply: (items: Known[]) => items[0] ?? null,
  },
  {
    name: 'last',
    sample: 'last(Gear)',
    takes: ['items'],
    gives: 'item',
    apply: (items: Known[]) => items.at(-1) ?? null,
  },
  {
    name: 'percent',
    sample: 'percent(chance(2d6 >= 7))',
    takes: ['number'],
    gives: 'text',
    apply: (share: Exact) => formatPercent(toNumber(share)),
  },
  {
    name: 'highest',
    sample: 'highest(2, Skills)',
    takes: ['number', 'numbers'],
    gives: 'numbers',
    apply: (count: Exact, numbers: Exact[]) => leading(count, falling(numbers)),
  },
  {
    name: 'lowest',
    sample: 'lowest(2, Skills)',
    takes: ['number', 'numbers'],
    gives: 'numbers',
    apply: (count: Exact, numbers: Exact[]) => leading(count, rising(numbers)),
  },
  {
    name: 'roundup',
    sample: 'roundup(Level / 2)',
    takes: ['number'],
    gives: 'number',
    apply: roundUp,
  },
  {
    name: 'rounddown',
    sample: 'rounddown(Level / 2)',
    takes: ['number'],
    gives: 'number',
    apply: roundDown,
  },
]

export const FUNCTIONS: ReadonlyMap<string, PureFunction> = new Map(
  functions.map((each) => [each.name, each]),
)
