import { foldName } from '../../names'
import { isExact, toNumber } from '../../rules/exact'
import { Evaluation } from '../../rules/run/evaluation'
import type { Holding, Layer } from '../../rules/run/holding'
import { isPlace } from '../../rules/run/value'
import type { Character, LedgerEntry } from '../model'
import { isWithin } from '../paths'
import { randomId } from '../random-id'
import { canAfford } from './by-hand'
import { addDots, numberOr, removeDots, roomIn, withDotsOf } from './dot-moves'

export function withLedgerEntry(character: Character, entry: LedgerEntry): Character {
  return { ...character, ledger: [...character.ledger, { id: randomId(), ...entry }] }
}

export function purchasesOf({ place, trait }: Holding): LedgerEntry[] {
  const path = place.foldedPathOf(trait)
  return place.evaluation.character.ledger.filter(
    (entry) => entry.trait && foldName(entry.trait) === path,
  )
}

/** Changes a finished character's rating a dot at a time, each at the price of its own moment. */
export function advanced(first: Holding, rating: number): Character {
  const { rules, character: start } = first.place.evaluation
  const held = numberOr(first.start(), 0) + first.creationDots() + first.playDots()
  let character = start
  for (let step = 0; step < Math.abs(Math.round(rating - held)); step++) {
    const holding = first.place.twinIn(new Evaluation(rules, character))?.holding(first.trait)
    const next = holding && (rating > held ? raised(holding) : lowered(holding))
    if (!next || next === character) break
    character = next
  }
  return character
}

function raised(holding: Holding): Character {
  const { place, trait } = holding
  const { evaluation } = place
  const unspent = holding
    .creationLayers()
    .find((layer, depth) => hasPointsLeft(holding, layer, depth))
  if (unspent) {
    addDots(holding, unspent, 1)
    return withDotsOf(evaluation, [holding])
  }
  const layer = holding.layers().find(({ budget }) => budget.mode === 'ledger')
  const price = layer && holding.priceOf(layer, holding.creationDots() + holding.playDots() + 1)
  if (!layer || !isPlace(layer.owner) || !isExact(price)) return evaluation.character
  const budget = layer.owner.pathOf(layer.budget)
  return withLedgerEntry(evaluation.character, {
    budget,
    points: 0 - toNumber(price),
    trait: place.pathOf(trait),
  })
}

/** The last purchase is undone and refunded. A creation dot refunds only its own budget. */
function lowered(holding: Holding): Character {
  const { evaluation } = holding.place
  const { character } = evaluation
  const purchase = purchasesOf(holding).at(-1)
  if (purchase)
    return { ...character, ledger: character.ledger.filter((entry) => entry !== purchase) }
  removeDots(holding, 1)
  return withDotsOf(evaluation, [holding])
}

/** Points that creation still owes, such as a new form's or an unfilled free slot, go first. */
function hasPointsLeft(holding: Holding, layer: Layer, depth: number): boolean {
  const { owner, budget } = layer
  const { path, evaluation } = holding.place
  const later = evaluation.character.laterEntries.find((entry) => isWithin(path, entry))
  const isOwnBudget = later === undefined || (isPlace(owner) && isWithin(owner.path, later))
  if (budget.mode === 'free') return !holding.layers().some((each) => each.budget.mode === 'ledger')
  const isOwed = budget.mode === 'must' || depth === 0
  const isUnderCap =
    numberOr(holding.start(), 0) + holding.creationDots() < numberOr(holding.cap(), Infinity)
  return (
    isOwed && isUnderCap && isOwnBudget && roomIn(holding, layer) > 0 && canAfford(holding, layer)
  )
}
