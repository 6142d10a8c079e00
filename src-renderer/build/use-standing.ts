import { computed, type ComputedRef } from 'vue'
import { useSubject } from './subject'
import { worstStanding, type Standing } from './standing'

/** How one field stands. Its component is drawn again only when that changes. */
export function useStanding(path: () => string): ComputedRef<Standing> {
  const subject = useSubject()
  return computed(() =>
    worstStanding(subject.problems.filter((problem) => problem.path === path())),
  )
}
