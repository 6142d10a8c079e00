import type { Problem } from '@core/character/sheet'
import type { RulePosition } from '@core/common/diagnostic'
import { useBuildStore, type Inspected } from '../build-store'
import type { LeafField } from '../sheet-fields'

interface Inspect {
  field(field: LeafField, click: Event): void
  problem(problem: Problem, click: Event): void
}

/** Click handlers that open the arithmetic beside a button, and the passage beside the step. */
export function useInspect(): Inspect {
  const build = useBuildStore()

  function toggle(inspected: Inspected, passage: RulePosition): void {
    const closing = build.inspected?.anchor === inspected.anchor
    build.inspected = closing ? undefined : inspected
    // The line is left out, because it would scroll past the prose to the rule's code.
    if (!closing) build.visitedPassage = { sectionId: passage.sectionId }
  }

  const anchorOf = (click: Event): HTMLElement => click.currentTarget as HTMLElement
  return {
    field: ({ path, passage }, click) =>
      toggle({ kind: 'field', path, anchor: anchorOf(click) }, passage),
    problem: (problem, click) =>
      toggle({ kind: 'problem', key: problem.key, anchor: anchorOf(click) }, problem),
  }
}
