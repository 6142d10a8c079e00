import type { Budget } from '../../rules/model'
import type { Evaluation } from '../../rules/run/evaluation'
import type { Holding, Layer } from '../../rules/run/holding'
import type { Place } from '../../rules/run/place'
import { Unknown, isPlace } from '../../rules/run/value'
import { addDots, dotsForRating, numberOr, removeDots, roomIn } from './dot-moves'
import { improve } from './improve'

/** A trait that wants its rating, whatever happens to its start. */
export interface Want {
  holding: Holding
  rating: number
}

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

/**
 * Forgets the old split and works out what pays for each wanted dot. The result depends on the
 * ratings, and not on the order in which they were reached.
 */
export function allocate(evaluation: Evaluation, wants: Want[]): void {
  // With every dot in its last layer the ratings already hold, so prices that read them are right.
  for (const { holding, rating } of wants) {
    const last = holding.creationLayers().at(-1)
    const dots = dotsForRating(holding, rating)
    removeDots(holding, Infinity)
    if (last) addDots(holding, last, dots)
  }
  const followers = wants
    .filter(({ holding }) => holding.trait.start?.reads.dots)
    .sort((a, b) => startHeight(a) - startHeight(b))
  const purses = pursesOf(wants.map(({ holding }) => holding))
  for (const purse of purses) {
    keepRatings(followers)
    fill(purse)
  }
  keepRatings(followers)
  if (purses.length > 0) improve(evaluation, purses, followers, () => keepRatings(followers))
}

export function overspend({ owner, budget }: Omit<Purse, 'draws'>): number {
  if (!isPlace(owner)) return 0
  return Math.max(
    0,
    numberOr(owner.account(budget).spent(), 0) - numberOr(owner.read(budget), Infinity),
  )
}

/** Adds or drops top dots where a start has moved. */
function keepRatings(wants: Want[]): void {
  for (const { holding, rating } of wants) {
    const change = dotsForRating(holding, rating) - holding.creationDots()
    const last = holding.creationLayers().at(-1)
    if (change < 0) removeDots(holding, -change)
    else if (last) addDots(holding, last, change)
  }
}

function fill(purse: Purse): void {
  for (const { holding, layer, last } of purse.draws) {
    const dots = Math.min(holding.dotsIn(last), roomIn(holding, layer))
    addDots(holding, last, -dots)
    addDots(holding, layer, dots)
  }
  while (overspend(purse) > 0) {
    let cheapest: Draw | undefined
    let lowest = Infinity
    for (const draw of purse.draws.filter(({ holding, layer }) => holding.dotsIn(layer) > 0)) {
      const rate = exchangeRate(draw)
      // On a tie the last row gives way.
      if (rate <= lowest) [cheapest, lowest] = [draw, rate]
    }
    if (!cheapest) return
    addDots(cheapest.holding, cheapest.layer, -1)
    addDots(cheapest.holding, cheapest.last, 1)
  }
}

/** What the top dot would cost in the next layer, for each point that it frees in this one. */
function exchangeRate({ holding, layer, next }: Draw): number {
  const height = holding.dotsBelow(layer) + holding.dotsIn(layer)
  const freed = numberOr(holding.priceOf(layer, height), 1)
  const cap = next.payment.cap && holding.place.evaluate(next.payment.cap)
  const fits = numberOr(holding.start(), 0) + height <= numberOr(cap, Infinity)
  if (freed <= 0) return Infinity
  return fits ? numberOr(holding.priceOf(next, height), 1) / freed : Number.MAX_VALUE
}

/** Those that are drawn on first come first. */
function pursesOf(holdings: Holding[]): Purse[] {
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

function startHeight({ holding }: Want): number {
  return holding.trait.start?.reads.height ?? 0
}
