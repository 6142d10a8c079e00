import { distance } from 'fastest-levenshtein'

const PLAIN = /^[!-~]+(?: [!-~]+)*$/

/** The key under which a name is matched: case, spacing and typographic marks do not count. */
export function foldName(name: string): string {
  if (PLAIN.test(name)) return name.toLowerCase()
  return name
    .normalize('NFKC')
    .replace(/[\u00ad\u200b\ufeff]/g, '')
    .replace(/[‘’]/g, "'")
    .replace(/[‐‑‒–—−]/g, '-')
    .replace(/\s+/g, ' ')
    .trim()
    .toLowerCase()
}

/** The first item that has this name, as `foldName` matches names. */
export function findNamed<Item extends { name: string }>(
  items: Item[],
  name: string,
): Item | undefined {
  return items.find((item) => foldName(item.name) === foldName(name))
}

export type Candidates = Iterable<string | { name: string }>

/** The candidate that `name` most plausibly misspells, if any is close. */
export function nearestName(name: string, candidates: Candidates): string | undefined {
  const folded = foldName(name)
  let nearest: string | undefined
  let nearestDistance = Math.max(2, Math.floor(folded.length / 4)) + 1
  for (const each of candidates) {
    const candidate = typeof each === 'string' ? each : each.name
    const other = foldName(candidate)
    // A longer ending, as in "Climb" and "Climbing", is as near as two slips of the finger.
    const isStem =
      folded.length > 3 && other.startsWith(folded) && !other.includes(' ', folded.length)
    const apart = Math.min(distance(folded, other), isStem ? 2 : Infinity)
    if (apart < nearestDistance && apart < folded.length) {
      nearest = candidate
      nearestDistance = apart
    }
  }
  return nearest
}

/** A closing sentence for a message about an unknown name: the near miss, or else `remedy`. */
export function didYouMean(name: string, candidates: Candidates, remedy: string): string {
  const nearest = nearestName(name, candidates)
  return nearest === undefined ? remedy : `Did you mean "${nearest}"?`
}

export function escapePattern(text: string): string {
  return text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&')
}
