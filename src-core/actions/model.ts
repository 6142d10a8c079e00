import type { Edit } from '../character/edit'
import type { Answer, Character } from '../engine/character'
import type { AnswerField, Problem, TraitField } from '../character/sheet'
import type { RulePosition } from '../common/diagnostic'
import type { Die } from '../dice/die'
import type { Chances } from '../engine/odds'

export type { Die }

/** One character at the table. The id is stored in others' lists, and may be shown. */
export interface Seat {
  id: string
  character: Character
}

/** An action under way. It is plain data: to resume, add a reply; to step back, drop one. */
export interface ActionAttempt {
  /** An action's name, or that of a party-wide button. */
  name: string
  /** Who acts. Absent for a party-wide button. */
  actorId?: string
  /** Any text that no other attempt has. The ids of new entries are made from it. */
  token: string
  replies: Reply[]
}

export type Reply =
  /** To `ask`; no answer takes the default. Also to `value`. */
  | { answer?: Answer }
  /** To `roll`: a face for each die of `preview(modifier)`. */
  | { faces: number[]; modifier?: number; secret?: boolean }
  /** To `refusal`: the GM's note. */
  | { waiver: string }
  /** To `edit`: what was changed in the entry's form. */
  | { edits: Edit[] }

export type Question = {
  /** The id of the character whose question it is. */
  whose: string
  label: string
  passage: RulePosition
  /** Why the last reply could not be taken. Drop that reply before adding another. */
  error?: string
} & (
  | ({ kind: 'ask'; prompt?: string; hasDefault: boolean; common: boolean } & Pick<
      AnswerField,
      'input' | 'options' | 'answer' | 'description'
    >)
  | {
      kind: 'roll'
      /** Such as `Might 4 + Swords 5`. */
      working: string
      secret: boolean
      /** True when there is a pool that a modifier can add dice to. */
      takesModifier: boolean
      preview(modifier: number): RollPreview
    }
  /** Something that the character's own file lacks. The answer is saved there. */
  | { kind: 'value'; field: AnswerField | TraitField }
  | { kind: 'refusal'; message: string }
  /** The form of the list entry at `path`, which must be left with no problems. */
  | { kind: 'edit'; path: string; problems: Problem[] }
)

export interface RollPreview {
  dice: Die[]
  /** The chance of what the roll is `hoping` for, from 0 to 1, and its `saying`. */
  hoped?: { text?: string; chance: number }
  /** For a roll that is a single throw. */
  chances?: Chances[]
  /** Set when it cannot be rolled with this modifier. */
  error?: string
}

export type ActionEvent = { whose: string; passage: RulePosition } & (
  | { kind: 'answer'; label: string; text: string }
  | {
      kind: 'roll'
      label: string
      working: string
      modifier: number
      /** `scores` is what each die added to the first score, where dice are scored. */
      faces: number[]
      scores?: number[]
      /** Such as `Hits 3`, with any tick of the pool that holds. */
      result: string
      secret: boolean
    }
  | { kind: 'say'; text: string; secret: boolean }
  | { kind: 'change'; label: string; before?: string; after?: string; secret: boolean }
  | { kind: 'waiver'; label: string; note: string }
)

/** How far an attempt has come. Nothing counts until it is `done`; then commit `seats` together. */
export type ActionProgress = {
  happenings: ActionEvent[]
  /** Everyone, as they now stand. One who has not changed is the same object. */
  seats: Seat[]
} & (
  | { state: 'asking'; question: Question }
  | { state: 'done' }
  | { state: 'failed'; message: string; passage?: RulePosition }
)
