import { isExact, toNumber } from '../../common/exact'
import { type KnownValue, Unknown, type Value, holds } from '../../rules/values/value'

/** What a value can still become as creation goes on. */
export type Range =
  | { kind: 'one'; value: KnownValue }
  | ({ kind: 'between' } & NumberSpan)
  | { kind: 'items'; items: RangeItem[]; open: boolean }
  | { kind: 'anything' }

export interface NumberSpan {
  low: number
  high: number
}

export interface RangeItem {
  range: Range
  /** False when it may yet be left out. */
  sure: boolean
}

export const ANYTHING: Range = { kind: 'anything' }
export const UNBOUNDED: NumberSpan = { low: -Infinity, high: Infinity }

export function only(value: Value): Range {
  return value instanceof Unknown ? ANYTHING : { kind: 'one', value }
}

export function between(low: number, high: number): Range {
  // Infinity minus infinity, or times 0, gives NaN, which is taken as no bound.
  return Number.isNaN(low) || Number.isNaN(high) ? ANYTHING : { kind: 'between', low, high }
}

export function spanOf(range: Range): NumberSpan {
  if (range.kind === 'between') return range
  if (range.kind !== 'one' || !isExact(range.value)) return UNBOUNDED
  return { low: toNumber(range.value), high: toNumber(range.value) }
}

/** Yes, no, or undefined for maybe. */
export function truthOf(range: Range): boolean | undefined {
  return range.kind === 'one' ? holds(range.value) : undefined
}

/** A list's items. An `open` list may gain others, of which nothing is known. */
export function itemsOf(range: Range): { items: RangeItem[]; open: boolean } {
  if (range.kind === 'items') return range
  if (range.kind === 'anything') return { items: [], open: true }
  if (range.kind === 'between') return { items: [{ range, sure: true }], open: false }
  const values =
    range.value === null ? [] : Array.isArray(range.value) ? range.value : [range.value]
  return { items: values.map((value) => ({ range: only(value), sure: true })), open: false }
}

export function listRange(items: RangeItem[], open: boolean): Range {
  const values: KnownValue[] = []
  for (const { range, sure } of items) if (sure && range.kind === 'one') values.push(range.value)
  return !open && values.length === items.length ? only(values) : { kind: 'items', items, open }
}

export function either(a: Range, b: Range): Range {
  if (a.kind === 'one' && b.kind === 'one' && a.value === b.value) return a
  const [x, y] = [spanOf(a), spanOf(b)]
  if (x === UNBOUNDED || y === UNBOUNDED) return ANYTHING
  return between(Math.min(x.low, y.low), Math.max(x.high, y.high))
}
