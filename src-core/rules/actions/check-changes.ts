import type { Node } from '../check/node'
import type { Formula } from '../formula'
import { refuse } from '../../syntax/mistake'
import type { Choice, List, Member, Trait } from '../model'
import type { Expression } from '../../syntax/ast'
import { answerFormula, splitCall } from './check-steps'
import type { Variables } from '../check/variables'

/** What `raise` and `lower` change. */
export function amountTarget(variables: Variables, subject: Expression): Formula {
  return targetOf(variables, subject, 'a track or a ledger', (member) =>
    member.kind === 'budget' ? member.mode === 'ledger' : member.kind === 'track',
  )
}

export function refillTarget(variables: Variables, subject: Expression): Formula {
  const hasMaximum = (member: Member): boolean => member.kind === 'track' && Boolean(member.maximum)
  return targetOf(variables, subject, 'a track with an "up to"', hasMaximum)
}

export function checkSet(
  variables: Variables,
  subject: Expression,
  value: Expression,
): { target: Formula; value: Formula } {
  const isSettable = (member: Member): boolean =>
    member.kind === 'track' || (member.kind === 'choice' && member.verb === 'choose')
  const target = targetOf(variables, subject, 'a track or a question', isSettable)
  const [member] = target.node ? membersIn(target.node) : []
  return { target, value: answerFormula(variables, value, member) }
}

/** What the arguments of `add` answer, in order: the entry's name, then its questions and ratings. */
export function questionsOf({ entries }: List): (Choice | Trait)[] {
  return entries.members.flatMap((member) =>
    member.kind === 'choice' || (member.kind === 'trait' && member.role !== 'entry') ? member : [],
  )
}

export function checkAdd(
  variables: Variables,
  subject: Expression,
): { list: Formula; values: Formula[] } {
  const { of, items } = splitCall(subject)
  const list = variables.formula(of, 'any')
  const declared = list.node?.op === 'rows' ? list.node.scope.list : undefined
  if (!declared)
    return refuse('wrong-type', `"${of.text}" is no list. Declare it with a "list" line.`, of.at)
  const questions = questionsOf(declared)
  const values = items.map((item, index) => {
    const question = questions[index]
    if (question) return answerFormula(variables, item, question)
    const names = questions.map(({ name }) => name).join(', ')
    return refuse(
      'wrong-arguments',
      `An entry of "${declared.name}" takes only: ${names}.`,
      item.at,
    )
  })
  return { list, values }
}

function targetOf(
  variables: Variables,
  subject: Expression,
  wanted: string,
  fits: (member: Member) => boolean,
): Formula {
  const target = variables.formula(subject, 'any')
  const members = target.node ? membersIn(target.node) : []
  if (members.length > 0 && members.every((member) => member && fits(member))) return target
  const message = `"${subject.text}" cannot be changed by this step, which needs ${wanted}. Ratings and values follow the rules; keep what changes in a track.`
  return refuse('wrong-type', message, subject.at)
}

/** The members that a target names, with a gap for each part that names none. */
export function membersIn(node: Node): (Member | undefined)[] {
  if (node.op === 'list') return node.items.flatMap(membersIn)
  if (node.op === 'if') return [node.yes, node.no].flatMap(membersIn)
  if (node.op === 'each') return membersIn(node.body)
  return [node.op === 'member' ? node.member : undefined]
}
