import {
  type Exact,
  add,
  compare,
  formatExact,
  isExact,
  roundUp,
  subtract,
} from '../../common/exact'
import type { Formula } from '../../rules/formula'
import type { Budget, Check, Trait } from '../../rules/model'
import type { TraitDots, PaymentLayer } from '../../engine/trait-dots'
import { applies, overrideOf } from '../../engine/member-value'
import type { RowInstance } from '../../engine/row-instance'
import { Unknown, type Value, formatValue, holds } from '../../rules/values/value'
import { traceFormula, traceMember } from '../explain/trace'
import type { Slot } from '../paths'
import { type Finding, brokenAmong, finding, rulingsNote } from './finding'
import { showValue } from '../../rules/show-value'

/** Points left, or overspent when below 0. Absent while it cannot be known. */
export function balanceOf(place: RowInstance, budget: Budget): Exact | undefined {
  const size = place.read(budget)
  const spent = place.account(budget).spent()
  return isExact(size) && isExact(spent) ? subtract(size, spent) : undefined
}

export function budgetProblems(slot: Slot<Budget>): Finding[] {
  const { place, member: budget } = slot
  const size = place.read(budget)
  const spent = place.account(budget).spent()
  if (!isExact(size) || !isExact(spent)) return brokenAmong([size, spent])
  const balance = subtract(size, spent)
  const shown = (amount: Exact): string => showValue(place.evaluation.rules, amount, budget)
  const tally = `${place.labelOf(budget)}: ${shown(spent)} of ${shown(size)} spent.`
  if (compare(balance, 0) < 0) {
    const message = `${tally} Take back ${shown(subtract(0, balance))}.${rulingsNote(budget.size)}`
    return [finding('illegal', 'over-budget', slot, message)]
  }
  // A partly spent point counts as spent.
  if (budget.mode !== 'must' || compare(subtract(size, roundUp(spent)), 1) < 0) return []
  return [finding('incomplete', 'unspent', slot, `${tally} Spend ${shown(balance)} more.`)]
}

export function traitProblems(slot: Slot<Trait>): Finding[] {
  const { place, member: trait } = slot
  const traitDots = place.dotsOf(trait)
  const applying = applies(place, trait)
  if (applying instanceof Unknown) return brokenAmong([applying])

  const layers = traitDots.layers()
  const held = traitDots.creationDots() + traitDots.playDots()
  const unpaid = held - layers.reduce((dots, layer) => dots + traitDots.dotsIn(layer), 0)
  const read: (Value | undefined)[] = applying ? [traitDots.start(), traitDots.cap()] : []
  for (const { budget } of trait.payments) if (budget.fault) read.push(place.evaluate(budget))
  for (const { owner, payment } of layers) {
    read.push(owner, applies(place, payment), payment.cap && place.evaluate(payment.cap))
  }
  const broken = brokenAmong(read)
  if (!applying && held > 0) {
    const message = `${place.labelOf(trait)} has dots, but it is rated only when ${trait.when?.expression.text}. Take them back.`
    return [finding('illegal', 'not-asked', slot, message)]
  }
  if (broken.length === 0 && applying && (unpaid > 0 || (trait.role === 'entry' && held === 0))) {
    const label = place.labelOf(trait)
    const ways = layers.map(({ budget }) => budget.name).join(' or ')
    const what = trait.role === 'entry' ? label : `${unpaid} of the dots in ${label}`
    const remedy = ways ? `Pay with ${ways}, or take it back.` : 'Take it back.'
    return [finding('illegal', 'unpaid', slot, `Nothing pays for ${what}. ${remedy}`)]
  }
  return applying && !overrideOf(place, trait)
    ? [...broken, ...capProblems(slot, traitDots)]
    : broken
}

export function checkProblems(slot: Slot<Check>): Finding[] {
  const { place, member: check } = slot
  const isAdvice = check.verb === 'advise'
  const applying = applies(place, check)
  const value = applying === true ? place.read(check) : applying || true
  if (value instanceof Unknown) return brokenAmong([value], isAdvice ? 'advice' : 'incomplete')
  if (holds(value)) return []

  const written = check.message ? formatValue(place.evaluate(check.message)) : ''
  const working = (): string => traceMember(place, check).working ?? check.condition.expression.text
  const message = written || `${place.labelOf(check)} is not met: ${working()}.`
  if (isAdvice) return [finding('advice', 'advice', slot, message)]
  const mayStillPass = [...check.condition.reads.budgets]
    .filter((budget) => budget.mode === 'must')
    .some((budget) =>
      place.evaluation
        .placesOf(budget.scope)
        .some((owner) => compare(balanceOf(owner, budget) ?? 1, 1) >= 0),
    )
  const severity = mayStillPass ? 'incomplete' : 'illegal'
  return [finding(severity, 'failed-check', slot, message + rulingsNote(check.condition))]
}

/** A trait is reported once, for its own cap before that of any layer. */
function capProblems(slot: Slot<Trait>, traitDots: TraitDots): Finding[] {
  const { place, member: trait } = slot
  const start = traitDots.start()
  if (start instanceof Unknown) return []
  const layers = traitDots.layers().filter((layer) => traitDots.dotsIn(layer) > 0)
  // A ledger with a cap of its own may pass the trait's, which then holds only at creation.
  const underTraitCap = layers.filter(
    ({ budget, payment }) => budget.mode !== 'ledger' || !payment.cap,
  )
  const limits: { cap?: Formula; dots: number; layer?: PaymentLayer }[] = [
    { cap: trait.cap, dots: Math.max(0, ...underTraitCap.map((layer) => traitDots.topOf(layer))) },
    ...layers.map((layer) => ({ cap: layer.payment.cap, dots: traitDots.topOf(layer), layer })),
  ]
  if (trait.role === 'entry' && (limits[0]?.dots ?? 0) > 1) {
    return [finding('illegal', 'over-cap', slot, `${place.label} is paid for twice. Pay once.`)]
  }
  for (const { cap, dots, layer } of limits) {
    const limit = cap && place.evaluate(cap)
    const rating = add(start, dots)
    if (!cap || !isExact(limit) || compare(rating, limit) <= 0) continue
    const explain = (): ReturnType<Finding['explain']> => traceFormula(cap, place, 'Limit')
    const { working } = explain()
    const next = layer && traitDots.creationLayers()[traitDots.layers().indexOf(layer) + 1]
    const message =
      `${place.labelOf(trait)} ${formatExact(rating)} is over ` +
      (layer
        ? `the limit of ${formatExact(limit)} for ${layer.budget.name}`
        : `its limit of ${formatExact(limit)}`) +
      (working ? ` (${working}).` : '.') +
      (next ? ` Lower it, or pay for the rest with ${next.budget.name}.` : ' Lower it.') +
      rulingsNote(cap)
    const at = layer?.payment.at ?? trait.at
    return [{ ...finding('illegal', 'over-cap', slot, message), ...at, explain }]
  }
  return []
}
