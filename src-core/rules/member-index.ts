import { oncePer } from '../common/once'
import type { Budget, Check, Member, Payment, Rules, Trait } from './model'
import { groupBy } from '../common/group-by'

export type MemberOf<Kind extends Member['kind']> = Extract<Member, { kind: Kind }>

/** A `pay with` line and its trait. */
export interface Payer {
  trait: Trait
  payment: Payment
}

const byKinds = oncePer<Member[], Map<string, Member[]>>(() => new Map())

/** The members of these kinds, in book order. Only for rules whose members are all checked. */
export function membersOf<Kind extends Member['kind']>(
  { members }: Rules,
  ...kinds: Kind[]
): MemberOf<Kind>[] {
  const known = byKinds(members)
  const key = kinds.join()
  const found = known.get(key) ?? members.filter(({ kind }) => kinds.includes(kind as Kind))
  known.set(key, found)
  return found as MemberOf<Kind>[]
}

/** The checks that a new character must pass. */
export function creationChecks(rules: Rules): Check[] {
  return membersOf(rules, 'check').filter(({ verb, scope }) => verb === 'require' && !scope.inPlay)
}

const byBudget = oncePer((traits: Trait[]) =>
  groupBy(
    traits.flatMap((trait) => trait.payments.map((payment) => ({ trait, payment }))),
    ({ payment }) => payment.budget.budget,
  ),
)

/** The lines that name a budget, in book order. */
export function payersOf(rules: Rules, budget: Budget): Payer[] {
  return byBudget(membersOf(rules, 'trait')).get(budget) ?? []
}
