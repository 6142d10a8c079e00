import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import { Evaluation } from '../../engine/evaluation'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { isRow } from '../../engine/row-instance'
import type { Character, LedgerEntry } from '../../engine/character'
import { isWithin, slotsOf } from '../paths'
import { randomId } from '../random-id'
import { canAfford } from './by-hand'
import {
  addDots,
  createdRating,
  heldRating,
  numberOr,
  removeDots,
  roomIn,
  withDotsOf,
} from './dot-moves'

export function withLedgerEntry(character: Character, entry: LedgerEntry): Character {
  return { ...character, ledger: [...character.ledger, { id: randomId(), ...entry }] }
}

export function purchasesOf({ place, trait }: TraitDots): LedgerEntry[] {
  const path = place.foldedPathOf(trait)
  return place.evaluation.character.ledger.filter(
    (entry) => entry.trait && foldName(entry.trait) === path,
  )
}

/** Changes a finished character's rating a dot at a time, each at the price of its own moment. */
export function advanceRating(first: TraitDots, rating: number): Character {
  const { rules, character: start } = first.place.evaluation
  const held = heldRating(first)
  let character = start
  for (let step = 0; step < Math.abs(Math.round(rating - held)); step++) {
    const traitDots = first.place.sameRowIn(new Evaluation(rules, character))?.dotsOf(first.trait)
    const next = traitDots && (rating > held ? buyDot(traitDots) : refundDot(traitDots))
    if (!next || next === character) break
    character = next
  }
  return character
}

/**
 * An entry is bought before its questions are answered. So when an answer moves the price of that
 * entry's own dots, they are charged afresh; every other purchase keeps the price that was paid.
 */
export function repriceLedger(
  rules: Rules,
  before: Character,
  after: Character,
  answered: string,
): Character {
  const entry = before.laterEntries.find((path) => isWithin(answered, path))
  if (entry === undefined) return after
  const pricesFor = (character: Character): Map<LedgerEntry, number | undefined> =>
    new Map(
      slotsOf(new Evaluation(rules, character), 'trait')
        .filter(({ place }) => isWithin(place.path, entry))
        .map(({ place, member }) => place.dotsOf(member))
        .flatMap((traitDots) =>
          purchasesOf(traitDots).map(
            (purchase, index) => [purchase, ledgerPrice(traitDots, index + 1)] as const,
          ),
        ),
    )
  const [old, current] = [pricesFor(before), pricesFor(after)]
  const ledger = after.ledger.map((purchase) => {
    const price = current.get(purchase)
    return price === undefined || price === old.get(purchase)
      ? purchase
      : { ...purchase, points: 0 - price }
  })
  return { ...after, ledger }
}

function ledgerLayer(traitDots: TraitDots): PaymentLayer | undefined {
  return traitDots.layers().find(({ budget }) => budget.mode === 'ledger')
}

/** The price of the first, second or later dot that is bought in play. */
function ledgerPrice(traitDots: TraitDots, purchase: number): number | undefined {
  const layer = ledgerLayer(traitDots)
  return layer && numberOr(traitDots.priceOf(layer, traitDots.creationDots() + purchase), undefined)
}

function buyDot(traitDots: TraitDots): Character {
  const { place, trait } = traitDots
  const { evaluation } = place
  const unspent = traitDots
    .creationLayers()
    .find((layer, depth) => hasPointsLeft(traitDots, layer, depth))
  if (unspent) {
    addDots(traitDots, unspent, 1)
    return withDotsOf(evaluation, [traitDots])
  }
  const layer = ledgerLayer(traitDots)
  const price = ledgerPrice(traitDots, traitDots.playDots() + 1)
  if (!layer || !isRow(layer.owner) || price === undefined) return evaluation.character
  const budget = layer.owner.pathOf(layer.budget)
  return withLedgerEntry(evaluation.character, {
    budget,
    points: 0 - price,
    trait: place.pathOf(trait),
  })
}

/** The last purchase is undone and refunded. A creation dot refunds only its own budget. */
function refundDot(traitDots: TraitDots): Character {
  const { evaluation } = traitDots.place
  const { character } = evaluation
  const purchase = purchasesOf(traitDots).at(-1)
  if (purchase)
    return { ...character, ledger: character.ledger.filter((entry) => entry !== purchase) }
  removeDots(traitDots, 1)
  return withDotsOf(evaluation, [traitDots])
}

/** Points that creation still owes, such as a new form's or an unfilled free slot, go first. */
function hasPointsLeft(traitDots: TraitDots, layer: PaymentLayer, depth: number): boolean {
  const { owner, budget } = layer
  const { path, evaluation } = traitDots.place
  const later = evaluation.character.laterEntries.find((entry) => isWithin(path, entry))
  const isOwnBudget = later === undefined || (isRow(owner) && isWithin(owner.path, later))
  if (budget.mode === 'free') return !ledgerLayer(traitDots)
  const isOwed = budget.mode === 'must' || depth === 0
  const isUnderCap = createdRating(traitDots) < numberOr(traitDots.cap(), Infinity)
  return (
    isOwed &&
    isUnderCap &&
    isOwnBudget &&
    roomIn(traitDots, layer) > 0 &&
    canAfford(traitDots, layer)
  )
}
