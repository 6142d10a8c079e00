import type { Budget } from '../../rules/model'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { type RowInstance, isRow } from '../../engine/row-instance'
import type { Unknown } from '../../rules/values/value'
import { numberOr } from './dot-moves'

/** One row's budget, and the traits that can fall back on a later budget when it runs out. */
export interface SharedBudget {
  owner: RowInstance | Unknown
  budget: Budget
  draws: BudgetDraw[]
}

export interface BudgetDraw {
  traitDots: TraitDots
  layer: PaymentLayer
  next: PaymentLayer
  last: PaymentLayer
}

/** Sorted by how early each stands among the `pay with` lines. */
export function sharedBudgetsOf(traits: TraitDots[]): SharedBudget[] {
  const budgets: (SharedBudget & { depth: number })[] = []
  for (const traitDots of traits) {
    const layers = traitDots.creationLayers()
    const last = layers.at(-1)
    for (const [depth, layer] of layers.entries()) {
      const next = layers[depth + 1]
      if (!next || !last) continue
      const { owner, budget } = layer
      let shared = budgets.find((each) => each.owner === owner && each.budget === budget)
      if (!shared) budgets.push((shared = { owner, budget, draws: [], depth }))
      shared.depth = Math.max(shared.depth, depth)
      shared.draws.push({ traitDots, layer, next, last })
    }
  }
  return budgets.sort((a, b) => a.depth - b.depth)
}

export function overspend({ owner, budget }: Omit<SharedBudget, 'draws'>): number {
  if (!isRow(owner)) return 0
  return Math.max(
    0,
    numberOr(owner.account(budget).spent(), 0) - numberOr(owner.read(budget), Infinity),
  )
}
