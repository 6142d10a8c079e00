import type { Problem, BuilderStep } from '@core/character/sheet'
import { leavesOf } from './sheet-fields'

/** How a problem, a field, a step or the whole character stands. */
export type Standing = Problem['severity'] | 'waived' | 'legal' | 'optional'

export const STANDING_NAMES: Record<Standing, string> = {
  illegal: 'Illegal',
  incomplete: 'Incomplete',
  advice: 'Advice',
  waived: 'Waived',
  legal: 'Legal',
  optional: 'Optional',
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
export function stepStanding(step: BuilderStep, problems: Problem[]): Standing {
  const standing = worstStanding(problems.filter(({ stepId }) => stepId === step.id))
  if (standing !== 'legal' && standing !== 'advice') return standing
  const leaves = leavesOf(step.fields)
  if (leaves.some((leaf) => leaf.waitingFor)) return 'incomplete'
  const untouched = leaves.every((leaf) => leaf.kind === 'budget' && leaf.spent === 0)
  return untouched ? 'optional' : 'legal'
}
