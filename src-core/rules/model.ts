import type { Book } from '../book/model'
import type { RulePosition, Diagnostic } from '../common/diagnostic'
import type { Change } from '../book/layers'
import { oncePer } from '../common/once'
import type { Formula } from './formula'
import type { Fault } from '../syntax/mistake'
import type { StepBudget } from './step-budget'
import type { RowSource, Scope } from './scope'
import type { LostLine, Statement } from '../syntax/ast'
import type { TableIndex } from './tables/table-index'
import type { Pool, Procedure, QuickForm } from './play-model'
import type { OddsRequest } from './actions/odds-request'
import type { Use } from './uses'

/** A book's checked declarations. It holds closures, so it cannot cross from a worker. */
export interface Rules {
  effort: StepBudget
  book: Book
  root: Scope
  tables: TableIndex
  /** Every member of every scope, in book order. */
  members: Member[]
  /** The budget behind `pay with nothing`. It is no member of any scope. */
  nothing: Budget
  /** The `sheet` block's sections; lines outside any section make one with no title. */
  layout: LayoutSection[]
  /** The ids of the sections that are steps of the builder, in book order. */
  steps: string[]
  pools: Pool[]
  /** Actions, and handlers of party-wide buttons. */
  procedures: Procedure[]
  quickForms: QuickForm[]
  examples: Statement[]
  renames: Rename[]
  /** All that house rules do to the books beneath them. */
  changes: Change[]
  /** Lines that were dropped. The names in them are not reported again as unknown. */
  lost: LostLine[]
  /** The formula of each inline value that has been asked for, by its code. */
  quotes: Map<string, Formula>
  /** Those that ask for a table or a chart of odds. */
  odds: Map<string, OddsRequest>
  /** Every name that was resolved, for the editor. */
  uses: Use[]
  diagnostics: Diagnostic[]
  /** False when nothing in the book asks a player for anything. */
  buildsCharacters: boolean
}

export type Member = Let | Choice | Roll | Budget | Trait | Track | Check | List

export interface MemberBase {
  name: string
  folded: string
  scope: Scope
  at: RulePosition
  when?: Formula
  /** Declared `in secret`. */
  secret?: boolean
}

export interface Let extends MemberBase {
  kind: 'let'
  value: Formula
  /** True once the prose or a `show` line quotes it. */
  shown: boolean
}

export interface Choice extends MemberBase {
  kind: 'choice'
  verb: 'choose' | 'ruling' | 'deal'
  /** The options, or the kind of thing to type. */
  input: Formula | 'text' | 'number' | 'tick'
  default?: Formula
  /** True for the name that every list entry has. */
  namesEntry: boolean
  inPlay?: boolean
}

export interface Roll extends MemberBase {
  kind: 'roll'
  value: Formula
}

export interface Budget extends MemberBase {
  kind: 'budget'
  mode: 'must' | 'may' | 'ledger' | 'free'
  size?: Formula
  unit?: Unit
}

/** What `as` says that a budget or a track counts. Without it, `isMoney` decides. */
export type Unit = 'money' | 'points'

export interface Trait extends MemberBase {
  kind: 'trait'
  /** Its own name, the rating of its row (`rate this`), or the one dot that buys a list entry. */
  role: 'named' | 'row' | 'entry'
  start?: Formula
  cap?: Formula
  payments: Payment[]
}

export interface Payment {
  at: RulePosition
  budget: Formula
  price?: Formula
  cap?: Formula
  when?: Formula
}

export interface Track extends MemberBase {
  kind: 'track'
  /** 0 if absent. */
  minimum?: Formula
  maximum?: Formula
  start?: Formula
  unit?: Unit
}

export interface Check extends MemberBase {
  kind: 'check'
  verb: 'require' | 'advise'
  condition: Formula
  message?: Formula
  /** True when it also judges what is bought after creation. */
  inPlay: boolean
}

export interface List extends MemberBase {
  kind: 'list'
  entries: Scope
  start?: Formula
  inPlay: boolean
}

export interface LayoutSection {
  title: string
  width: number
  items: ShowTarget[]
}

/** What a `show` line names: one member, or all of a table or list. */
export interface ShowTarget {
  target: Member | Scope
  /** Gives each row the label of its group. */
  by?: Formula
  /** Named by a `hide` line, which keeps it off paper. */
  hidden?: boolean
}

/** In a rename, stands for any row or entry. */
export const ANY_ROW = '*'

export interface Rename {
  /** Both are paths, or parts of paths, split at their dots. */
  from: string[]
  to: string[]
}

/** The `rate this` lines of a table or list, of which there may be one in each scope that it has. */
export function ratingsOf({ members }: Rules, source: RowSource | undefined): Member[] {
  return members.filter(
    (member) => member.scope.source === source && member === member.scope.rating,
  )
}

/** The first line that was dropped from a block such as an action, which must not run without it. */
export function lostFrom({ lost }: Rules, { text, at }: Statement): LostLine | undefined {
  return lost.find(({ outermost, fault }) => outermost === text && fault.sectionId === at.sectionId)
}

const reportedTo = oncePer<Rules, Set<string>>(() => new Set())

/** Collects each fault once, however many formulas run into it. */
export function report(rules: Rules, found: Fault | Diagnostic): void {
  const { severity, code, message, file, line, column } = found
  const known = reportedTo(rules)
  const key = `${file}:${line}:${message}`
  if (!known.has(key)) rules.diagnostics.push({ severity, code, message, file, line, column })
  known.add(key)
}
