import { foldName } from '../../names'
import { type Exact, add, multiply, roundUp } from '../exact'
import type { Budget, Payment, Trait } from '../model'
import { evaluatorOf } from './evaluator'
import { applies, ledgerTotal, numberOf } from './member-value'
import type { Place } from './place'
import { Unknown, isPlace } from './value'

/** A `pay with` line that applies, and the row whose budget it draws on. */
export interface Layer {
  payment: Omit<Payment, 'budget'>
  budget: Budget
  /** Unknown while the question that decides it is open. */
  owner: Place | Unknown
}

/** One trait of one row, and the dots that the character holds in it. */
export class Holding {
  /** Creation dots by folded budget name. Allocation changes them, then calls `dotsMoved`. */
  readonly dots = new Map<string, number>()
  /** Dots bought in play, by the folded path of their ledger. */
  readonly ledgerDots = new Map<string, number>()
  private readonly layersMove: boolean

  constructor(
    readonly place: Place,
    readonly trait: Trait,
  ) {
    const path = place.foldedPathOf(trait)
    const { stored, character } = place.evaluation
    const count = (counts: Map<string, number>, name: string, dots: number): void => {
      counts.set(foldName(name), (counts.get(foldName(name)) ?? 0) + dots)
    }
    for (const [budget, dots] of Object.entries(stored.dots.get(path) ?? {})) {
      count(this.dots, budget, dots)
    }
    for (const entry of character.ledger) {
      if (entry.trait && foldName(entry.trait) === path) count(this.ledgerDots, entry.budget, 1)
    }
    this.layersMove = trait.payments.some(({ budget, when }) =>
      [budget, when, budget.budget?.when].some((formula) => formula?.reads.dots),
    )
  }

  /** What is bought in play never moves a start. */
  start(): Exact | Unknown {
    if (this.place.evaluation.isFreeForm) return 0
    const place = this.trait.start?.reads.dots ? this.place.asCreated : this.place
    return numberOf(place, this.trait.start, 0)
  }

  cap(): Exact | Unknown | undefined {
    return this.trait.role === 'entry' ? 1 : numberOf(this.place, this.trait.cap, undefined)
  }

  creationDots(): number {
    return total(this.dots)
  }

  playDots(): number {
    return total(this.ledgerDots)
  }

  rating(): Exact | Unknown {
    const { place, trait } = this
    if (place.evaluation.isFreeForm && this.dots.size === 0 && trait.role !== 'entry') {
      return new Unknown(place.labelOf(trait), { place, member: trait })
    }
    const start = this.start()
    return start instanceof Unknown ? start : add(start, this.creationDots() + this.playDots())
  }

  /** In the order of the `pay with` lines. Of two that name one budget, the first counts. */
  layers(): Layer[] {
    return this.place.keep(this, this.layersMove, () => {
      if (applies(this.place, this.trait) === false) return []
      const { isFreeForm, rules, root } = this.place.evaluation
      if (isFreeForm) {
        const budget = rules.nothing
        return [{ payment: { at: this.trait.at }, budget, owner: root }]
      }
      const layers = this.trait.payments.flatMap((payment) => this.layerFor(payment) ?? [])
      return layers.filter(
        (layer, index) => layers.findIndex(({ budget }) => budget === layer.budget) === index,
      )
    })
  }

  creationLayers(): Layer[] {
    return this.layers().filter(({ budget }) => budget.mode !== 'ledger')
  }

  dotsIn({ budget, owner }: Layer): number {
    if (budget.mode !== 'ledger') return this.dots.get(budget.folded) ?? 0
    return isPlace(owner) ? (this.ledgerDots.get(owner.foldedPathOf(budget)) ?? 0) : 0
  }

  /** How many dots lie under a layer's first. Ledger dots sit on top of all the others. */
  dotsBelow(layer: Layer): number {
    const isLedger = layer.budget.mode === 'ledger'
    let dots = isLedger ? this.creationDots() : 0
    for (const other of this.layers()) {
      if (other === layer) break
      if ((other.budget.mode === 'ledger') === isLedger) dots += this.dotsIn(other)
    }
    return dots
  }

  /** The price in this layer of the dot that stands `height` above the start. */
  priceOf({ payment, budget }: Layer, height: number): Exact | Unknown {
    if (budget.mode === 'free') return 0
    if (!payment.price?.reads.dot) return numberOf(this.place, payment.price, 1)
    const start = this.start()
    if (start instanceof Unknown) return start
    const { evaluation } = this.place
    const outerDot = evaluation.dot
    evaluation.dot = add(start, height)
    const price = numberOf(this.place, payment.price, 1)
    evaluation.dot = outerDot
    return price
  }

  costOf(layer: Layer): Exact | Unknown {
    const dots = this.dotsIn(layer)
    if (dots === 0) return 0
    if (!layer.payment.price?.reads.dot) {
      const price = this.priceOf(layer, 1)
      return price instanceof Unknown ? price : multiply(price, dots)
    }
    const below = this.dotsBelow(layer)
    let cost: Exact = 0
    for (let height = below + 1; height <= below + dots; height++) {
      const price = this.priceOf(layer, height)
      if (price instanceof Unknown) return price
      cost = add(cost, price)
    }
    return cost
  }

  private layerFor(payment: Payment): Layer | undefined {
    const { node, budget } = payment.budget
    if (node?.op !== 'member' || !budget || applies(this.place, payment) === false) return undefined
    const holder = evaluatorOf(node.of)(this.place)
    if (holder instanceof Unknown) return { payment, budget, owner: holder }
    if (!isPlace(holder)) return undefined
    const owner = holder.enclosing(budget.scope)
    return applies(owner, budget) === false ? undefined : { payment, budget, owner }
  }
}

/** Each holding that can draw on one row's budget, with the layer in which it does. */
export function drawingOn(row: Place, budget: Budget): { holding: Holding; layer: Layer }[] {
  const owner = row.enclosing(budget.scope)
  const found = []
  for (const holding of owner.evaluation.holdingsPaidBy(budget)) {
    for (const layer of holding.layers()) {
      if (layer.budget === budget && layer.owner === owner) found.push({ holding, layer })
    }
  }
  return found
}

/** Before rounding, so that two half-price dots cost one point together. */
export function exactSpending(owner: Place, budget: Budget): Exact | Unknown {
  if (budget.mode === 'ledger') return ledgerTotal(owner, budget, 'purchases')
  let spent: Exact = 0
  for (const { holding, layer } of drawingOn(owner, budget)) {
    const cost = holding.costOf(layer)
    if (cost instanceof Unknown) return cost
    spent = add(spent, cost)
  }
  return spent
}

export function spentFrom(owner: Place, budget: Budget): Exact | Unknown {
  const spent = exactSpending(owner.enclosing(budget.scope), budget)
  return spent instanceof Unknown ? spent : roundUp(spent)
}

export function paidFor(holding: Holding, row: Place, budget: Budget): number {
  const owner = row.enclosing(budget.scope)
  const layer = holding.layers().find((each) => each.budget === budget && each.owner === owner)
  return layer ? holding.dotsIn(layer) : 0
}

function total(counts: Map<string, number>): number {
  let sum = 0
  for (const count of counts.values()) sum += count
  return sum
}
