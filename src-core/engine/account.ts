import { type Exact, add, roundUp } from '../common/exact'
import type { Budget } from '../rules/model'
import { keepsFractions } from '../rules/money'
import type { TraitDots, PaymentLayer } from './trait-dots'
import { Computed } from './computed'
import { runningTotal } from './running-total'
import { ledgerTotal } from './member-value'
import type { RowInstance } from './row-instance'
import { Unknown } from '../rules/values/value'

/** A holding that can draw on a budget, and the layer in which it does. */
export interface BudgetUser {
  holding: TraitDots
  layer: PaymentLayer
}

/** One row's budget, and what is spent from it. */
export class Account {
  private readonly keptDrawers = new Computed<BudgetUser[]>()
  private spending?: () => Exact | Unknown

  static of(owner: RowInstance, budget: Budget): Account {
    return new Account(owner, budget)
  }

  private constructor(
    readonly owner: RowInstance,
    readonly budget: Budget,
  ) {}

  drawers(): BudgetUser[] {
    return this.keptDrawers.get(drawersOn, this.owner, this.budget)
  }

  /** Before rounding, so that two half-price dots cost one point together. */
  exactSpending(): Exact | Unknown {
    const { owner, budget } = this
    if (budget.mode === 'ledger') return ledgerTotal(owner, budget, 'purchases')
    this.spending ??= runningTotal(
      owner.evaluation.holdingsPaidBy(budget),
      (holding) => this.costOf(holding),
      addCosts,
      0,
    )
    return this.spending()
  }

  /** Money keeps its fractions, and points are rounded up. */
  spent(): Exact | Unknown {
    const spent = this.exactSpending()
    if (spent instanceof Unknown || typeof spent === 'number') return spent
    return keepsFractions(this.owner.evaluation.rules, this.budget) ? spent : roundUp(spent)
  }

  /** The dots that it has bought for one holding. */
  paidFor(holding: TraitDots): number {
    const layer = holding.layerOn(this.owner, this.budget)
    return layer ? holding.dotsIn(layer) : 0
  }

  private costOf(holding: TraitDots): Exact | Unknown {
    const { owner, budget } = this
    owner.evaluation.effort.steps += 1
    const layer = holding.dotsFrom(budget) === 0 ? undefined : holding.layerOn(owner, budget)
    return layer ? holding.costOf(layer) : 0
  }
}

function drawersOn(owner: RowInstance, budget: Budget): BudgetUser[] {
  const drawers: BudgetUser[] = []
  for (const holding of owner.evaluation.holdingsPaidBy(budget)) {
    const layer = holding.layerOn(owner, budget)
    if (layer) drawers.push({ holding, layer })
  }
  return drawers
}

function addCosts(a: Exact | Unknown, b: Exact | Unknown): Exact | Unknown {
  return a instanceof Unknown ? a : b instanceof Unknown ? b : add(a, b)
}
