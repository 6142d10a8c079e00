import { diff } from '@codemirror/merge'
import type { ChangeSpec } from '@codemirror/state'

/** Keeps the comparison of two very different texts short, at the cost of a coarser answer. */
export const DIFF_LIMITS = { scanLimit: 2000, timeout: 300 }

/** Small changes that make `after` of `before`, so that the cursor keeps its place. */
export function changesBetween(before: string, after: string): ChangeSpec[] {
  return diff(before, after, DIFF_LIMITS).map(({ fromA, toA, fromB, toB }) => ({
    from: fromA,
    to: toA,
    insert: after.slice(fromB, toB),
  }))
}
