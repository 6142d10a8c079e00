import { nameOf } from '@core/party/members'
import { computed, type ComputedRef } from 'vue'
import { reuseUnchanged } from '../build/reuse-unchanged'
import { useTable } from './table-context'

/** Each member's name by her id. It is the same object until one changes. */
export function useNames(): ComputedRef<Record<string, string>> {
  const at = useTable()
  return computed((previous) => {
    const names = at.party.members.map(({ id }) => [id, nameOf(at.party, id)] as const)
    return reuseUnchanged(previous, Object.fromEntries(names))
  })
}
