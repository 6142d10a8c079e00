import { foldName } from '../../common/names'
import {
  type Exact,
  add,
  compare,
  divide,
  formatPercent,
  multiply,
  roundDown,
  roundUp,
  subtract,
  toNumber,
} from '../../common/exact'
import { DICE_FUNCTIONS } from './dice-functions'
import { type KnownValue, formatValue, isRowValue } from './value'

/** A built-in that reads nothing but its arguments. Several arguments count as one list. */
export interface PureFunction {
  name: string
  sample: string
  /** A list can only come last. */
  takes: ('number' | 'dice' | 'numbers' | 'items')[]
  gives: 'number' | 'numbers' | 'item' | 'items' | 'text' | 'dice'
  /** True for a reading that the checker adds. No writer names it, so no working does. */
  isImplicit?: boolean
  /** How a printed page says a call of it, if not as it is written. */
  inWords?(...items: string[]): string | undefined
  /** Gives nothing when its arguments have no answer. */
  apply(...values: never[]): KnownValue | undefined
  /** The code, the cause and the remedy when they have none. */
  failure?: [code: string, advice: string]
}

const rising = (numbers: Exact[]): Exact[] => numbers.toSorted(compare)
const falling = (numbers: Exact[]): Exact[] => rising(numbers).reverse()
const leading = (count: Exact, numbers: Exact[]): Exact[] =>
  numbers.slice(0, Math.max(0, toNumber(count)))

/** Entries of a list, and characters, may share a name. */
const identityOf = (item: KnownValue): unknown =>
  isRowValue(item) ? (item.scope.table ? item.folded : item.outermost) : foldName(formatValue(item))

const functions: PureFunction[] = [
  {
    name: 'sum',
    sample: 'sum(Skills)',
    inWords: (...items) => `the total of ${items.join(', ')}`,
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => numbers.reduce(add, 0),
  },
  {
    name: 'count',
    sample: 'count(Gear)',
    inWords: (...items) => `the number of ${items.join(', ')}`,
    takes: ['items'],
    gives: 'number',
    apply: (items: KnownValue[]) => items.length,
  },
  {
    name: 'min',
    sample: 'min(3, Level)',
    inWords: (a, b, more) => (b && !more ? `the lower of ${a} and ${b}` : undefined),
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => rising(numbers)[0] ?? null,
  },
  {
    name: 'max',
    sample: 'max(0, Level)',
    inWords: (a, b, more) => (b && !more ? `the higher of ${a} and ${b}` : undefined),
    takes: ['numbers'],
    gives: 'number',
    apply: (numbers: Exact[]) => falling(numbers)[0] ?? null,
  },
  {
    name: 'first',
    sample: 'first(Weapons where Ranged)',
    takes: ['items'],
    gives: 'item',
    apply: (items: KnownValue[]) => items[0] ?? null,
  },
  {
    name: 'last',
    sample: 'last(Gear)',
    takes: ['items'],
    gives: 'item',
    apply: (items: KnownValue[]) => items.at(-1) ?? null,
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
    inWords: (count, ...items) => `the highest ${count} of ${items.join(', ')}`,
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
  {
    name: 'remainder',
    sample: 'remainder(Level, 4)',
    takes: ['number', 'number'],
    gives: 'number',
    apply: (whole: Exact, part: Exact) =>
      part === 0 ? undefined : subtract(whole, multiply(part, roundDown(divide(whole, part)))),
    failure: ['division-by-zero', 'divides by 0. Guard it with "if".'],
  },
  {
    name: 'distinct',
    sample: 'distinct(Gear.Item)',
    takes: ['items'],
    gives: 'items',
    apply: (items: KnownValue[]) => [
      ...new Map(items.map((item) => [identityOf(item), item])).values(),
    ],
  },
  ...DICE_FUNCTIONS,
]

export const FUNCTIONS: ReadonlyMap<string, PureFunction> = new Map(
  functions.map((each) => [each.name, each]),
)
