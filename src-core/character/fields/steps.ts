import { oncePer } from '../../common/once'
import type { Budget, Member, Rules } from '../../rules/model'
import { isInBuilder, isPlayState, isSecret } from '../../rules/play-state'
import type { Evaluation } from '../../engine/evaluation'
import { isRow } from '../../engine/row-instance'
import type { Field, BuilderStep } from '../sheet'
import { arrangeFields } from './arrange-fields'

const plansOf = oncePer(({ steps, members, book }: Rules) =>
  steps.map((id) => ({
    id,
    title: book.sections.find((section) => section.id === id)?.title ?? '',
    built: members.filter((member) => member.at.sectionId === id && isInBuilder(member)),
  })),
)

export function stepsOf(evaluation: Evaluation): BuilderStep[] {
  const { rules, root, isFreeForm } = evaluation
  return plansOf(rules).flatMap(({ id, title, built }) => {
    const members = built.filter((member) => !(isFreeForm && onlyBudgets(member)))
    const fields = arrangeFields(root, { members, showsUndecided: false })
    if (isFreeForm) return fields.length > 0 ? [{ id, title, fields, budgetPaths: [] }] : []
    return [{ id, title, fields, budgetPaths: budgetPaths(evaluation, members) }]
  })
}

/** Every track, and each list and question that is kept out of creation. */
export function playFields({ rules, root }: Evaluation): Field[] {
  const members = rules.members.filter((member) => {
    if (isSecret(member)) return false
    if (member.kind === 'let') return member.shown && member.scope.inPlay
    return member.kind === 'track' || (isPlayState(member) && member.kind !== 'check')
  })
  return arrangeFields(root, { members, showsUndecided: false })
}

function onlyBudgets(member: Member): boolean {
  if (member.kind === 'let') return member.value.reads.budgets.size > 0
  if (member.kind === 'choice') return member.verb === 'deal'
  return member.kind === 'budget' || (member.kind === 'trait' && member.role === 'entry')
}

function budgetPaths(evaluation: Evaluation, members: Member[]): string[] {
  const isInUse = ({ mode }: Budget): boolean =>
    mode === 'ledger' ? evaluation.character.finished === true : mode !== 'free'
  const paths = members.flatMap((member) => {
    const places = evaluation.placesOf(member.scope)
    if (member.kind === 'budget') return places.map((place) => place.pathOf(member))
    if (member.kind !== 'trait') return []
    const drawnOn = places
      .flatMap((place) => place.dotsOf(member).layers())
      .flatMap(({ owner, budget }) => (isRow(owner) && isInUse(budget) ? owner.pathOf(budget) : []))
    // An empty list still shows what its entries would be paid from.
    const named = member.payments
      .flatMap(({ budget }) => budget.budget ?? [])
      .filter((budget) => !budget.scope.parent && isInUse(budget))
    return [...drawnOn, ...(places.length === 0 ? named.map(({ name }) => name) : [])]
  })
  return [...new Set(paths)]
}
