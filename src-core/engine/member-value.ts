import { foldName } from '../common/names'
import { type Exact, add, compare, fromNumber } from '../common/exact'
import type { Formula } from '../rules/formula'
import type { Budget, Member, Roll, Track } from '../rules/model'
import { choiceValue, unanswered } from './answers'
import { type RollOutcome, throwDice } from './throw-dice'
import type { RowInstance } from './row-instance'
import { Unknown, type Value, holds } from '../rules/values/value'

export function applies(place: RowInstance, { when }: { when?: Formula }): boolean | Unknown {
  const value = when ? place.evaluate(when) : true
  return value instanceof Unknown ? value : holds(value)
}

/** The value of a formula that was checked as a number. */
export function numberOf<Otherwise>(
  place: RowInstance,
  formula: Formula | undefined,
  otherwise: Otherwise,
): Exact | Unknown | Otherwise {
  return formula ? (place.evaluate(formula) as Exact | Unknown) : otherwise
}

function canOverride(member: Member): boolean {
  if (member.kind === 'let') return member.value.type?.kind === 'number'
  return member.kind === 'budget' || member.kind === 'trait'
}

export function overrideOf(
  place: RowInstance,
  member: Member,
): { value: number; note: string } | undefined {
  const { overrides } = place.evaluation.stored
  if (overrides.size === 0 || !canOverride(member)) return undefined
  return overrides.get(place.foldedPathOf(member))
}

export function memberValue(place: RowInstance, member: Member): Value {
  const applying = applies(place, member)
  if (applying !== true) return applying === false ? null : applying
  const override = overrideOf(place, member)
  if (override) return fromNumber(override.value)
  switch (member.kind) {
    case 'let':
      return place.evaluate(member.value)
    case 'check':
      return place.evaluate(member.condition)
    case 'choice':
      return choiceValue(place, member)
    case 'roll':
      return rollOf(place, member).value
    case 'budget':
      return budgetSize(place, member)
    case 'trait':
      return place.dotsOf(member).rating()
    case 'track':
      return trackValue(place, member)
    case 'list':
      return place.rowsOf(member.entries)
  }
}

export function rollOf(place: RowInstance, roll: Roll): RollOutcome {
  const faces = place.evaluation.stored.rolls.get(place.foldedPathOf(roll)) ?? []
  const outcome = throwDice(place, roll.value, faces)
  const isOpen = outcome.ready && !outcome.isWhole
  return isOpen ? { ...outcome, value: unanswered(place, roll) } : outcome
}

function budgetSize(place: RowInstance, budget: Budget): Value {
  if (budget.mode !== 'ledger') return numberOf(place, budget.size, null)
  return ledgerTotal(place, budget, 'awards')
}

export function ledgerTotal(
  place: RowInstance,
  budget: Budget,
  part: 'awards' | 'purchases',
): Exact {
  const path = place.foldedPathOf(budget)
  return place.evaluation.character.ledger
    .filter((entry) => foldName(entry.budget) === path)
    .filter((entry) => (entry.trait === undefined) === (part === 'awards'))
    .map(({ points }) => fromNumber(part === 'awards' ? points : -points))
    .reduce(add, 0)
}

function trackValue(place: RowInstance, track: Track): Value {
  const maximum = numberOf(place, track.maximum, undefined)
  const stored = place.evaluation.stored.tracks.get(place.foldedPathOf(track))
  const current = stored === undefined ? numberOf(place, track.start, maximum) : fromNumber(stored)
  const minimum = numberOf(place, track.minimum, 0)
  if (maximum instanceof Unknown) return maximum
  if (minimum instanceof Unknown) return minimum
  if (current instanceof Unknown || current === undefined) return current ?? 0
  const capped = maximum !== undefined && compare(current, maximum) > 0 ? maximum : current
  return compare(capped, minimum) < 0 ? minimum : capped
}
