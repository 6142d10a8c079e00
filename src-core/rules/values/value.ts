import { foldName } from '../../common/names'
import { Dice } from '../../dice/notation'
import { type Exact, compare, formatExact, isExact } from '../../common/exact'
import type { Fault } from '../../syntax/mistake'
import type { Member } from '../model'
import type { Scope } from '../scope'
import { Rolled } from './rolled'

/** What the rules know of a row that is a value. The engine makes them, as `RowInstance`s. */
export interface RowValue {
  readonly scope: Scope
  readonly label: string
  readonly folded: string
  /** The same row in the scope furthest out. */
  readonly outermost: RowValue
}

/** A value that is not chosen yet, or that a fault spoils. It spreads to whatever reads it. */
export class Unknown {
  readonly fault?: Fault
  /** The label of the question that is still open. */
  readonly waitingFor?: string

  /** `question` is what would have to be answered or rated. */
  constructor(
    cause: Fault | string,
    readonly question?: { place: RowValue; member: Member },
  ) {
    if (typeof cause === 'string') this.waitingFor = cause
    else this.fault = cause
  }
}

/** `null` is the language's `none`. Lists are flat and hold no `none`. */
export type KnownValue = Exact | boolean | string | Dice | Rolled | RowValue | null | KnownValue[]
export type Value = KnownValue | Unknown

export function isRowValue(value: Value | undefined): value is RowValue {
  return typeof value === 'object' && value !== null && 'scope' in value
}

/** As a condition, `none` is no and anything else that is there is yes. */
export function holds(value: KnownValue): boolean {
  return value !== null && value !== false
}

export function isSame(a: KnownValue, b: KnownValue): boolean {
  if (a === null || b === null) return false
  if (a === b) return true
  if (isExact(a) || isExact(b)) return isExact(a) && isExact(b) && compare(a, b) === 0
  if (isRowValue(a) && isRowValue(b)) {
    // Entries of a list may share a name, and the entries of two lists may share an id.
    return a.scope.list || b.scope.list ? a.outermost === b.outermost : a.folded === b.folded
  }
  return foldName(formatValue(a)) === foldName(formatValue(b))
}

/** As a reader sees it. What is missing is empty. */
export function formatValue(value: Value): string {
  if (value === null || value instanceof Unknown) return ''
  if (typeof value === 'string') return value
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  if (Array.isArray(value)) return value.map(formatValue).join(', ')
  if (value instanceof Dice) return value.toString()
  if (value instanceof Rolled) return formatValue(value.scores[0] ?? 0)
  return isExact(value) ? formatExact(value) : value.label
}
