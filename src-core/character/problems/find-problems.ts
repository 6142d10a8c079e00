import { foldName } from '../../names'
import type { Check, Member, Rules } from '../../rules/model'
import { isPlayState } from '../../rules/play-state'
import { type Evaluation, byFoldedPath } from '../../rules/run/evaluation'
import { applies } from '../../rules/run/member-value'
import type { Place } from '../../rules/run/place'
import type { Problem, Status } from '../sheet'
import { choiceProblems, rollProblems } from './answer-problems'
import { type Finding, brokenAmong, brokenRule } from './finding'
import { orphanProblems } from './orphans'
import { budgetProblems, checkProblems, traitProblems } from './point-problems'

const SEVERITIES = ['illegal', 'incomplete', 'advice']
const CANNOT_HIDE_A_CHECK =
  /^(let|track|advise|show|sheet|section|example|renamed|quick|dice|action|on)\b/

/** Worst first, and otherwise in book order. */
export function findProblems(evaluation: Evaluation): Problem[] {
  const { rules, character } = evaluation
  if (evaluation.isFreeForm) return []
  const lost = lostRuleProblems(rules)
  const ruled = rules.members
    .filter((member) => !isPlayState(member))
    .flatMap((member) =>
      evaluation
        .placesOf(member.scope)
        .flatMap((place) => problemsOf(place, member))
        .map((found) => ({ ...found, stepId: stepFor(rules, member) })),
    )
  // While a line is unreadable, what it declared looks orphaned or unpaid though it may not be.
  const isDoubtful = ({ code }: Finding): boolean =>
    lost.length > 0 && (code === 'unpaid' || code === 'unspent')
  const orphans = lost.length > 0 ? [] : orphanProblems(evaluation)

  const waivers = byFoldedPath(character.waivers)
  const seen = new Set<string>()
  return [...lost, ...ruled.filter((found) => !isDoubtful(found)), ...orphans]
    .sort((a, b) => SEVERITIES.indexOf(a.severity) - SEVERITIES.indexOf(b.severity))
    .filter(({ key }) => !seen.has(key) && seen.add(key))
    .map((found) => ({ ...found, waiver: waivers.get(foldName(found.key)) }))
}

export function findPlayProblems(evaluation: Evaluation): Problem[] {
  return evaluation.rules.members
    .filter(isPlayState)
    .flatMap((member) =>
      evaluation.placesOf(member.scope).flatMap((place) => problemsOf(place, member)),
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
      ({ text, outermost }) => ![text, outermost].some((line) => CANNOT_HIDE_A_CHECK.test(line)),
    )
    .map(({ fault }) => brokenRule(fault, 'incomplete'))
}

/** Other checks are about creation, and what is bought later cannot fail them. */
function judgesPlay({ inPlay, verb, scope }: Check): boolean {
  return inPlay || verb === 'advise' || scope.inPlay
}

function problemsOf(place: Place, member: Member): Finding[] {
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
      return member.kind === 'track' || member.shown
        ? brokenAmong([place.read(member)], 'advice')
        : []
  }
}

/** A check that stands outside the steps is mended where what it reads is asked for. */
function stepFor({ steps }: Rules, member: Member): string | undefined {
  const reads = member.kind === 'check' ? member.condition.reads : undefined
  return [member, ...(reads?.budgets ?? []), ...(reads?.named ?? [])]
    .map(({ at }) => at.sectionId)
    .find((id) => steps.includes(id))
}
