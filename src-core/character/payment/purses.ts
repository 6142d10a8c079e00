import type { Budget } from '../../rules/model'
import type { Holding, Layer } from '../../engine/trait-dots'
import type { Place } from '../../engine/row-instance'
import { type Unknown, isPlace } from '../../rules/values/value'
import { numberOr } from './dot-moves'

/** One row's budget, and the traits for which it is not the last resort. */
export interface Purse {
  owner: Place | Unknown
  budget: Budget
  draws: Draw[]
}

export interface Draw {
  holding: Holding
  layer: Layer
  next: Layer
  last: Layer
}

/** Those that are drawn on first come first. */
export function pursesOf(holdings: Holding[]): Purse[] {
  const purses: (Purse & { depth: number })[] = []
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

export function overspend({ owner, budget }: Omit<Purse, 'draws'>): number {
  if (!isPlace(owner)) return 0
  return Math.max(
    0,
    numberOr(owner.account(budget).spent(), 0) - numberOr(owner.read(budget), Infinity),
  )
}
