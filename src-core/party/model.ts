import type { z } from 'zod'
import type { Answer, Character } from '../engine/character'
import type { ActionInProgress } from '../actions/attempt'
import type { ActionEvent, Seat } from '../actions/model'
import type { logEntrySchema } from './log-schema'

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

export interface UnreadableMember extends Omit<PartyMember, 'character'> {
  fault: string
}

type WithoutPassage<Each> = Each extends unknown ? Omit<Each, 'passage'> : never

/** Its `whose` is empty when it is about the party itself. */
export type LogLine = WithoutPassage<ActionEvent>

export type LogEntry = z.output<typeof logEntrySchema>

export type Undo = NonNullable<LogEntry['undo']>

/** The text of each file in a party's folder, or why it cannot be read. */
export type PartyFiles = Record<string, string | { fault: string }>
