import { Formula } from '../formula'
import type { ActionStep } from '../play-model'

/** The steps and all those under them, in the order in which they are written. */
export function allSteps(steps: ActionStep[] = []): ActionStep[] {
  return steps.flatMap((step) => {
    const inner = step.kind === 'if' ? step.branches.flatMap((branch) => branch.steps) : []
    return [step, ...allSteps('steps' in step ? step.steps : inner)]
  })
}

/** The formulas on a step's own line. */
export function formulasOfStep(step: ActionStep): Formula[] {
  const listed =
    step.kind === 'if'
      ? step.branches.map(({ condition }) => condition)
      : 'values' in step
        ? [...step.values.values()]
        : []
  return [...Object.values(step), ...listed].filter((part) => part instanceof Formula)
}
