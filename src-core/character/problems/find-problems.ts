import { uniqueBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { oncePer } from '../../common/once'
import type { Check, Member, Rules } from '../../rules/model'
import { isPlayState } from '../../rules/play-state'
import { definitionOfLine } from '../../syntax/statements'
import { type Evaluation, byFoldedPath } from '../../engine/evaluation'
import { applies } from '../../engine/member-value'
import { type Slot, isWithin, slotsFor } from '../paths'
import type { Problem, Status } from '../sheet'
import { choiceProblems, rollProblems } from './answer-problems'
import { type Finding, brokenAmong, brokenRule } from './finding'
import { orphanProblems } from './orphans'
import { budgetProblems, checkProblems, traitProblems } from './point-problems'

const SEVERITIES = ['illegal', 'incomplete', 'advice']

/** The members that can have a problem. A `let` has one only where it is shown. */
const partsOf = oncePer(({ members }: Rules) => {
  const judged = members.filter((member) => member.kind !== 'let' || member.shown)
  return {
    creation: judged.filter((member) => !isPlayState(member)),
    play: judged.filter(isPlayState),
  }
})

/** Worst first, and otherwise in book order. */
export function findProblems(evaluation: Evaluation): Problem[] {
  const { rules } = evaluation
  if (evaluation.isFreeForm) return []
  const lost = lostRuleProblems(rules)
  const ruled = creationProblems(rules, slotsFor(evaluation, partsOf(rules).creation))
  // What an unreadable line declared would look orphaned.
  const orphans = lost.length > 0 ? [] : orphanProblems(evaluation)

  return worstFirst(evaluation, [...lost, ...ruled, ...orphans])
}

export function findPlayProblems(evaluation: Evaluation): Problem[] {
  return slotsFor(evaluation, partsOf(evaluation.rules).play).flatMap(problemsOf)
}

/** Those of creation and of play that lie in one entry of a list. */
export function findEntryProblems(evaluation: Evaluation, entryPath: string): Problem[] {
  const { creation, play } = partsOf(evaluation.rules)
  const inEntry = (members: Member[]): Slot[] =>
    slotsFor(
      evaluation,
      members.filter(({ scope }) => scope.inList),
    ).filter(({ place }) => isWithin(place.path, entryPath))
  const ruled = evaluation.isFreeForm ? [] : creationProblems(evaluation.rules, inEntry(creation))
  return [...worstFirst(evaluation, ruled), ...inEntry(play).flatMap(problemsOf)].filter(
    ({ path }) => path !== undefined,
  )
}

export function statusOf(problems: Problem[]): Status {
  const open = problems.filter(({ waiver }) => waiver === undefined).map(({ severity }) => severity)
  return open.includes('illegal') ? 'illegal' : open.includes('incomplete') ? 'incomplete' : 'legal'
}

/** Dropped lines that may have been limits. */
export function lostRuleProblems({ lost }: Rules): Finding[] {
  return lost
    .filter(
      ({ text, outermost }) =>
        ![text, outermost].some((line) => definitionOfLine(line)?.setsNoLimit),
    )
    .map(({ fault }) => brokenRule(fault, 'incomplete'))
}

function creationProblems(rules: Rules, slots: Slot[]): Problem[] {
  // While a line is unreadable, what it declared looks unpaid or unspent though it may not be.
  const doubtful = lostRuleProblems(rules).length > 0 ? ['unpaid', 'unspent'] : []
  const problems: Problem[] = []
  for (const slot of slots) {
    for (const found of problemsOf(slot)) {
      if (!doubtful.includes(found.code))
        problems.push({ ...found, stepId: stepFor(rules, slot.member) })
    }
  }
  return problems
}

/** Each once, and with its waiver. */
function worstFirst({ character }: Evaluation, problems: Problem[]): Problem[] {
  const waivers = byFoldedPath(character.waivers)
  const sorted = problems.toSorted(
    (a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity),
  )
  return uniqueBy(sorted, ({ key }) => key).map((found) => ({
    ...found,
    waiver: waivers.get(foldName(found.key)),
  }))
}

/** Other checks are about creation, and what is bought later cannot fail them. */
function judgesPlay({ inPlay, verb, scope }: Check): boolean {
  return inPlay || verb === 'advise' || scope.inPlay
}

function problemsOf({ place, member }: Slot): Finding[] {
  switch (member.kind) {
    case 'choice':
      return choiceProblems({ place, member })
    case 'roll':
      return rollProblems({ place, member })
    case 'budget':
      return budgetProblems({ place: member.mode === 'ledger' ? place : place.asCreated, member })
    case 'trait':
      return traitProblems({ place, member })
    case 'check':
      return checkProblems({ place: judgesPlay(member) ? place : place.asCreated, member })
    case 'list':
      return brokenAmong([applies(place, member)])
    case 'let':
    case 'track':
      return brokenAmong([place.read(member)], 'advice')
  }
}

/** A check that stands outside the steps is mended where what it reads is asked for. */
function stepFor({ steps }: Rules, member: Member): string | undefined {
  const reads = member.kind === 'check' ? member.condition.reads : undefined
  return [member, ...(reads?.budgets ?? []), ...(reads?.named ?? [])]
    .map(({ at }) => at.sectionId)
    .find((id) => steps.includes(id))
}
