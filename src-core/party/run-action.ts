import { type ActionInProgress, newAttempt, progressOf } from '../actions/attempt'
import type { ActionEvent, Reply } from '../actions/model'
import { actionsFor, perform } from '../actions/perform'
import type { Rules } from '../rules/model'
import { recordChange } from './log'
import { nameOf } from './members'
import type { LogLine, Party } from './model'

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
  const underWay = newAttempt(name, actorId, replies)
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

/** An action with nothing left to ask changes everyone at once, and goes into the log. */
export function commitIfDone(rules: Rules, party: Party): Party {
  const { underWay } = party
  const progress = underWay && progressOf(rules, party.members, underWay)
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
