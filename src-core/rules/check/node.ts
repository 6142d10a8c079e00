import type { Formula } from '../formula'
import type { Budget, Member, Trait } from '../model'
import type { PureFunction } from '../values/functions'
import type { KnownValue, Unknown } from '../values/value'
import type { Scope } from '../scope'
import type { Arithmetic, Comparison, Written } from '../../syntax/ast'
import type { DataRow, DataTable } from '../tables/data-table'
import type { Pool } from '../play-model'
import type { RulePosition } from '../../common/diagnostic'

export type Type =
  | { kind: 'number' | 'tick' | 'text' | 'dice' | 'none' }
  | { kind: 'row'; scope: Scope }
  | { kind: 'roll'; pool: Pool }
  | { kind: 'list'; item: Type }

export const NUMBER: Type = { kind: 'number' }
export const TICK: Type = { kind: 'tick' }
export const TEXT: Type = { kind: 'text' }
export const NONE: Type = { kind: 'none' }

/** The row in hand inside `where`, or the item in hand while a column is read from a list. */
export interface Local {
  type: Type
  /** Set for a named value of an action or a pool. */
  name?: string
  isAsked?: boolean
  at?: RulePosition
  /** Every text that it can be, where the book spells them all out. */
  texts?: ReadonlySet<string | null>
}

/** What one cell gives: a plain value, a fault, the rows that it names, or a formula. */
export type CellValue = Exclude<KnownValue, KnownValue[]> | Unknown | DataRow[] | Formula

export type Operation =
  | { op: 'constant'; value: KnownValue }
  /** The row of the enclosing block that has this scope. */
  | { op: 'this'; scope: Scope }
  | { op: 'local'; local: Local }
  | { op: 'dot' }
  /** All rows of a scope, or one of them, as seen from a row. */
  | { op: 'rows'; from: Node; scope: Scope }
  | { op: 'row'; from: Node; scope: Scope; row: DataRow }
  | { op: 'member'; of: Node; member: Member }
  /** The word `start`, which reads the trait's `starting at` formula. */
  | { op: 'formula'; formula: Formula }
  | { op: 'cell'; of: Node; table: DataTable; column: number; values: CellValue[] }
  | { op: 'position'; of: Node }
  | { op: 'lookup'; rows: Node; key: Node; scope: Scope }
  | { op: 'each' | 'where'; list: Node; local: Local; body: Node }
  | { op: 'list'; items: Node[] }
  | { op: 'text'; parts: Node[] }
  /** Turns `none` into a fault, where a number is needed. */
  | { op: 'present'; of: Node }
  | { op: 'not'; of: Node }
  | { op: 'roll'; dice: Node; as: 'total' | 'faces' }
  | { op: 'throw'; pool: Pool; size: Node; items: Node[] }
  /** One of a roll's scores, or one of the values that its pool works out from them. */
  | { op: 'score'; of: Node; index: number }
  | { op: 'outcome'; of: Node; formula: Formula }
  /** Below 0 when the left roll loses, by its pool's `compare` line. */
  | { op: 'order'; left: Node; right: Node; pool: Pool }
  | { op: 'chance'; condition: Node }
  | { op: 'characters' }
  | { op: 'if'; condition: Node; yes: Node; no: Node }
  | { op: 'binary'; operator: BinaryOperator; left: Node; right: Node }
  | { op: 'call'; function: PureFunction; items: Node[] }
  | { op: 'spent'; owner: Node; budget: Budget }
  | { op: 'paid'; owner: Node; budget: Budget; traits: { of: Node; member: Trait }[] }

export type BinaryOperator =
  Arithmetic | Comparison | 'is' | 'is none' | 'in' | 'and' | 'or' | 'to' | 'except'

/** A checked expression: its names are resolved and its conversions spelled out. */
export type Node = Operation & { type: Type; written: Written }
export type NodeOf<Op extends Node['op']> = Node & { op: Op }

export function listOf(item: Type): Type {
  return item.kind === 'list' ? item : { kind: 'list', item }
}

/** The type of a list's items, or the type itself. */
export function itemOf(type: Type): Type {
  return type.kind === 'list' ? type.item : type
}

export function scopeOf(type: Type | undefined): Scope | undefined {
  const item = type && itemOf(type)
  return item?.kind === 'row' ? item.scope : undefined
}

export function describeType(type: Type): string {
  switch (type.kind) {
    case 'row':
      return type.scope.parent ? `a row of "${type.scope.name}"` : 'a character'
    case 'roll':
      return 'a roll'
    case 'list':
      return 'a list'
    case 'number':
      return 'a number'
    case 'tick':
      return 'yes or no'
    case 'text':
    case 'dice':
    case 'none':
      return type.kind
  }
}

export function isSameType(a: Type, b: Type): boolean {
  if (a.kind === 'row' && b.kind === 'row') return a.scope === b.scope
  if (a.kind === 'roll' && b.kind === 'roll') return a.pool === b.pool
  if (a.kind === 'list' && b.kind === 'list') return isSameType(a.item, b.item)
  return a.kind === b.kind
}
