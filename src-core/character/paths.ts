import { foldName } from '../common/names'
import { type MemberOf, membersOf } from '../rules/member-index'
import type { Member } from '../rules/model'
import type { Evaluation } from '../engine/evaluation'
import type { RowInstance } from '../engine/row-instance'
import type { Character } from '../engine/character'

/** One member of one row: what a path names. */
export interface Slot<Kind extends Member = Member> {
  place: RowInstance
  member: Kind
}

/** Every member of these kinds, for every row that has it, in book order. */
export function slotsOf<Kind extends Member['kind']>(
  evaluation: Evaluation,
  ...kinds: Kind[]
): Slot<MemberOf<Kind>>[] {
  return slotsFor(evaluation, membersOf(evaluation.rules, ...kinds))
}

/** Each of these members, for every row that has it. Rows are made only when they are asked for. */
export function slotsFor<Kind extends Member>(
  evaluation: Evaluation,
  members: Kind[],
): Slot<Kind>[] {
  const slots: Slot<Kind>[] = []
  for (const member of members) {
    for (const place of evaluation.placesOf(member.scope)) slots.push({ place, member })
  }
  evaluation.effort.steps += slots.length
  return slots
}

export function slotAt<Kind extends Member['kind']>(
  evaluation: Evaluation,
  path: string,
  ...kinds: Kind[]
): Slot<MemberOf<Kind>> | undefined {
  const folded = foldName(path)
  const mayBeNamed = ({ scope }: Member): boolean => folded.includes(scope.folded)
  return slotsFor(evaluation, membersOf(evaluation.rules, ...kinds).filter(mayBeNamed)).find(
    ({ place, member }) => place.foldedPathOf(member) === folded,
  )
}

/** A copy with the item stored under the path, however that was spelled; no item removes it. */
export function withItem<Item>(
  record: Record<string, Item>,
  path: string,
  item: Item | undefined,
): Record<string, Item> {
  return withItems(record, new Map([[path, item]]))
}

export function withItems<Item>(
  record: Record<string, Item>,
  items: Map<string, Item | undefined>,
): Record<string, Item> {
  const replaced = new Set([...items.keys()].map(foldName))
  const entries = Object.entries(record).filter((entry) => !replaced.has(foldName(entry[0])))
  for (const [path, item] of items) if (item !== undefined) entries.push([path, item])
  return Object.fromEntries(entries)
}

export function isWithin(path: string, ancestor: string): boolean {
  return `${foldName(path)}.`.startsWith(`${foldName(ancestor)}.`)
}

/**
 * Rewrites every stored path; those for which `move` gives nothing are dropped. Where two paths
 * meet, the one that was already there stays and so does the other, so that nothing is lost.
 */
export function movePaths(
  character: Character,
  move: (path: string) => string | undefined,
): Character {
  const moved = <Item>(record: Record<string, Item>, to = move): Record<string, Item> => {
    const taken = new Set(Object.keys(record).map(foldName))
    return Object.fromEntries(
      Object.entries(record).flatMap(([path, item]) => {
        const target = to(path)
        if (target === undefined) return []
        const key = taken.has(foldName(target)) ? path : target
        taken.add(foldName(key))
        return [[key, item]]
      }),
    )
  }
  const moveProblem = (key: string): string | undefined => {
    const pathStart = key.indexOf(':') + 1
    const path = move(key.slice(pathStart))
    return path === undefined ? undefined : key.slice(0, pathStart) + path
  }
  return {
    ...character,
    rulings: moved(character.rulings),
    answers: moved(character.answers),
    rolls: moved(character.rolls),
    lists: moved(character.lists),
    dots: moved(character.dots),
    aside: { answers: moved(character.aside.answers), dots: moved(character.aside.dots) },
    ledger: character.ledger.flatMap((entry) => {
      const trait = entry.trait && move(entry.trait)
      if (entry.trait !== undefined && trait === undefined) return []
      return [{ ...entry, budget: move(entry.budget) ?? entry.budget, ...(trait && { trait }) }]
    }),
    laterEntries: character.laterEntries.flatMap((path) => move(path) ?? []),
    tracks: moved(character.tracks),
    waivers: moved(character.waivers, moveProblem),
    overrides: moved(character.overrides),
  }
}
