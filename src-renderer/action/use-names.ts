import type { Seat } from '@core/actions/model'
import { computed, type ComputedRef } from 'vue'
import { reuseUnchanged } from '../build/reuse-unchanged'

/** Each character's name by her id. It is the same object until one changes. */
export function useNames(seats: () => Seat[]): ComputedRef<Record<string, string>> {
  return computed((previous) => {
    const names = seats().map(({ id, character }) => [id, character.name.trim() || id] as const)
    return reuseUnchanged(previous, Object.fromEntries(names))
  })
}
