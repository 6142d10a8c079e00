import { followRenames } from '../character/follow-renames'
import type { Character, LedgerEntry } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import { slotsOf, withItem } from '../character/paths'
import type { Rules } from '../rules/model'
import { Evaluation } from '../engine/evaluation'

const WHOLES = ['name', 'notes', 'portrait', 'finished', 'freeForm', 'payByHand'] as const
const RECORDS = ['answers', 'rolls', 'dots', 'tracks', 'waivers', 'overrides'] as const
const ASIDE = ['answers', 'dots'] as const

/** The least that one copy of a character can give to another. */
export interface MergePiece {
  /** Which part of a character it is from. */
  part: string
  path: string
  /** Equal for pieces that mean the same. */
  value: unknown
  /** Puts it into a character that is being assembled. */
  put(into: Character): void
}

/** All that two copies may disagree about. The book and the rulings are the party's. */
export function piecesOf(rules: Rules, stored: Character): MergePiece[] {
  const character = followRenames(rules, stored)
  const inRecord = (part: string, of: (from: Character) => object): MergePiece[] =>
    Object.entries(of(character)).map(([path, value]: [string, unknown]) => ({
      part,
      path,
      value,
      put: (into) => void Object.assign(of(into), { [path]: value }),
    }))
  return [
    ...WHOLES.filter((part) => character[part]).map((part): MergePiece => ({
      part,
      path: '',
      value: character[part],
      put: (into) => void Object.assign(into, { [part]: character[part] }),
    })),
    ...RECORDS.flatMap((part) => inRecord(part, (from) => from[part])),
    ...ASIDE.flatMap((part) => inRecord(`aside ${part}`, ({ aside }) => aside[part])),
    ...Object.entries(listsOf(rules, character)).flatMap(([list, ids]): MergePiece[] => [
      { part: 'list', path: list, value: true, put: (into) => void (into.lists[list] ??= []) },
      ...ids.map((id): MergePiece => ({
        part: 'entry',
        path: `${list}.${id}`,
        value: true,
        put: (into) => void (into.lists[list] ??= []).push(id),
      })),
    ]),
    ...character.laterEntries.map((path): MergePiece => ({
      part: 'later',
      path,
      value: true,
      put: (into) => void into.laterEntries.push(path),
    })),
    ...character.ledger.map(ledgerPiece),
  ]
}

export function assembleCharacter(rules: Rules, frame: Character, pieces: MergePiece[]): Character {
  const { book, rulings, lastSeen } = frame
  const character = { ...newCharacter(rules), book, rulings, lastSeen }
  for (const piece of pieces) piece.put(character)
  return character
}

/** Without its id or note, since one award or purchase may have been written down on both sides. */
function ledgerPiece(entry: LedgerEntry): MergePiece {
  return {
    part: entry.trait === undefined ? 'award' : 'purchase',
    path: entry.trait ?? entry.budget,
    value: entry.points,
    put: (into) => void into.ledger.push(entry),
  }
}

/** With the entries that a list starts with, which are not stored until it is changed. */
function listsOf(rules: Rules, character: Character): Character['lists'] {
  return slotsOf(new Evaluation(rules, character), 'list').reduce((lists, { place, member }) => {
    const ids = place.rowsOf(member.entries).map(({ key }) => key)
    return ids.length > 0 ? withItem(lists, place.pathOf(member), ids) : lists
  }, character.lists)
}
