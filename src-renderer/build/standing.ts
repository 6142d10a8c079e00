import type { Problem, Step } from '@core/character/sheet'
import { leavesOf } from './sheet-fields'

/** How a problem, a field, a step or the whole character stands. */
export type Standing = Problem['severity'] | 'waived' | 'legal'

export const STANDING_NAMES: Record<Standing, string> = {
  illegal: 'Illegal',
  incomplete: 'Incomplete',
  advice: 'Advice',
  waived: 'Waived',
  legal: 'Legal',
}

const WORST_FIRST: Standing[] = ['illegal', 'incomplete', 'waived', 'advice']

export function standingOf(problem: Problem): Standing {
  return problem.waiver === undefined ? problem.severity : 'waived'
}

export function worstFirst(problems: Problem[]): Problem[] {
  return WORST_FIRST.flatMap((standing) => problems.filter((one) => standingOf(one) === standing))
}

export function worstStanding(problems: Problem[]): Standing {
  const [worst] = worstFirst(problems)
  return worst ? standingOf(worst) : 'legal'
}

/** A step that waits for an earlier answer has no problem of its own yet, but is not done. */
export function stepStanding(step: Step, problems: Problem[]): Standing {
  const own = problems.filter(({ stepId, severity }) => stepId === step.id && severity !== 'advice')
  const standing = worstStanding(own)
  const waits = standing === 'legal' && leavesOf(step.fields).some((leaf) => leaf.waitingFor)
  return waits ? 'incomplete' : standing
}
