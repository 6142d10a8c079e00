/** A row's name, a list entry's id, text, a number or a tick. */
export type Answer = string | number | boolean

/** Dots bought for one trait or list entry, by the name of the budget that paid. */
export type Dots = Record<string, number>

export interface LedgerEntry {
  /** Tells identical entries apart when two copies of a character are merged. */
  id?: string
  budget: string
  /** Positive for an award; for a purchase, minus the price that was paid. */
  points: number
  /** The trait that a purchase raised by one dot. */
  trait?: string
  note?: string
}

/**
 * What a player chose, and nothing that can be derived. Records are keyed by path, such as
 * `Skills.Climbing` or `Kit.k3f9.Name`; paths match as names do, in any case. Never mutated.
 */
export interface Character {
  name: string
  book: { id: string; version?: string }
  payByHand: boolean
  /** Set, to the name of her kind, for a character with typed ratings and no checks. */
  freeForm?: string
  /** After creation is finished, new dots are paid from a ledger. */
  finished?: boolean
  /** Identifies the copy that a GM handed out, which is the common ancestor in a merge. */
  handout?: string
  /** Only those answered; the others follow the book's default. */
  rulings: Record<string, Answer>
  answers: Record<string, Answer>
  /** The faces of each roll. */
  rolls: Record<string, number[]>
  /** The ids of each list's entries, in order. */
  lists: Record<string, string[]>
  dots: Record<string, Dots>
  /** Answers and dots whose `when` no longer holds, kept in case it holds again. */
  aside: { answers: Record<string, Answer>; dots: Record<string, Dots> }
  ledger: LedgerEntry[]
  /** The paths of list entries that are no part of creation. */
  laterEntries: string[]
  tracks: Record<string, number>
  /** The GM's note, by the key of the waived problem. */
  waivers: Record<string, string>
  overrides: Record<string, { value: number; note: string }>
  notes: string
  /** A small picture as a `data:` address, so that it travels in her file. */
  portrait?: string
  /** What the rules gave when she was last saved, by path, so that a change can be noticed. */
  lastSeen: Record<string, string>
}
