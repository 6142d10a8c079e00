import { groupBy } from '../common/group-by'
import type { CharacterDifference } from '../character/facts'
import type { Character } from '../engine/character'
import { isWithin } from '../character/paths'
import { foldName } from '../common/names'
import type { Rules } from '../rules/model'
import { changesBetween } from './changes-between'
import { recordChange } from './log'
import { withCopy, withMember } from './members'
import type { PartyMember, Party } from './model'
import { type MergePiece, assembleCharacter, piecesOf } from './pieces'

export interface Conflict {
  key: string
  /** From the GM's version to the player's. */
  differences: CharacterDifference[]
}

export interface Merge {
  conflicts: Conflict[]
  /** The merged character, with the player's side of these conflicts and the GM's of the rest. */
  result(chosen?: readonly string[]): Character
}

/**
 * Takes what the player has changed since her copy was last seen, and keeps what the GM has. With
 * no record of that copy, it takes what only she has, and asks about every other difference.
 */
export function mergeOf(
  rules: Rules,
  { character, copies }: PartyMember,
  returned: Character,
): Merge {
  const copy = copies.find(({ handout }) => handout === returned.handout)
  const sides = [character, returned, copy].map((each) => (each ? piecesOf(rules, each) : []))
  const [ours = [], theirs = [], base = []] = sides
  const keyOf = unitsOf(ours, theirs, base)
  const [gm, player, common] = sides.map((pieces) => groupBy(pieces, keyOf))

  const taken: string[] = []
  const disputed: string[] = []
  for (const key of new Set(sides.flat().map(keyOf))) {
    const [kept = [], sent = [], was = []] = [gm, player, common].map((side) => side?.get(key))
    if (isAlike(sent, was) || isAlike(sent, kept)) continue
    // Awards are the GM's to give, and a purchase that has gone may only mean an older file.
    const needsConsent =
      [...was, ...sent].some(({ part }) => part === 'award') || purchasesIn(sent) < purchasesIn(was)
    ;(isAlike(kept, was) && !needsConsent ? taken : disputed).push(key)
  }

  const taking = (keys: readonly string[]): Character => {
    if (keys.length === 0) return character
    const isTaken = (piece: MergePiece): boolean => keys.includes(keyOf(piece))
    // What both sides have stays where the GM has it, so that lists keep their order.
    const left = theirs.filter(isTaken)
    const staying = ours.flatMap((piece) => {
      if (!isTaken(piece)) return piece
      const twin = left.findIndex((other) => isAlike([piece], [other]))
      if (twin >= 0) left.splice(twin, 1)
      return twin >= 0 ? piece : []
    })
    return assembleCharacter(rules, character, [...staying, ...left])
  }
  return {
    conflicts: disputed
      .map((key) => ({ key, differences: changesBetween(rules, character, taking([key])) }))
      .filter(({ differences }) => differences.length > 0),
    result: (chosen = []) => taking([...taken, ...disputed.filter((key) => chosen.includes(key))]),
  }
}

export function mergeMember(
  rules: Rules,
  party: Party,
  member: PartyMember,
  returned: Character,
  chosen?: readonly string[],
): Party {
  const character = mergeOf(rules, member, returned).result(chosen)
  const next = withMember(party, member.id, { character, copies: withCopy(member, returned) })
  return recordChange(rules, party, next, { title: `Merged ${character.name} from the player` })
}

/**
 * Says which pieces stand or fall together. An entry that one side has removed goes with all that
 * is in it, and so do namesakes that the two sides have added apart.
 */
function unitsOf(
  ours: MergePiece[],
  theirs: MergePiece[],
  base: MergePiece[],
): (piece: MergePiece) => string {
  const [gm = [], player = [], common = []] = [ours, theirs, base].map(entriesIn)
  const lacking = (entries: Entry[], other: Entry[]): Entry[] =>
    entries.filter(({ path }) => !other.some((entry) => entry.path === path))
  const [onlyGm, onlyPlayer] = [lacking(gm, player), lacking(player, gm)]
  const isTwinned = (name?: string): boolean =>
    name !== undefined && [onlyGm, onlyPlayer].every((side) => side.some((e) => e.name === name))
  const units = [...onlyGm, ...onlyPlayer, ...lacking(common, [...gm, ...player])]
    .map(({ path, name }) => ({ path, key: `entry:${isTwinned(name) ? name : path}` }))
    .sort((a, b) => a.path.length - b.path.length)
  const keys = new Map<MergePiece, string>()
  for (const piece of [...ours, ...theirs, ...base]) {
    const { part, path } = piece
    const unit = units.find((each) => isWithin(path, each.path))
    keys.set(piece, unit?.key ?? `${part}:${foldName(path)}`)
  }
  return (piece) => keys.get(piece) ?? ''
}

interface Entry {
  path: string
  /** Its list and its name, if it has one. */
  name?: string
}

function entriesIn(pieces: MergePiece[]): Entry[] {
  const answers = new Map(
    pieces.filter(({ part }) => part === 'answers').map((one) => [foldName(one.path), one.value]),
  )
  return pieces
    .filter(({ part }) => part === 'entry')
    .map((piece) => {
      const path = foldName(piece.path)
      const name = answers.get(`${path}.name`)
      const list = path.slice(0, path.lastIndexOf('.'))
      return { path, name: name === undefined ? name : `${list} “${foldName(String(name))}”` }
    })
}

function purchasesIn(pieces: MergePiece[]): number {
  return pieces.filter(({ part }) => part === 'purchase').length
}

function isAlike(some: MergePiece[], others: MergePiece[]): boolean {
  const inOrder = (_: string, value: unknown): unknown =>
    value?.constructor === Object ? Object.entries(value).sort() : value
  const [a, b] = [some, others].map((pieces) =>
    pieces
      .map(({ part, path, value }) => JSON.stringify([part, foldName(path), value], inOrder))
      .sort()
      .join(),
  )
  return a === b
}
