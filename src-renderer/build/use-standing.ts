import { computed, type ComputedRef } from 'vue'
import { useBuildStore } from './build-store'
import { worstStanding, type Standing } from './standing'

/** How one field stands. Its component is drawn again only when that changes. */
export function useStanding(path: () => string): ComputedRef<Standing> {
  const build = useBuildStore()
  return computed(() => worstStanding(build.problems.filter((problem) => problem.path === path())))
}
