import { foldName } from '../names'
import type { Member } from '../rules/model'
import type { Evaluation } from '../rules/run/evaluation'
import type { Place } from '../rules/run/place'
import type { Character } from './model'

/** One member of one row: what a path names. */
export interface Slot<Kind extends Member = Member> {
  place: Place
  member: Kind
}

type MemberOf<Kind extends Member['kind']> = Extract<Member, { kind: Kind }>

/** Every member of these kinds, for every row that has it, in book order. */
export function slotsOf<Kind extends Member['kind']>(
  evaluation: Evaluation,
  ...kinds: Kind[]
): Slot<MemberOf<Kind>>[] {
  const slots = evaluation.rules.members
    .filter((member): member is MemberOf<Kind> => (kinds as string[]).includes(member.kind))
    .flatMap((member) => evaluation.placesOf(member.scope).map((place) => ({ place, member })))
  evaluation.rules.effort.steps += slots.length
  return slots
}

export function slotAt<Kind extends Member['kind']>(
  evaluation: Evaluation,
  path: string,
  ...kinds: Kind[]
): Slot<MemberOf<Kind>> | undefined {
  const folded = foldName(path)
  return slotsOf(evaluation, ...kinds).find(
    ({ place, member }) => place.foldedPathOf(member) === folded,
  )
}

/** A copy with the item stored under the path, however that was spelled; no item removes it. */
export function withItem<Item>(
  record: Record<string, Item>,
  path: string,
  item: Item | undefined,
): Record<string, Item> {
  const folded = foldName(path)
  const others = Object.entries(record).filter(([key]) => foldName(key) !== folded)
  return Object.fromEntries(item === undefined ? others : [...others, [path, item]])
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
