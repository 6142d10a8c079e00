import { foldName } from '../common/names'
import { oncePer } from '../common/once'
import { ANY_ROW, type Rename, type Rules } from '../rules/model'
import type { Character, Dots } from '../engine/character'
import { movePaths } from './paths'

/** An edit copies only the records that it changes, so the others are read once. */
const foldedText = oncePer((record: object) => foldName(JSON.stringify(record)))
const formerNames = oncePer((renames: Rename[]) =>
  renames.map(({ from }) => foldName(JSON.stringify(from.at(-1)).slice(1, -1))),
)

/** The character under the names that the book has now, by its `renamed` lines. */
export function followRenames(rules: Rules, character: Character): Character {
  const rename = (path: string): string => renamedPath(rules, path)
  const { renames } = rules
  if (renames.length === 0) return character
  const records = Object.values(character).filter((part) => typeof part === 'object')
  const mayOccur = (name: string): boolean =>
    records.some((each) => foldedText(each).includes(name))
  if (!formerNames(renames).some(mayOccur)) return character
  const moved = movePaths(character, rename)
  return {
    ...moved,
    dots: withBudgets(moved.dots, rename),
    aside: { ...moved.aside, dots: withBudgets(moved.aside.dots, rename) },
  }
}

export function renamedPath({ renames }: Rules, path: string): string {
  // Tables and lists first, because a row is renamed under its table's present name.
  const ordered = renames.toSorted((a, b) => a.from.length - b.from.length)
  return ordered.reduce(renamed, path.split('.')).join('.')
}

function renamed(parts: string[], { from, to }: Rename): string[] {
  const fits = (name: string, part: string | undefined): boolean =>
    part !== undefined && (name === ANY_ROW || foldName(part) === foldName(name))
  const start = parts.findIndex((_, index) =>
    from.every((name, offset) => fits(name, parts[index + offset])),
  )
  if (start < 0) return parts
  return parts.toSpliced(
    start,
    from.length,
    ...to.map((name, offset) => (name === ANY_ROW ? (parts[start + offset] ?? name) : name)),
  )
}

function withBudgets(
  record: Record<string, Dots>,
  rename: (name: string) => string,
): Record<string, Dots> {
  return Object.fromEntries(
    Object.entries(record).map(([path, dots]) => {
      const merged = new Map<string, number>()
      for (const [budget, count] of Object.entries(dots)) {
        merged.set(rename(budget), (merged.get(rename(budget)) ?? 0) + count)
      }
      return [path, Object.fromEntries(merged)]
    }),
  )
}
