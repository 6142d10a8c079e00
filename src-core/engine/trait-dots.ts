import { foldName } from '../common/names'
import { type Exact, add, multiply } from '../common/exact'
import type { Budget, Payment, Trait } from '../rules/model'
import { evaluatorOf } from './evaluator'
import { Computed } from './computed'
import { applies, numberOf } from './member-value'
import { type RowInstance, isRow } from './row-instance'
import { Unknown } from '../rules/values/value'

/** A `pay with` line that applies, and the row whose budget it draws on. */
export interface PaymentLayer {
  payment: Omit<Payment, 'budget'>
  budget: Budget
  /** Unknown while the question that decides it is open. */
  owner: RowInstance | Unknown
}

/** Dots by the folded name of the budget that paid; or, for a ledger, by its folded path. */
export type DotsByBudget = ReadonlyMap<string, number>

const NO_DOTS: DotsByBudget = new Map()

/** One trait of one row, and the dots that the character holds in it. */
export class TraitDots {
  private creationSplit = NO_DOTS
  private ledgerSplit = NO_DOTS
  private readonly dotsChanged = Computed.source()
  private readonly cachedLayers = new Computed(() => layersOf(this.place, this.trait))

  constructor(
    readonly place: RowInstance,
    readonly trait: Trait,
  ) {
    const path = place.foldedPathOf(trait)
    const { stored, character } = place.evaluation
    const dots = stored.dots.get(path)
    for (const budget in dots) {
      this.creationSplit = withMore(this.creationSplit, foldName(budget), dots[budget] ?? 0)
    }
    for (const { trait: bought, budget } of character.ledger) {
      if (bought && foldName(bought) === path)
        this.ledgerSplit = withMore(this.ledgerSplit, foldName(budget), 1)
    }
  }

  /** The creation dots. Setting them outdates only the values that read them. */
  get split(): DotsByBudget {
    this.dotsChanged.noteRead()
    return this.creationSplit
  }

  set split(split: DotsByBudget) {
    if (split === this.creationSplit) return
    this.creationSplit = split
    this.dotsChanged.outdate()
    this.place.evaluation.dotsMoved()
  }

  dotsFrom({ folded }: Budget): number {
    return this.split.get(folded) ?? 0
  }

  /** A start that reads other dots reads them as they were at creation. */
  start(): Exact | Unknown {
    if (this.place.evaluation.isFreeForm) return 0
    const place = this.trait.start?.reads.dots ? this.place.asCreated : this.place
    return numberOf(place, this.trait.start, 0)
  }

  cap(): Exact | Unknown | undefined {
    return this.trait.role === 'entry' ? 1 : numberOf(this.place, this.trait.cap, undefined)
  }

  creationDots(): number {
    return total(this.split)
  }

  playDots(): number {
    return total(this.ledgerSplit)
  }

  rating(): Exact | Unknown {
    const { place, trait } = this
    if (place.evaluation.isFreeForm && this.split.size === 0 && trait.role !== 'entry') {
      return new Unknown(place.labelOf(trait), { place, member: trait })
    }
    const start = this.start()
    return start instanceof Unknown ? start : add(start, this.creationDots() + this.playDots())
  }

  /** In the order of the `pay with` lines. Of two that name one budget, the first counts. */
  layers(): PaymentLayer[] {
    return this.cachedLayers.get()
  }

  /** The layer that draws on one row's budget. */
  layerOn(owner: RowInstance, budget: Budget): PaymentLayer | undefined {
    return this.layers().find((layer) => layer.budget === budget && layer.owner === owner)
  }

  creationLayers(): PaymentLayer[] {
    return this.layers().filter(({ budget }) => budget.mode !== 'ledger')
  }

  dotsIn({ budget, owner }: PaymentLayer): number {
    if (budget.mode !== 'ledger') return this.dotsFrom(budget)
    return isRow(owner) ? (this.ledgerSplit.get(owner.foldedPathOf(budget)) ?? 0) : 0
  }

  /** How many dots lie under a layer's first. Ledger dots sit on top of all the others. */
  dotsBelow(layer: PaymentLayer): number {
    const isLedger = layer.budget.mode === 'ledger'
    let dots = isLedger ? this.creationDots() : 0
    for (const other of this.layers()) {
      if (other === layer) break
      if ((other.budget.mode === 'ledger') === isLedger) dots += this.dotsIn(other)
    }
    return dots
  }

  /** How far above the start a layer's last dot stands. */
  topOf(layer: PaymentLayer): number {
    return this.dotsBelow(layer) + this.dotsIn(layer)
  }

  /** The price in this layer of the dot that stands `height` above the start. */
  priceOf({ payment, budget }: PaymentLayer, height: number): Exact | Unknown {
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

  costOf(layer: PaymentLayer): Exact | Unknown {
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
}

/** A copy with more dots from one budget, or fewer. */
export function withMore(split: DotsByBudget, budget: string, dots: number): DotsByBudget {
  return new Map(split).set(budget, (split.get(budget) ?? 0) + dots)
}

function layersOf(place: RowInstance, trait: Trait): PaymentLayer[] {
  if (applies(place, trait) === false) return []
  const { isFreeForm, rules, root } = place.evaluation
  if (isFreeForm) return [{ payment: { at: trait.at }, budget: rules.nothing, owner: root }]
  const layers: PaymentLayer[] = []
  for (const payment of trait.payments) {
    const layer = layerFor(place, payment)
    if (layer && !layers.some(({ budget }) => budget === layer.budget)) layers.push(layer)
  }
  return layers
}

function layerFor(place: RowInstance, payment: Payment): PaymentLayer | undefined {
  const { node, budget } = payment.budget
  if (node?.op !== 'member' || !budget || applies(place, payment) === false) return undefined
  const holder = evaluatorOf(node.of)(place)
  if (holder instanceof Unknown) return { payment, budget, owner: holder }
  if (!isRow(holder)) return undefined
  const owner = holder.enclosing(budget.scope)
  return applies(owner, budget) === false ? undefined : { payment, budget, owner }
}

function total(split: DotsByBudget): number {
  let sum = 0
  for (const count of split.values()) sum += count
  return sum
}
