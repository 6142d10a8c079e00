import type { Answer } from '../engine/character'

/** One change to a character. Paths are those of the sheet's fields. */
export type Edit =
  | { type: 'name'; name: string }
  | { type: 'notes'; notes: string }
  /** No portrait removes it. */
  | { type: 'portrait'; portrait?: string }
  /** Also answers rulings and names entries. No answer clears it. */
  | { type: 'answer'; path: string; answer?: Answer }
  | { type: 'roll'; path: string; faces: number[] }
  | { type: 'rate'; path: string; rating: number }
  /** By hand only. `dot` is the rating that the dot gives. */
  | { type: 'payDotWith'; path: string; dot: number; budget: string }
  /** Turning it off works out the payments afresh. */
  | { type: 'payByHand'; on: boolean }
  /** The id is random unless one is given. */
  | { type: 'addEntry'; path: string; id?: string }
  | { type: 'removeEntry'; path: string }
  | { type: 'track'; path: string; current: number }
  /** No note lifts the waiver. */
  | { type: 'waive'; key: string; note?: string }
  /** For a trait, a budget or a numeric value. No override lifts it. */
  | { type: 'override'; path: string; override?: { value: number; note: string } }
  /** From here on, `rate` and `addEntry` buy from a ledger, and lowering undoes a purchase. */
  | { type: 'finishCreation'; on: boolean }
  /** `path` is a ledger budget's. Negative points take some back. */
  | { type: 'award'; path: string; points: number; note?: string }
  /** Removes an award, or undoes a purchase and refunds what was paid. */
  | { type: 'strikeFromLedger'; index: number }
  /** Keeps her ratings, and drops her budgets and checks. */
  | { type: 'makeFreeForm' }
  /** Makes her a character of these rules' book, such as house rules over her own. Nothing is dropped. */
  | { type: 'moveToBook' }
  /** Moves an orphan's data to another field, or discards it when there is no `to`. */
  | { type: 'rematch'; path: string; to?: string }
