import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import type { FoundEntry } from './found-entry'

/** A part of a book is another copy if this share of its names are taken. */
const COPIED_SHARE = 1 / 3

/** Parts entries where a book gives them twice, as in a second layout or an older edition. */
export function splitCopies(entries: FoundEntry[], depth = 0): FoundEntry[][] {
  if (namesIn(entries).size === entries.length) return [entries]
  const parts = [...groupBy(entries, ({ path }) => path[depth])]
    .flatMap(([holder, part]) => (holder ? splitCopies(part, depth + 1) : [part]))
    .sort((a, b) => b.length - a.length)
  const sets: { entries: FoundEntry[]; names: Set<string> }[] = []
  for (const part of parts) {
    const names = [...namesIn(part)]
    const set = sets.find(
      (other) => names.filter((name) => other.names.has(name)).length < names.length * COPIED_SHARE,
    )
    if (!set) sets.push({ entries: [...part], names: new Set(names) })
    for (const entry of part) set?.entries.push(entry)
    for (const name of names) set?.names.add(name)
  }
  return sets.map((set) => set.entries)
}

function namesIn(entries: FoundEntry[]): Set<string> {
  return new Set(entries.map(({ name }) => foldName(name)))
}
