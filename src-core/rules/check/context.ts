import type { Formula } from '../formula'
import type { Rules } from '../model'
import type { Scope } from '../scope'
import type { Local } from './node'

/** The state of checking one formula. */
export interface CheckContext {
  rules: Rules
  formula: Formula
  scope: Scope
  /** The rows in hand inside `where`, innermost first. */
  locals: Local[]
  /** The formula whose checking led here. */
  caller?: CheckContext
  /** How many expressions are open, the callers' included. */
  depth: number
  /** True inside a `roll` line or `chance`, where alone dice may be thrown. */
  rolls: boolean
}

/** What the surroundings know about an expression before it is checked. */
export interface TypeHint {
  /** The rows that a name here most likely means. */
  expected?: Scope
  /** It will only be shown, so a cell may be read as it is written. */
  display?: boolean
  /** It names a budget, and does not read its size. */
  reference?: boolean
}

export function isBeingChecked(context: CheckContext | undefined, formula: Formula): boolean {
  return (
    context !== undefined &&
    (context.formula === formula || isBeingChecked(context.caller, formula))
  )
}
