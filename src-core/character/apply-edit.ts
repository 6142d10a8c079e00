import { foldName } from '../common/names'
import type { Rules } from '../rules/model'
import { Evaluation } from '../engine/evaluation'
import { setAnswer } from './answer'
import type { Edit } from './edit'
import { followRenames } from './follow-renames'
import type { Character } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import { isWithin, movePaths, slotAt, slotsOf, withItem } from './paths'
import { payDotWith } from './payment/by-hand'
import { withDotsOf } from './payment/dot-moves'
import { pay } from './payment/pay'
import { setAsideIdleWork } from './set-aside'
import { madeFreeForm, withTypedRating } from './free-form'
import { advanceRating, repriceLedger, withLedgerEntry } from './payment/advance'
import { randomId } from './random-id'

// Far above any game's scale, and low enough that paying for it a dot at a time stays quick.
const HIGHEST_RATING = 10_000

/** The character after one edit, with its dots paid for. An edit that names nothing does nothing. */
export function applyEdit(rules: Rules, stored: Character, edit: Edit): Character {
  const character = followRenames(rules, stored)
  const repay = (next: Character): Character => pay(setAsideIdleWork(rules, next))
  switch (edit.type) {
    case 'name':
      return { ...character, name: edit.name }
    case 'notes':
      return { ...character, notes: edit.notes }
    case 'portrait':
      return { ...character, portrait: edit.portrait }
    case 'track':
      return { ...character, tracks: withItem(character.tracks, edit.path, edit.current) }
    case 'waive':
      return { ...character, waivers: withItem(character.waivers, edit.key, edit.note) }
    case 'answer': {
      const answered = repay(setAnswer(rules, character, edit.path, edit.answer))
      return repriceLedger(rules, character, answered, edit.path)
    }
    case 'roll': {
      const faces = edit.faces.length > 0 ? edit.faces : undefined
      return repay({ ...character, rolls: withItem(character.rolls, edit.path, faces) })
    }
    case 'override':
      return repay({
        ...character,
        overrides: withItem(character.overrides, edit.path, edit.override),
      })
    case 'moveToBook':
      return pay(new Evaluation(rules, { ...character, book: newCharacter(rules).book }))
    case 'payByHand':
      return repay({ ...character, payByHand: edit.on })
    case 'rate':
      return withRating(rules, character, edit.path, edit.rating)
    case 'payDotWith': {
      const evaluation = new Evaluation(rules, character)
      const slot = slotAt(evaluation, edit.path, 'trait')
      if (!slot) return character
      const traitDots = slot.place.dotsOf(slot.member)
      payDotWith(traitDots, edit.dot, edit.budget)
      return withDotsOf(evaluation, [traitDots])
    }
    case 'addEntry':
      return withNewEntry(rules, character, edit.path, edit.id ?? randomId())
    case 'removeEntry':
      return repay(withoutEntry(rules, character, edit.path))
    case 'finishCreation':
      return repay({ ...character, finished: edit.on })
    case 'award':
      return withLedgerEntry(character, { budget: edit.path, points: edit.points, note: edit.note })
    case 'strikeFromLedger':
      return withoutLedgerEntry(rules, character, edit.index)
    case 'makeFreeForm':
      return madeFreeForm(rules, character)
    case 'rematch':
      return repay(moveSubtree(character, edit.path, edit.to))
  }
}

function withRating(rules: Rules, character: Character, path: string, rating: number): Character {
  const evaluation = new Evaluation(rules, character)
  const slot = slotAt(evaluation, path, 'trait')
  if (!slot || !Number.isFinite(rating)) return character
  const traitDots = slot.place.dotsOf(slot.member)
  const wanted = Math.min(rating, HIGHEST_RATING)
  if (evaluation.isFreeForm) return withTypedRating(character, traitDots, wanted)
  const paid = character.finished
    ? advanceRating(traitDots, wanted)
    : pay(evaluation, { traitDots, rating: wanted })
  const tidied = setAsideIdleWork(rules, paid)
  return tidied.character === paid ? paid : pay(tidied)
}

function withNewEntry(rules: Rules, character: Character, path: string, id: string): Character {
  const slot = slotAt(new Evaluation(rules, character), path, 'list')
  if (!slot) return character
  const { place, member: list } = slot
  const ids = place.rowsOf(list.entries).map(({ key }) => key)
  const added = { ...character, lists: withItem(character.lists, place.pathOf(list), [...ids, id]) }

  const evaluation = new Evaluation(rules, added)
  const price = slotsOf(evaluation, 'trait').find(
    (each) => each.member.role === 'entry' && each.place.key === id,
  )
  const traitDots = price?.place.dotsOf(price.member)
  if (evaluation.isFreeForm || list.entries.inPlay) return added
  if (!character.finished) return pay(evaluation, traitDots && { traitDots, rating: 1 })
  const bought = traitDots ? advanceRating(traitDots, 1) : added
  // An entry that fills a slot left over from creation is part of creation.
  if (bought.dots !== added.dots) return bought
  return { ...bought, laterEntries: [...bought.laterEntries, `${place.pathOf(list)}.${id}`] }
}

/** Striking the purchase of an entry removes the entry too. */
function withoutLedgerEntry(rules: Rules, character: Character, index: number): Character {
  const { trait = '' } = character.ledger[index] ?? {}
  const bought = slotAt(new Evaluation(rules, character), trait, 'trait')
  if (bought?.member.role === 'entry') return withoutEntry(rules, character, bought.place.path)
  return { ...character, ledger: character.ledger.filter((_, other) => other !== index) }
}

function withoutEntry(rules: Rules, character: Character, path: string): Character {
  for (const { place, member: list } of slotsOf(new Evaluation(rules, character), 'list')) {
    const entries = place.rowsOf(list.entries)
    const others = entries.filter(({ foldedPath }) => foldedPath !== foldName(path))
    if (others.length === entries.length) continue
    const ids = others.map(({ key }) => key)
    const lists = withItem(character.lists, place.pathOf(list), ids)
    return moveSubtree({ ...character, lists }, path, undefined)
  }
  return character
}

/** Moves everything stored at or under a path, or drops it when there is nowhere to move it. */
function moveSubtree(character: Character, from: string, to: string | undefined): Character {
  const depth = from.split('.').length
  return movePaths(character, (path) => {
    if (!isWithin(path, from)) return path
    return to && [to, ...path.split('.').slice(depth)].join('.')
  })
}
