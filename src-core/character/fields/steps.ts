import type { Member } from '../../rules/model'
import type { Evaluation } from '../../rules/run/evaluation'
import { isPlace } from '../../rules/run/value'
import type { Step } from '../sheet'
import { arrangeFields } from './arrange-fields'

export function stepsOf(evaluation: Evaluation): Step[] {
  const { rules, root } = evaluation
  return rules.steps.flatMap((id) => {
    const members = rules.members.filter((member) => member.at.sectionId === id && isBuilt(member))
    const fields = arrangeFields(root, { members, groupings: new Map(), showsUndecided: false })
    const title = rules.book.sections.find((section) => section.id === id)?.title ?? ''
    return [{ id, title, fields, budgetPaths: budgetPaths(evaluation, members) }]
  })
}

function isBuilt(member: Member): boolean {
  if (member.scope.inPlay) return false
  switch (member.kind) {
    case 'let':
      return member.shown
    case 'choice':
      return member.verb !== 'ruling'
    case 'budget':
      return member.mode !== 'ledger'
    case 'list':
      return !member.inPlay
    default:
      return member.kind !== 'check'
  }
}

function budgetPaths(evaluation: Evaluation, members: Member[]): string[] {
  const paths = members.flatMap((member) => {
    const places = evaluation.placesOf(member.scope)
    if (member.kind === 'budget') return places.map((place) => place.pathOf(member))
    if (member.kind !== 'trait') return []
    const drawnOn = places
      .flatMap((place) => place.holding(member).creationLayers())
      .flatMap(({ owner, budget }) => (isPlace(owner) && budget.size ? owner.pathOf(budget) : []))
    // An empty list still shows what its entries would be paid from.
    const named = member.payments
      .flatMap(({ budget }) => budget.budget ?? [])
      .filter((budget) => !budget.scope.parent && budget.size)
    return [...drawnOn, ...(places.length === 0 ? named.map(({ name }) => name) : [])]
  })
  return [...new Set(paths)]
}
