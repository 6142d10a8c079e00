import { foldName } from '../../common/names'
import { isExact, toNumber } from '../../common/exact'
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
    const holding = first.place.twinIn(new Evaluation(rules, character))?.holding(first.trait)
    const next = holding && (rating > held ? raised(holding) : lowered(holding))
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
        .map(({ place, member }) => place.holding(member))
        .flatMap((holding) =>
          purchasesOf(holding).map(
            (purchase, index) => [purchase, ledgerPrice(holding, index + 1)] as const,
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

function ledgerLayer(holding: TraitDots): PaymentLayer | undefined {
  return holding.layers().find(({ budget }) => budget.mode === 'ledger')
}

/** The price of the first, second or later dot that is bought in play. */
function ledgerPrice(holding: TraitDots, purchase: number): number | undefined {
  const layer = ledgerLayer(holding)
  const price = layer && holding.priceOf(layer, holding.creationDots() + purchase)
  return isExact(price) ? toNumber(price) : undefined
}

function raised(holding: TraitDots): Character {
  const { place, trait } = holding
  const { evaluation } = place
  const unspent = holding
    .creationLayers()
    .find((layer, depth) => hasPointsLeft(holding, layer, depth))
  if (unspent) {
    addDots(holding, unspent, 1)
    return withDotsOf(evaluation, [holding])
  }
  const layer = ledgerLayer(holding)
  const price = ledgerPrice(holding, holding.playDots() + 1)
  if (!layer || !isRow(layer.owner) || price === undefined) return evaluation.character
  const budget = layer.owner.pathOf(layer.budget)
  return withLedgerEntry(evaluation.character, {
    budget,
    points: 0 - price,
    trait: place.pathOf(trait),
  })
}

/** The last purchase is undone and refunded. A creation dot refunds only its own budget. */
function lowered(holding: TraitDots): Character {
  const { evaluation } = holding.place
  const { character } = evaluation
  const purchase = purchasesOf(holding).at(-1)
  if (purchase)
    return { ...character, ledger: character.ledger.filter((entry) => entry !== purchase) }
  removeDots(holding, 1)
  return withDotsOf(evaluation, [holding])
}

/** Points that creation still owes, such as a new form's or an unfilled free slot, go first. */
function hasPointsLeft(holding: TraitDots, layer: PaymentLayer, depth: number): boolean {
  const { owner, budget } = layer
  const { path, evaluation } = holding.place
  const later = evaluation.character.laterEntries.find((entry) => isWithin(path, entry))
  const isOwnBudget = later === undefined || (isRow(owner) && isWithin(owner.path, later))
  if (budget.mode === 'free') return !ledgerLayer(holding)
  const isOwed = budget.mode === 'must' || depth === 0
  const isUnderCap = createdRating(holding) < numberOr(holding.cap(), Infinity)
  return (
    isOwed && isUnderCap && isOwnBudget && roomIn(holding, layer) > 0 && canAfford(holding, layer)
  )
}
