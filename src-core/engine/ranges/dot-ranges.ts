import type { Node, NodeOf } from '../../rules/check/node'
import { readsPassingState } from '../../rules/check/operands'
import type { Formula } from '../../rules/formula'
import { payersOf } from '../../rules/member-index'
import type { Budget, Payment } from '../../rules/model'
import type { TraitDots } from '../trait-dots'
import { type RowInstance, isRow } from '../row-instance'
import { ANYTHING, type Range, type NumberSpan, between, itemsOf, only, spanOf } from './range'
import { mayApply, rangeOf, rangeOfFormula, rangeOfMember } from './ranges'

/** One `pay with` line of one trait that may draw on a budget. */
interface Draw {
  /** The row whose budget it is: absent while that is open. */
  owner?: RowInstance
  held: number
  /** False when the line may turn out not to apply, or to draw on another row's budget. */
  sure: boolean
  room: number
  price: NumberSpan
}

export function ratingRange(traitDots: TraitDots): Range {
  const start = spanFor(traitDots.place, traitDots.trait.start, 0)
  const dots = traitDots.creationDots() + traitDots.playDots()
  const rooms = traitDots.trait.payments
    .filter((payment) => mayPay(traitDots, payment))
    .map((payment) => roomFor(traitDots, payment))
  if (rooms.length === 0 && start.low === start.high) return only(traitDots.rating())
  const { place, trait } = traitDots
  const cap = spanFor(place, trait.cap, Infinity).high + traitDots.playDots()
  const reach = start.high + dots + rooms.reduce((total, room) => total + room, 0)
  return between(start.low + dots, Math.max(start.high + dots, Math.min(cap, reach)))
}

export function spentRange(row: RowInstance, budget: Budget): Range {
  const owner = row.enclosing(budget.scope)
  if (budget.mode === 'ledger') return ANYTHING
  const { evaluation } = owner
  const draws = drawsOn(owner, budget, evaluation.traitsPaidBy(budget))
  const listed = payersOf(evaluation.rules, budget).filter(({ trait }) => trait.scope.inList)
  // An entry that is not there yet has no price to read.
  const mayRefund =
    listed.some(({ payment }) => payment.price) || draws.some(({ price }) => price.low < 0)
  const low = sum(draws, ({ held, sure, price }) => (sure && held > 0 ? held * price.low : 0))
  const high = sum(draws, ({ held, room, price }) =>
    held + room > 0 ? (held + room) * Math.max(0, price.high) : 0,
  )
  return between(mayRefund ? -Infinity : low, listed.length > 0 ? Infinity : Math.ceil(high))
}

/** It grows by at most the smaller of the points left and the room under the caps. */
export function paidRange(node: NodeOf<'paid'>, row: RowInstance, place: RowInstance): Range {
  const { budget } = node
  const owner = row.enclosing(budget.scope)
  const draws: Draw[] = []
  for (const { of, member } of node.traits) {
    const { items, open } = subjectsOf(of, place)
    if (open || budget.mode === 'ledger') return between(0, Infinity)
    for (const { range, sure } of items) {
      if (range.kind !== 'one' || !isRow(range.value)) return between(0, Infinity)
      for (const draw of drawsOn(owner, budget, [range.value.dotsOf(member)])) {
        draws.push(sure ? draw : { ...draw, sure })
      }
    }
  }
  const left = spanOf(rangeOfMember(owner, budget)).high - spanOf(spentRange(owner, budget)).low
  const cheapest = Math.min(...draws.map(({ price }) => price.low))
  const affordable =
    cheapest > 0 && left < Infinity ? Math.max(0, Math.floor(left / cheapest + 1e-9)) : Infinity
  const room = sum(draws, (draw) => draw.room)
  const least = sum(draws, ({ held, sure }) => (sure ? held : 0))
  return between(least, sum(draws, ({ held }) => held) + Math.min(affordable, room))
}

/** The dots are counted again whenever one moves, but the rows to count them in seldom change. */
function subjectsOf(node: Node, place: RowInstance): ReturnType<typeof itemsOf> {
  const work = (): ReturnType<typeof itemsOf> => itemsOf(rangeOf(node, place))
  return readsPassingState(node) ? work() : place.cached(node, work)
}

function drawsOn(owner: RowInstance, budget: Budget, traits: TraitDots[]): Draw[] {
  const draws: Draw[] = []
  for (const { place, trait } of traits) {
    for (const payment of trait.payments) {
      if (payment.budget.budget !== budget) continue
      const draw = place.cached(payment, () => drawOf(place.dotsOf(trait), payment, budget))
      if (draw && (draw.owner === undefined || draw.owner === owner)) draws.push(draw)
    }
  }
  return draws
}

function drawOf(traitDots: TraitDots, payment: Payment, budget: Budget): Draw | null {
  const { place, trait } = traitDots
  const { node } = payment.budget
  if (node?.op !== 'member' || !mayPay(traitDots, payment)) return null
  const holder = rangeOf(node.of, place)
  if (holder.kind === 'one' && !isRow(holder.value)) return null
  const owner =
    holder.kind === 'one' ? (holder.value as RowInstance).enclosing(budget.scope) : undefined
  return {
    owner,
    held: traitDots.dotsFrom(budget),
    sure: Boolean(owner && mayApply(place, payment) && mayApply(place, trait)),
    room: roomFor(traitDots, payment),
    price: spanFor(place, payment.price, 1),
  }
}

/** The most dots that a line can still add, by its own cap and the trait's. */
function roomFor(traitDots: TraitDots, payment: Payment): number {
  const { place, trait } = traitDots
  const start = spanFor(place, trait.start, 0).low
  const traitCap = trait.role === 'entry' ? 1 : spanFor(place, trait.cap, Infinity).high
  const { budget } = payment.budget
  const inLayer = budget ? traitDots.dotsFrom(budget) : 0
  const room = Math.min(
    traitCap - start - traitDots.creationDots(),
    spanFor(place, payment.cap, Infinity).high - start - inLayer,
  )
  return Math.max(0, Math.floor(room + 1e-9))
}

/** True for a line that may pay for dots during creation. */
function mayPay({ place, trait }: TraitDots, payment: Payment): boolean {
  return (
    payment.budget.budget?.mode !== 'ledger' &&
    mayApply(place, trait) !== false &&
    mayApply(place, payment) !== false
  )
}

function spanFor(place: RowInstance, formula: Formula | undefined, otherwise: number): NumberSpan {
  return formula ? spanOf(rangeOfFormula(place, formula)) : { low: otherwise, high: otherwise }
}

function sum(draws: Draw[], measure: (draw: Draw) => number): number {
  return draws.reduce((total, draw) => total + measure(draw), 0)
}
