import { type Exact, add, roundUp } from '../common/exact'
import type { Budget } from '../rules/model'
import { keepsFractions } from '../rules/money'
import type { TraitDots, PaymentLayer } from './trait-dots'
import { Computed } from './computed'
import { runningTotal } from './running-total'
import { ledgerTotal } from './member-value'
import type { RowInstance } from './row-instance'
import { Unknown } from '../rules/values/value'

/** A trait that can spend from a budget, and the `pay with` line by which it does. */
export interface BudgetUser {
  traitDots: TraitDots
  layer: PaymentLayer
}

/** One row's budget, and what is spent from it. */
export class Account {
  private spending?: () => Exact | Unknown
  private readonly cachedUsers = new Computed(() =>
    this.owner.evaluation.traitsPaidBy(this.budget).flatMap((traitDots) => {
      const layer = traitDots.layerOn(this.owner, this.budget)
      return layer ? { traitDots, layer } : []
    }),
  )

  constructor(
    readonly owner: RowInstance,
    readonly budget: Budget,
  ) {}

  users(): BudgetUser[] {
    return this.cachedUsers.get()
  }

  /** The users that hold at least one of its dots. */
  buyers(): BudgetUser[] {
    return this.users().filter(({ traitDots, layer }) => traitDots.dotsIn(layer) > 0)
  }

  /** Before rounding, so that two half-price dots cost one point together. */
  exactSpending(): Exact | Unknown {
    const { owner, budget } = this
    if (budget.mode === 'ledger') return ledgerTotal(owner, budget, 'purchases')
    this.spending ??= runningTotal(
      owner.evaluation.traitsPaidBy(budget),
      (traitDots) => this.costOf(traitDots),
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

  /** How many of one trait's dots this budget has paid for. */
  paidFor(traitDots: TraitDots): number {
    const layer = traitDots.layerOn(this.owner, this.budget)
    return layer ? traitDots.dotsIn(layer) : 0
  }

  private costOf(traitDots: TraitDots): Exact | Unknown {
    const { owner, budget } = this
    owner.evaluation.effort.steps += 1
    const layer = traitDots.dotsFrom(budget) === 0 ? undefined : traitDots.layerOn(owner, budget)
    return layer ? traitDots.costOf(layer) : 0
  }
}

function addCosts(a: Exact | Unknown, b: Exact | Unknown): Exact | Unknown {
  return a instanceof Unknown ? a : b instanceof Unknown ? b : add(a, b)
}
