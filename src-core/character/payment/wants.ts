import type { TraitDots } from '../../engine/trait-dots'
import { addDots, dotsForRating, removeDots } from './dot-moves'

/** A rating that payment must keep, even if the trait's start moves. */
export interface WantedRating {
  traitDots: TraitDots
  rating: number
}

/** Adds or drops top dots where a start has moved. */
export function keepRatings(wants: WantedRating[]): void {
  for (const { traitDots, rating } of wants) {
    const change = dotsForRating(traitDots, rating) - traitDots.creationDots()
    const last = traitDots.creationLayers().at(-1)
    if (change < 0) removeDots(traitDots, -change)
    else if (last) addDots(traitDots, last, change)
  }
}
