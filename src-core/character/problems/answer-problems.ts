import { didYouMean } from '../../common/names'
import { scopeOf } from '../../rules/check/node'
import type { Choice, Roll } from '../../rules/model'
import { answerFor, interpret, isSameAnswer, optionsOf, storedAnswer } from '../../engine/answers'
import { applies, rollOf } from '../../engine/member-value'
import { type RowInstance, picksRow } from '../../engine/row-instance'
import { type KnownValue, Unknown, formatValue, isSame } from '../../rules/values/value'
import type { Answer } from '../../engine/character'
import type { Slot } from '../paths'
import { type Finding, brokenAmong, finding } from './finding'

export function choiceProblems(slot: Slot<Choice>): Finding[] {
  const { place, member: choice } = slot
  const label = place.labelOf(choice)
  const answer = storedAnswer(place, choice)
  const applying = applies(place, choice)
  if (applying === false && answer !== undefined && choice.input !== 'text') {
    const message = `${label} is "${String(answer)}", but it is asked only when ${choice.when?.expression.text}. Clear it.`
    return [finding('illegal', 'not-asked', slot, message)]
  }
  if (applying !== true) return brokenAmong([applying])

  const options = optionsOf(place, choice)
  const broken = brokenAmong([options, place.read(choice)])
  if (choice.verb === 'deal') broken.push(...dealProblems(slot))
  if (answer !== undefined) return [...broken, ...answerProblems(slot, answer, options)]
  if (choice.namesEntry) return unnamedProblems(slot)
  if (choice.default) return broken
  const message = `${choice.input === 'text' ? 'Write' : 'Choose'} ${label}.`
  return [...broken, finding('incomplete', 'missing-answer', slot, message)]
}

export function rollProblems(slot: Slot<Roll>): Finding[] {
  const { place, member: roll } = slot
  const applying = applies(place, roll)
  if (applying !== true) return brokenAmong([applying])
  const { value, misfit, ready, faces, dice } = rollOf(place, roll)
  const label = place.labelOf(roll)
  if (misfit !== undefined) {
    const message = `${label} cannot have rolled ${faces.join(', ')} on ${roll.value.expression.text}. Roll it again.`
    return [finding('illegal', 'bad-answer', slot, message)]
  }
  if (!ready || faces.length === dice.length) return brokenAmong([value])
  return [finding('incomplete', 'missing-answer', slot, `Roll ${label}.`)]
}

/** True when the answer is one of the question's options, or these are not known yet. */
export function isOnOffer(place: RowInstance, choice: Choice, answer: Answer): boolean {
  const options = optionsOf(place, choice)
  if (options instanceof Unknown || typeof choice.input === 'string') return true
  const value = interpret(place, choice, answer)
  return (
    value !== undefined &&
    !(value instanceof Unknown) &&
    options.some((each) => isSame(each, value))
  )
}

/** The rows that a deal shares its items among, with what each holds. */
export function dealtBeside({
  place,
  member,
}: Slot<Choice>): { row: RowInstance; answer?: Answer }[] {
  return place.rowsOf(member.scope).map((row) => ({ row, answer: storedAnswer(row, member) }))
}

/** The items of a deal that no row holds. */
export function undealt(slot: Slot<Choice>): KnownValue[] {
  const options = optionsOf(slot.place, slot.member)
  const left = options instanceof Unknown ? [] : [...options]
  for (const { answer } of dealtBeside(slot)) {
    const index = left.findIndex((item) => isSameAnswer(answerFor(item), answer))
    if (index >= 0) left.splice(index, 1)
  }
  return left
}

function answerProblems(
  slot: Slot<Choice>,
  answer: Answer,
  options: KnownValue[] | Unknown,
): Finding[] {
  const { place, member: choice } = slot
  const { input } = choice
  const label = place.labelOf(choice)
  const meaning = interpret(place, choice, answer)
  const refuse = (code: string, cause: string): Finding[] => [
    finding('illegal', code, slot, `${label} cannot be "${String(answer)}". ${cause}`),
  ]
  if (typeof input === 'string') {
    if (meaning !== undefined) return []
    return refuse('bad-answer', input === 'tick' ? 'Answer yes or no.' : 'Give a number.')
  }
  if (options instanceof Unknown && meaning !== undefined) return []
  const table = scopeOf(input.type)?.table
  const isUnknownRow = meaning === undefined && table
  if (!isUnknownRow && isOnOffer(place, choice, answer)) return []
  const offered = options instanceof Unknown ? [] : [...new Set(options.map(formatValue))]
  const remedy =
    offered.length > 0 && offered.length <= 8
      ? `Choose among ${offered.join(', ')}.`
      : 'Choose again.'
  if (!isUnknownRow) return refuse('bad-answer', remedy)
  const cause = `"${table.name}" has no such row. ${didYouMean(String(answer), offered, remedy)}`
  return refuse('unknown-name', cause)
}

function dealProblems(slot: Slot<Choice>): Finding[] {
  const { place, member: deal } = slot
  const options = optionsOf(place, deal)
  if (options instanceof Unknown) return []
  const beside = dealtBeside(slot)
  const answer = storedAnswer(place, deal)
  const supply = options.filter((item) => isSameAnswer(answerFor(item), answer)).length
  const holders = beside.filter((each) => isSameAnswer(each.answer, answer)).map(({ row }) => row)
  if (supply > 0 && holders.length > supply && holders.at(-1) === place) {
    const message = `${deal.name} ${String(answer)} is given ${holders.length} times (${holders.map(formatValue).join(', ')}), but there ${supply === 1 ? 'is' : 'are'} only ${supply}. Change one.`
    return [finding('illegal', 'bad-answer', slot, message)]
  }
  // With no default, each row that lacks an item says so itself.
  const given = beside.filter((each) => each.answer !== undefined).length
  if (!deal.default || place.index > 0 || given >= Math.min(options.length, beside.length))
    return []
  const message = `${deal.name}: give out ${formatValue(undealt(slot))} among ${deal.scope.name}.`
  const unspent = finding('incomplete', 'unspent', slot, message)
  return [{ ...unspent, subject: deal.name }]
}

function unnamedProblems(slot: Slot<Choice>): Finding[] {
  const { scope } = slot.member
  if (isNamedByRow(slot.place) || scope.inPlay) return []
  const message = `Entry ${slot.place.index + 1} of ${scope.name} has no name yet.`
  return [{ ...finding('advice', 'unnamed', slot, message), subject: scope.name }]
}

/** An entry that only picks a row, such as a piece of gear, goes by the name of that row. */
export function isNamedByRow(entry: RowInstance): boolean {
  const { members, rating } = entry.scope
  const isPicked = (choice: Choice): boolean =>
    !choice.default || storedAnswer(entry, choice) !== undefined
  return (
    !rating && members.some((each) => each.kind === 'choice' && picksRow(each) && isPicked(each))
  )
}
