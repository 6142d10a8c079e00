import type { Answer, Character } from '../engine/character'
import type { ActionInProgress } from '../actions/attempt'
import type { ActionEvent, Seat } from '../actions/model'

export type Rulings = Record<string, Answer>

/** Everything at one GM's table. Never mutated. */
export interface Party {
  name: string
  bookId: string
  /** Only those answered. Every member has the same. */
  rulings: Rulings
  /** Whether the GM always wants a track in view, by its gauge's key, where she has said. */
  pinned?: Record<string, boolean>
  members: PartyMember[]
  /** Members whose files cannot be read. They keep their places, and take no part. */
  absent: UnreadableMember[]
  /** Oldest first. */
  log: LogEntry[]
  underWay?: ActionInProgress
}

export interface PartyMember extends Seat {
  /** True for one whom the GM plays. */
  extra: boolean
  /** Each copy of her that is in a player's hands, as it was last seen. */
  copies: Character[]
}

export interface UnreadableMember {
  id: string
  extra: boolean
  copies: Character[]
  fault: string
}

type WithoutPassage<Each> = Each extends unknown ? Omit<Each, 'passage'> : never

/** Its `whose` is empty when it is about the party itself. */
export type LogLine = WithoutPassage<ActionEvent>

export interface LogEntry {
  id: string
  /** Milliseconds since 1970. */
  time: number
  title: string
  lines: LogLine[]
  /** True once the GM has shown its secret lines. */
  revealed?: boolean
  /** Only the latest entries have it. */
  undo?: Undo
}

/** What an entry replaced. */
export interface Undo {
  rulings?: Rulings
  added: string[]
  changed: {
    id: string
    index: number
    extra: boolean
    /** The parts of the character that differed, or all of one who left. Null for none. */
    parts: Record<string, unknown>
    copies?: Character[]
  }[]
}

/** The text of each file in a party's folder, or why it cannot be read. */
export type PartyFiles = Record<string, string | { fault: string }>
