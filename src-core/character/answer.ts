import type { Choice, Rules } from '../rules/model'
import { answerFor, isSameAnswer, optionsOf, storedAnswer } from '../engine/answers'
import { Evaluation } from '../engine/evaluation'
import { applies } from '../engine/member-value'
import { Unknown } from '../rules/values/value'
import type { Answer, Character } from '../engine/character'
import { type Slot, slotAt, slotsOf, withItem } from './paths'
import { dealtBeside, isOnOffer, undealt } from './problems/answer-problems'

/** Answers a question. A question or a row that held the same answer trades with this one. */
export function setAnswer(
  rules: Rules,
  character: Character,
  path: string,
  answer: Answer | undefined,
): Character {
  const slot = slotAt(new Evaluation(rules, character), path, 'choice')
  if (!slot) return character
  const previous = storedAnswer(slot.place, slot.member)
  const next = withAnswer(character, slot, answer === '' ? undefined : answer)
  if (answer === undefined || typeof slot.member.input === 'string') return next
  if (slot.member.verb === 'deal')
    return withLastDealt(rules, swapDealtItem(next, slot, answer, previous), path)

  const clash = slotsOf(new Evaluation(rules, next), 'choice').find(
    ({ place, member }) =>
      place.pathOf(member) !== slot.place.pathOf(slot.member) &&
      applies(place, member) === true &&
      isSameAnswer(storedAnswer(place, member), answer) &&
      !isOnOffer(place, member, answer),
  )
  if (!clash) return next
  const takesPrevious = previous !== undefined && isOnOffer(clash.place, clash.member, previous)
  return withAnswer(next, clash, takesPrevious ? previous : undefined)
}

export function withAnswer(
  character: Character,
  { place, member }: Slot<Choice>,
  answer: Answer | undefined,
): Character {
  const record = member.verb === 'ruling' ? 'rulings' : 'answers'
  return { ...character, [record]: withItem(character[record], place.pathOf(member), answer) }
}

/** When every such item is already dealt, its last holder takes what this row had. */
function swapDealtItem(
  character: Character,
  slot: Slot<Choice>,
  answer: Answer,
  previous: Answer | undefined,
): Character {
  const { place, member } = slot
  const items = optionsOf(place, member)
  const supply =
    items instanceof Unknown ? [] : items.filter((item) => isSameAnswer(answerFor(item), answer))
  const holders = dealtBeside(slot).filter(
    (each) => each.row !== place && isSameAnswer(each.answer, answer),
  )
  const giver = holders.length >= supply.length ? holders.at(-1) : undefined
  return giver ? withAnswer(character, { place: giver.row, member }, previous) : character
}

/** One item left for one row leaves nothing to choose. */
function withLastDealt(rules: Rules, character: Character, path: string): Character {
  const slot = slotAt(new Evaluation(rules, character), path, 'choice')
  if (!slot) return character
  const [empty, ...otherEmpty] = dealtBeside(slot).filter(({ answer }) => answer === undefined)
  const [item, ...otherItems] = undealt(slot)
  if (!empty || item === undefined || otherEmpty.length + otherItems.length > 0) return character
  return withAnswer(character, { place: empty.row, member: slot.member }, answerFor(item))
}
