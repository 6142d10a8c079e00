import type { TraitDots } from '../../engine/trait-dots'
import { addDots, dotsForRating, removeDots } from './dot-moves'

/** A trait that wants its rating, whatever happens to its start. */
export interface WantedRating {
  holding: TraitDots
  rating: number
}

/** Adds or drops top dots where a start has moved. */
export function keepRatings(wants: WantedRating[]): void {
  for (const { holding, rating } of wants) {
    const change = dotsForRating(holding, rating) - holding.creationDots()
    const last = holding.creationLayers().at(-1)
    if (change < 0) removeDots(holding, -change)
    else if (last) addDots(holding, last, change)
  }
}
