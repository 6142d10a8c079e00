import type { BinaryOperator } from '../rules/check/node'
import {
  type Exact,
  add,
  compare,
  divide,
  isHuge,
  multiply,
  subtract,
  toNumber,
} from '../common/exact'
import { fault } from '../syntax/mistake'
import type { Written } from '../syntax/ast'
import { type KnownValue, Unknown, type Value, isSame } from '../rules/values/value'

export const LONGEST_LIST = 10_000

type Operation = (left: never, right: never, written: Written) => Value

export function tooLarge({ text, at }: Written): Unknown {
  return new Unknown(
    fault('too-large', `"${text}" grows too large to work out. Make it smaller.`, at),
  )
}

function arithmetic(operate: (a: Exact, b: Exact) => Exact): Operation {
  return (a: Exact, b: Exact, written) => {
    const result = operate(a, b)
    return isHuge(result) ? tooLarge(written) : result
  }
}

const quotient = arithmetic(divide)

/** The operators that always read both sides. */
export const OPERATIONS: Record<Exclude<BinaryOperator, 'and' | 'or'>, Operation> = {
  '+': arithmetic(add),
  '-': arithmetic(subtract),
  '*': arithmetic(multiply),
  '/': (a, b, written) => {
    if (b !== 0) return quotient(a, b, written)
    const message = `"${written.text}" divides by 0. Guard it with "if", or with max(1, …).`
    return new Unknown(fault('division-by-zero', message, written.at))
  },
  '<': (a: Exact, b: Exact) => compare(a, b) < 0,
  '<=': (a: Exact, b: Exact) => compare(a, b) <= 0,
  '>': (a: Exact, b: Exact) => compare(a, b) > 0,
  '>=': (a: Exact, b: Exact) => compare(a, b) >= 0,
  is: isSame,
  'is none': (a: KnownValue, b: KnownValue) => a === null && b === null,
  in: (item: KnownValue, list: KnownValue[] | null) =>
    (list ?? []).some((other) => isSame(item, other)),
  except: (list: KnownValue[] | null, others: KnownValue[] | null) =>
    (list ?? []).filter((item) => !others?.some((other) => isSame(item, other))),
  to: (from: Exact, to: Exact, written) => {
    const length = Math.max(0, Math.floor(toNumber(subtract(to, from))) + 1)
    if (length > LONGEST_LIST) return tooLarge(written)
    return Array.from({ length }, (_, step) => add(from, step))
  },
}
