import { payersOf } from '../../rules/member-index'
import type { Budget, List } from '../../rules/model'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { applies } from '../../engine/member-value'
import { type RowInstance, isRow } from '../../engine/row-instance'
import { type Slot, slotAt, slotsOf, withItem } from '../paths'
import { addDots, numberOr, roomIn } from '../payment/dot-moves'
import { overspend } from '../payment/shared-budgets'
import { answerQuestions } from './answer-questions'
import type { CharacterDraft } from './draft'

/** Tries one step, and keeps it only if it breaks no cap or budget and `isGood` then agrees. */
export type Move = (isGood: () => boolean) => boolean

const MOST_ENTRIES = 200

/** Every way to spend a little of one row's budget: a dot somewhere, or a new entry. */
export function movesFor(draft: CharacterDraft, owner: RowInstance, budget: Budget): Move[] {
  const dots = owner
    .account(budget)
    .users()
    .filter(({ traitDots, layer }) => !traitDots.trait.scope.inPlay && hasRoom(traitDots, layer))
    .map(({ traitDots, layer }) => dotMove(draft, traitDots, layer))
  const payers = payersOf(draft.rules, budget)
  const entries = openLists(draft)
    .filter(({ member }) => payers.some(({ trait }) => trait.scope === member.entries))
    .map((slot) => entryMove(draft, slot, budget))
  return [...dots, ...entries]
}

export function openLists({ evaluation }: CharacterDraft): Slot<List>[] {
  return slotsOf(evaluation, 'list').filter(
    ({ place, member }) =>
      !member.entries.inPlay &&
      applies(place, member) === true &&
      place.rowsOf(member.entries).length < MOST_ENTRIES,
  )
}

export function dotMove(draft: CharacterDraft, traitDots: TraitDots, layer: PaymentLayer): Move {
  return (isGood) => {
    // Another move may have replaced the evaluation since this one was offered.
    const slot =
      traitDots.place.evaluation === draft.evaluation
        ? undefined
        : slotAt(draft.evaluation, traitDots.place.pathOf(traitDots.trait), 'trait')
    const current = slot ? slot.place.dotsOf(slot.member) : traitDots
    const paying = current.layers().find(({ budget }) => budget === layer.budget)
    if (!paying || !hasRoom(current, paying)) return false
    addDots(current, paying, 1)
    draft.noteMoved(current)
    if (
      current.layers().every((each) => current.dotsIn(each) === 0 || overspend(each) === 0) &&
      isGood()
    )
      return true
    addDots(current, paying, -1)
    return false
  }
}

/** Adds an entry and answers its questions. A price, or else a first dot, is paid from `budget`. */
export function entryMove(
  draft: CharacterDraft,
  { place, member: list }: Slot<List>,
  budget?: Budget,
): Move {
  return (isGood) => {
    const before = draft.character
    const id = draft.random.entryId()
    const ids = [...place.rowsOf(list.entries).map(({ key }) => key), id]
    draft.character = { ...before, lists: withItem(before.lists, place.pathOf(list), ids) }
    answerQuestions(draft)

    const entry = draft.evaluation.placesOf(list.entries).find(({ key }) => key === id)
    const traitDots = list.entries.members.flatMap((member) =>
      entry && member.kind === 'trait' ? entry.dotsOf(member) : [],
    )
    const price = traitDots.find(({ trait }) => trait.role === 'entry')
    const paidFrom = (traitDots: TraitDots): PaymentLayer | undefined =>
      traitDots.layers().find((layer) => layer.budget === budget)
    const isAffordable = (layer: PaymentLayer): boolean =>
      price !== undefined && dotMove(draft, price, layer)(isGood)
    const rated = traitDots.find((traitDots) => traitDots !== price && paidFrom(traitDots))
    const layer = rated && paidFrom(rated)
    const isKept = price
      ? [paidFrom(price) ?? price.creationLayers()].flat().some(isAffordable)
      : rated && layer
        ? dotMove(draft, rated, layer)(isGood)
        : isGood()
    if (!isKept) draft.character = before
    return isKept
  }
}

/** A dot in one layer lifts those above it too. */
function hasRoom(traitDots: TraitDots, layer: PaymentLayer): boolean {
  const layers = traitDots.creationLayers()
  const lifted = layers
    .slice(layers.indexOf(layer) + 1)
    .filter((each) => traitDots.dotsIn(each) > 0)
  const rating = numberOr(traitDots.start(), Infinity) + traitDots.creationDots()
  return (
    isRow(layer.owner) &&
    rating + 1 <= numberOr(traitDots.cap(), Number.MAX_VALUE) &&
    [layer, ...lifted].every((each) => roomIn(traitDots, each) > 0)
  )
}
