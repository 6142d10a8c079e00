import { applyEdit } from '../character/apply-edit'
import { deriveSheet } from '../character/derive-sheet'
import type { Edit } from '../character/edit'
import type { Character } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import { randomId } from '../character/random-id'
import { whyNoAward } from '../character/typed-numbers'
import { fileStem } from '../common/file-stem'
import { foldName } from '../common/names'
import type { Rules } from '../rules/model'
import { isMoney } from '../rules/money'
import { UserError } from '../common/user-error'
import { changeLines } from './changes-between'
import { type LogEvent, linesBetween, recordChange } from './log'
import type { LogLine, PartyMember, Party, Rulings } from './model'
import { everyoneIn } from './party-files'
import { withRulings } from './rulings'
import { showAmount } from '../rules/show-value'
import { numberStyleOf } from '../rules/tables/number-style'

/** Leaves room in a file's name for the number that tells namesakes apart. */
const LONGEST_ID = 50

export function newParty({ book }: Rules, name: string): Party {
  return { name, bookId: book.info.id, rulings: {}, members: [], absent: [], log: [] }
}

export function nameOf(party: Party, id: string): string {
  return memberOf(party, id)?.character.name.trim() || id
}

export function memberOf({ members }: Party, id: string | undefined): PartyMember | undefined {
  return members.find((member) => member.id === id)
}

export function withMember(party: Party, id: string, change: Partial<PartyMember>): Party {
  const members = party.members.map((one) => (one.id === id ? { ...one, ...change } : one))
  return { ...party, members }
}

export function applyEdits(rules: Rules, character: Character, edits: Edit[]): Character {
  return edits.reduce((so, edit) => applyEdit(rules, so, edit), character)
}

/** Seats a copy of the character, under the party's rulings. A namesake is numbered. */
export function addMember(rules: Rules, party: Party, given: Character, extra: boolean): Party {
  const taken = new Set(
    everyoneIn(party).flatMap(({ id }) => [foldName(id), foldName(nameOf(party, id))]),
  )
  const stem = fileStem([...given.name].slice(0, LONGEST_ID).join(''))
  let id = stem
  for (let number = 2; taken.has(foldName(id)); number++) id = `${stem} ${number}`
  const named = { ...given, name: (given.name.trim() || stem) + id.slice(stem.length) }
  const character = { ...withRulings(rules, named, party.rulings), handout: undefined }
  const members = [...party.members, { id, extra, character, copies: extra ? [] : [given] }]
  const lines = extra ? [] : changeLines(rules, id, named, character)
  return recordChange(rules, party, { ...party, members }, { title: `${named.name} joins`, lines })
}

export function removeMember(rules: Rules, party: Party, id: string): Party {
  const others = <Each extends { id: string }>(all: Each[]): Each[] =>
    all.filter((one) => one.id !== id)
  const next = { ...party, members: others(party.members), absent: others(party.absent) }
  return recordChange(rules, party, next, { title: `${nameOf(party, id)} leaves` })
}

/** A member's character is replaced, though never her rulings. */
export function changeMember(
  rules: Rules,
  party: Party,
  id: string,
  character: Character,
  deed: LogEvent,
): Party {
  const next = withMember(party, id, { character: withRulings(rules, character, party.rulings) })
  return recordChange(rules, party, next, deed)
}

export function setRulings(rules: Rules, party: Party, rulings: Rulings): Party {
  const members = party.members.map((member) => ({
    ...member,
    character: withRulings(rules, member.character, rulings),
  }))
  const [was, is] = [party.rulings, rulings].map((each) => ({
    ...newCharacter(rules),
    rulings: each,
  })) as [Character, Character]
  const next = { ...party, rulings, members }
  // The rulings are told once, and then what they do to each member.
  const isRuling = (line: LogLine): boolean => {
    const member = line.kind === 'change' ? rules.root.member(line.label) : undefined
    return member?.kind === 'choice' && member.verb === 'ruling'
  }
  const lines = [
    ...changeLines(rules, '', was, is).filter(isRuling),
    ...linesBetween(rules, party, next).filter((line) => !isRuling(line)),
  ]
  return recordChange(rules, party, next, { title: 'Rulings', lines })
}

/** The names of the points that can be awarded. */
export function ledgersOf({ members }: Rules): string[] {
  return members
    .filter((member) => member.kind === 'budget' && member.mode === 'ledger')
    .filter(({ scope }) => !scope.parent)
    .map(({ name }) => name)
}

/** Why these points cannot be awarded from the ledger of that name, if they cannot. */
export function whyNotAwarded(
  rules: Rules,
  ledger: string,
  points: number | undefined,
): string | undefined {
  const budget = rules.root.member(ledger)
  return whyNoAward(points, budget?.kind === 'budget' && isMoney(rules, budget))
}

/** A first award finishes a legal character's creation, so that her next dots are bought with it. */
export function awardPoints(
  rules: Rules,
  party: Party,
  ids: string[],
  award: { path: string; points: number; note?: string },
): Party {
  const refusal = whyNotAwarded(rules, award.path, award.points)
  if (refusal) throw new UserError(refusal)
  const members = party.members.map((member) => {
    const { id, character } = member
    if (!ids.includes(id)) return member
    const edits: Edit[] = [{ type: 'award', ...award }]
    if (!character.finished && deriveSheet(rules, character).status === 'legal') {
      edits.unshift({ type: 'finishCreation', on: true })
    }
    return { ...member, character: applyEdits(rules, character, edits) }
  })
  const title = [
    `Awarded ${showAmount(award.points, numberStyleOf(rules.book))} ${award.path}`,
    award.note,
  ]
    .filter(Boolean)
    .join(': ')
  return recordChange(rules, party, { ...party, members }, { title })
}

/** The character as she goes to her player, marked so that she is known when she comes back. */
export function handoutOf({ character }: PartyMember): Character {
  return { ...character, handout: randomId() }
}

/** Remembers a copy that a player now has. */
export function withCopy({ copies }: PartyMember, copy: Character): Character[] {
  return [...copies.filter(({ handout }) => handout !== copy.handout), copy]
}

/** The member that a file is a copy of, going by its mark and then by its name. */
export function memberLike(
  { members }: Party,
  { handout, name }: Character,
): PartyMember | undefined {
  const isNamesake = (other: Character): boolean => foldName(other.name) === foldName(name)
  return (
    members.find(({ copies }) => handout && copies.some((copy) => copy.handout === handout)) ??
    members.find(({ character }) => isNamesake(character)) ??
    members.find(({ copies }) => copies.some(isNamesake))
  )
}
