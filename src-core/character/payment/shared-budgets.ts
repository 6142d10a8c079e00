import type { Budget } from '../../rules/model'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { type RowInstance, isRow } from '../../engine/row-instance'
import type { Unknown } from '../../rules/values/value'
import { numberOr } from './dot-moves'

/** One row's budget, and the traits for which it is not the last resort. */
export interface SharedBudget {
  owner: RowInstance | Unknown
  budget: Budget
  draws: BudgetDraw[]
}

export interface BudgetDraw {
  holding: TraitDots
  layer: PaymentLayer
  next: PaymentLayer
  last: PaymentLayer
}

/** Those that are drawn on first come first. */
export function pursesOf(holdings: TraitDots[]): SharedBudget[] {
  const purses: (SharedBudget & { depth: number })[] = []
  for (const holding of holdings) {
    const layers = holding.creationLayers()
    const last = layers.at(-1)
    for (const [depth, layer] of layers.entries()) {
      const next = layers[depth + 1]
      if (!next || !last) continue
      const { owner, budget } = layer
      let purse = purses.find((each) => each.owner === owner && each.budget === budget)
      if (!purse) purses.push((purse = { owner, budget, draws: [], depth }))
      purse.depth = Math.max(purse.depth, depth)
      purse.draws.push({ holding, layer, next, last })
    }
  }
  return purses.sort((a, b) => a.depth - b.depth)
}

export function overspend({ owner, budget }: Omit<SharedBudget, 'draws'>): number {
  if (!isRow(owner)) return 0
  return Math.max(
    0,
    numberOr(owner.account(budget).spent(), 0) - numberOr(owner.read(budget), Infinity),
  )
}
