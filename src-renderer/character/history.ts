import type { Character } from '@core/engine/character'

/** A pause this long while typing starts a new undo step. */
const TYPING_PAUSE_MS = 3000

/** A run of keys in one field, which is undone as a whole. */
export interface Typing {
  field: string
  time: number
}

export interface History {
  past: Character[]
  present: Character
  /** The next to redo comes last. */
  future: Character[]
  typing?: Typing
}

export function startHistory(character: Character): History {
  return { past: [], present: character, future: [] }
}

/** An edit that changed nothing leaves no step. */
export function withChange(history: History, next: Character, typing?: Typing): History {
  if (JSON.stringify(next) === JSON.stringify(history.present)) return history
  const last = history.typing
  const continues =
    typing && last?.field === typing.field && typing.time - last.time < TYPING_PAUSE_MS
  const past = continues ? history.past : [...history.past, history.present]
  return { past, present: next, future: [], typing }
}

export function undoEdit(history: History): History {
  const present = history.past.at(-1)
  if (!present) return history
  return { past: history.past.slice(0, -1), present, future: [...history.future, history.present] }
}

export function redoEdit(history: History): History {
  const present = history.future.at(-1)
  if (!present) return history
  return { past: [...history.past, history.present], present, future: history.future.slice(0, -1) }
}
