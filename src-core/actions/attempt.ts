import type { Edit } from '../character/edit'
import { randomId } from '../character/random-id'
import type { Rules } from '../rules/model'
import type { ActionAttempt, ActionProgress, Reply, Seat } from './model'
import { perform } from './perform'

export interface ActionInProgress extends ActionAttempt {
  /** What has been changed so far in the form of an `edit` question. */
  edits: Edit[]
}

const known = new WeakMap<Reply[], { rules: Rules; seats: Seat[]; progress: ActionProgress }>()

/** A party-wide button has no actor. */
export function newAttempt(
  name: string,
  actorId?: string,
  replies: Reply[] = [],
): ActionInProgress {
  return { name, actorId, token: randomId().slice(1), replies, edits: [] }
}

/** How far the attempt has come, with the characters as they now stand. */
export function progressOf(rules: Rules, seats: Seat[], attempt: ActionAttempt): ActionProgress {
  const { actorId, replies } = attempt
  const cached = known.get(replies)
  if (cached?.rules === rules && cached.seats === seats) return cached.progress
  const progress: ActionProgress =
    actorId === undefined || seats.some(({ id }) => id === actorId)
      ? perform(rules, seats, attempt)
      : { state: 'failed', message: `${actorId} is not at the table.`, happenings: [], seats: [] }
  known.set(replies, { rules, seats, progress })
  return progress
}

export function addReply(
  rules: Rules,
  seats: Seat[],
  attempt: ActionInProgress,
  reply: Reply,
): ActionInProgress {
  const isRefused = (replies: Reply[]): boolean => {
    const progress = progressOf(rules, seats, { ...attempt, replies })
    return progress.state === 'asking' && progress.question.error !== undefined
  }
  let { replies } = attempt
  // A change to a character can spoil an earlier reply, and those after it go too.
  while (isRefused(replies)) replies = replies.slice(0, -1)
  return { ...attempt, replies: [...replies, reply], edits: [] }
}

/** A form opens again as it was left. */
export function dropLastReply(attempt: ActionInProgress): ActionInProgress {
  const last = attempt.replies.at(-1)
  const edits = last && 'edits' in last ? last.edits : []
  return { ...attempt, replies: attempt.replies.slice(0, -1), edits }
}
