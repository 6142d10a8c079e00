import { foldName } from '../../common/names'
import { LIMITS } from '../limits'
import type { FoundEntry } from './found-entry'

/** A label or a subheading that no more than this share of the entries have is rare. */
export const USUAL_SHARE = 0.03
/** Past this many rare labels, such as the names of attacks, none of them is a column. */
const MOST_RARE_LABELS = 12

/** The column of each label, by its key, in the order in which entries give them. */
export function fieldColumnsOf(entries: FoundEntry[]): Map<string, string> {
  const uses = new Map<string, { label: string; count: number }>()
  const order: string[] = []
  for (const { draft } of entries) {
    let previous: string | undefined
    for (const { label } of draft.fields) {
      const key = foldName(label)
      const use = uses.get(key) ?? { label, count: 0 }
      if (use.count++ === 0) order.splice(placeAfter(previous, order), 0, key)
      uses.set(key, use)
      previous = key
    }
  }
  const countOf = (key: string): number => uses.get(key)?.count ?? 0
  const isRare = (key: string): boolean => countOf(key) <= Math.max(1, entries.length * USUAL_SHARE)
  const isMisspelt = (key: string, other: string): boolean =>
    isRare(key) && !isRare(other) && !entries.some(({ keys }) => keys.has(key) && keys.has(other))
  const meant = (key: string): string =>
    [`${key}s`, key.replace(/s$/, '')].find((other) => isMisspelt(key, other)) ?? key

  const usual = order.filter((key) => !isRare(meant(key)))
  const wanted = order.length - usual.length > MOST_RARE_LABELS ? usual : order
  const kept = new Set(wanted.toSorted((a, b) => countOf(b) - countOf(a)).slice(0, LIMITS.columns))
  return new Map(
    wanted.flatMap((key) => (kept.has(key) ? [[key, uses.get(meant(key))?.label ?? '']] : [])),
  )
}

function placeAfter(previous: string | undefined, order: string[]): number {
  const isSearchable = previous !== undefined && order.length < LIMITS.columns
  return isSearchable ? order.indexOf(previous) + 1 : order.length
}
