import type { Node } from '../../rules/check/node'
import { operandsOf } from '../../rules/check/operands'
import { formatExact, fromNumber } from '../../common/exact'
import { type Formula, valueFormulas } from '../../rules/formula'
import type { Budget, Check, Payment, Rules } from '../../rules/model'
import { spentRange } from '../../engine/ranges/dot-ranges'
import { type NumberSpan, spanOf, truthOf } from '../../engine/ranges/range'
import { mayApply, rangeOf, rangeOfMember } from '../../engine/ranges/ranges'
import { Evaluation } from '../../engine/evaluation'
import type { RowInstance } from '../../engine/row-instance'
import type { Character } from '../../engine/character'
import { type Slot, slotAt, slotsOf } from '../paths'
import { rulingsNote } from '../problems/finding'
import type { RulePosition } from '../../common/diagnostic'
import { inEveryCase } from './cases'

/** Why no legal character can have the given answers. */
export interface Proof {
  /** The rule that cannot be met. */
  at: RulePosition
  /** Names it and the rules that it conflicts with. */
  reason: string
}

type Demand = Check | Budget

/**
 * Looks for a check that fails, or a budget too large to spend, before any dot is spent and for
 * every way of answering the questions that it reads. Finding none proves nothing.
 */
export function proveImpossible(rules: Rules, start: Character): Proof | undefined {
  const demands = slotsOf(new Evaluation(rules, start), 'check', 'budget').filter(
    ({ member }) =>
      !member.scope.inList &&
      (member.kind === 'check' ? member.verb === 'require' : member.mode === 'must'),
  )
  for (const { place, member } of demands) {
    let refuted: Slot<Demand> | undefined
    const holdsAlways = inEveryCase(rules, start, (evaluation) => {
      refuted = slotAt(evaluation, place.pathOf(member), member.kind)
      return refuted !== undefined && cannotBeMet(refuted)
    })
    if (holdsAlways && refuted) return { at: member.at, reason: reasonFor(refuted) }
  }
  return undefined
}

function cannotBeMet({ place, member }: Slot<Demand>): boolean {
  if (mayApply(place, member) !== true) return false
  const range = rangeOfMember(place, member)
  if (member.kind === 'check') return truthOf(range) === false
  return spanOf(spentRange(place, member)).high + 1 <= spanOf(range).low
}

function reasonFor({ place, member }: Slot<Demand>): string {
  const { members } = place.evaluation.rules
  const budgets = member.kind === 'budget' ? [member] : [...member.condition.reads.budgets]
  const named = member.kind === 'check' ? [...member.condition.reads.named] : []
  const caps = members
    .filter((each) => each.kind === 'trait')
    .flatMap((trait) => {
      const limited = ({ budget }: Payment): boolean =>
        budgets.some((each) => each === budget.budget)
      const payments = trait.payments.filter(limited)
      if (payments.length > 0) return payments.flatMap(({ cap }) => cap ?? trait.cap ?? [])
      return named.includes(trait) ? (trait.cap ?? []) : []
    })
  const cite = ({ file, line }: RulePosition): string => `${file}:${line}`
  const limits = caps.map(({ expression }) => `"up to ${expression.text}" (${cite(expression.at)})`)
  const because = limits.length > 0 ? `, because of the limit ${limits.join(' and ')}` : ''
  const formulas: Formula[] = [...valueFormulas(member), ...caps]
  const cause =
    member.kind === 'budget'
      ? `has ${spanText(spanOf(rangeOfMember(place, member)))} points to spend, but they can buy ${spanText({ ...spanOf(spentRange(place, member)), low: -Infinity })}`
      : `needs ${member.condition.expression.text}${sidesOf(member.condition.node, place)}`
  return `"${place.labelOf(member)}" (${cite(member.at)}) ${cause}${because}.${rulingsNote(...formulas)}`
}

function sidesOf(node: Node | undefined, place: RowInstance): string {
  if (node?.op !== 'binary' || !/^[<>]/.test(node.operator)) return ', which never holds'
  const sides = operandsOf(node)
    .filter(({ op }) => op !== 'constant')
    .map((side) => {
      const span = spanOf(rangeOf(side, place))
      const isTooLow = (side === node.left) === node.operator.startsWith('>')
      const bound =
        span.low === span.high
          ? span
          : { ...span, [isTooLow ? 'low' : 'high']: isTooLow ? -Infinity : Infinity }
      return `${side.written.text} is ${spanText(bound)}`
    })
  return sides.length > 0 ? `, but ${sides.join(' and ')}` : ''
}

function spanText({ low, high }: NumberSpan): string {
  const text = (number: number): string => formatExact(fromNumber(number))
  if (low === high) return text(low)
  return Number.isFinite(low) ? `at least ${text(low)}` : `at most ${text(high)}`
}
