import { randomId } from '../character/random-id'
import type { ActionEvent, ActionProgress, Reply } from '../actions/model'
import { actionsFor, perform } from '../actions/perform'
import type { Rules } from '../rules/model'
import { recordChange } from './log'
import { memberOf, nameOf } from './members'
import type { LogLine, Party, ActionInProgress } from './model'

const known = new WeakMap<Reply[], { rules: Rules; members: unknown; progress: ActionProgress }>()

/** How far the action has come, with the members as they now stand. */
export function progressOf(rules: Rules, party: Party, underWay: ActionInProgress): ActionProgress {
  const { members } = party
  const { actorId, replies } = underWay
  const cached = known.get(replies)
  if (cached?.rules === rules && cached.members === members) return cached.progress
  const progress: ActionProgress =
    actorId === undefined || memberOf(party, actorId)
      ? perform(rules, members, underWay)
      : { state: 'failed', message: `${actorId} is not at the table.`, happenings: [], seats: [] }
  known.set(replies, { rules, members, progress })
  return progress
}

function titleOf(party: Party, { name, actorId }: ActionInProgress): string {
  return actorId === undefined ? name : `${nameOf(party, actorId)}: ${name}`
}

/** Starts an action, or a party-wide button when there is no actor. */
export function beginAction(
  rules: Rules,
  party: Party,
  name: string,
  actorId?: string,
  replies: Reply[] = [],
): Party {
  const underWay = { name, actorId, token: randomId().slice(1), replies, edits: [] }
  return commitIfDone(rules, { ...party, underWay })
}

/** The names of her actions whose first question offers this answer, such as an entry's id. */
export function actionsOn(
  rules: Rules,
  { members }: Party,
  actorId: string,
  answer: string,
): string[] {
  return actionsFor(rules, members, actorId)
    .map(({ name }) => name)
    .filter((name) => {
      const first = rules.procedures.find((each) => each.name === name)?.steps?.[0]
      if (first?.kind !== 'ask') return false
      const progress = perform(rules, members, { name, actorId, token: '', replies: [] })
      const question = progress.state === 'asking' ? progress.question : undefined
      return question?.kind === 'ask' && question.options.some((each) => each.answer === answer)
    })
}

export function answerQuestion(rules: Rules, party: Party, reply: Reply): Party {
  if (!party.underWay) return party
  let { replies } = party.underWay
  const isRefused = (underWay: ActionInProgress): boolean => {
    const progress = progressOf(rules, party, underWay)
    return progress.state === 'asking' && progress.question.error !== undefined
  }
  // A change at the table can spoil an earlier reply, and those after it go too.
  while (isRefused({ ...party.underWay, replies })) replies = replies.slice(0, -1)
  const underWay = { ...party.underWay, replies: [...replies, reply], edits: [] }
  return commitIfDone(rules, { ...party, underWay })
}

/** Takes back the last reply. A form opens again as it was left. */
export function steppedBack(party: Party): Party {
  if (!party.underWay) return party
  const last = party.underWay.replies.at(-1)
  const edits = last && 'edits' in last ? last.edits : []
  const replies = party.underWay.replies.slice(0, -1)
  return { ...party, underWay: { ...party.underWay, replies, edits } }
}

/** An action with nothing left to ask changes everyone at once, and goes into the log. */
export function commitIfDone(rules: Rules, party: Party): Party {
  const { underWay } = party
  const progress = underWay && progressOf(rules, party, underWay)
  if (!underWay || progress?.state !== 'done') return party
  const members = party.members.map((member) => {
    const character = progress.seats.find(({ id }) => id === member.id)?.character
    return character && character !== member.character ? { ...member, character } : member
  })
  const lines = progress.happenings.map(lineOf)
  if (lines.every(({ kind }) => kind === 'answer')) {
    lines.push({ kind: 'say', whose: '', text: 'Nothing changed.', secret: false })
  }
  const deed = { title: titleOf(party, underWay), lines }
  return recordChange(rules, party, { ...party, members, underWay: undefined }, deed)
}

function lineOf(happening: ActionEvent): LogLine {
  const line: LogLine & Partial<Pick<ActionEvent, 'passage'>> = { ...happening }
  delete line.passage
  return line
}
