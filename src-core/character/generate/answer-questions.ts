import { oncePer } from '../../common/once'
import { membersOf } from '../../rules/member-index'
import type { Choice, Roll, Rules } from '../../rules/model'
import { answerFor, optionsOf, storedAnswer } from '../../engine/answers'
import { applies, rollOf } from '../../engine/member-value'
import { Unknown } from '../../rules/values/value'
import { withAnswer } from '../answer'
import type { Answer, Character } from '../../engine/character'
import { isPlayState } from '../../rules/play-state'
import { type Slot, slotsFor, withItem } from '../paths'
import { dealtBeside, isNamedByRow, isOnOffer, undealt } from '../problems/answer-problems'
import type { CharacterDraft } from './draft'
import { randomFace } from '../../dice/die'

/** The answer to a text question, which only the player can write. */
const UNWRITTEN = 'To be decided'
const LARGEST_GUESS = 10
const MOST_ROUNDS = 50

const questionsIn = oncePer((rules: Rules) =>
  membersOf(rules, 'choice', 'roll').filter(
    (member) => !isPlayState(member) && !(member.kind === 'choice' && member.verb === 'ruling'),
  ),
)

/** Answers, deals and rolls whatever is open and can be settled now. */
export function answerQuestions(draft: CharacterDraft): void {
  const questions = questionsIn(draft.rules)
  for (let round = 0; round < MOST_ROUNDS && !draft.isSpent(); round++) {
    const before = draft.character
    let character = before
    for (const { place, member } of slotsFor(draft.evaluation, questions)) {
      if (applies(place, member) !== true) continue
      const next =
        member.kind === 'roll'
          ? makeRoll(draft, character, { place, member })
          : answerChoice(draft, character, { place, member })
      const isChanged = next !== character
      character = next
      // Text cannot change what is on offer, so it needs no fresh look at the questions.
      if (isChanged && !(member.kind === 'choice' && member.input === 'text')) break
    }
    if (character === before) return
    draft.character = character
  }
}

/** A fresh random answer, or none to leave the question at its default. */
export function randomAnswer(
  { random }: CharacterDraft,
  { place, member }: Slot<Choice>,
): Answer | undefined {
  if (member.input === 'text') return member.namesEntry ? place.label : UNWRITTEN
  if (member.input === 'tick') return random.whole(0, 1) === 1
  if (member.input === 'number') return random.whole(1, LARGEST_GUESS)
  const options = optionsOf(place, member)
  const mayBeNone = member.default && place.evaluate(member.default) === null
  const option = random.pick(
    options instanceof Unknown ? [] : [...options, ...(mayBeNone ? [null] : [])],
  )
  return option === null || option === undefined ? undefined : answerFor(option)
}

function answerChoice(draft: CharacterDraft, character: Character, slot: Slot<Choice>): Character {
  const { place, member: choice } = slot
  const path = place.foldedPathOf(choice)
  const stored = storedAnswer(place, choice)
  const isOurs = draft.answered.has(path)
  const isStale = isOurs && stored !== undefined && !isOnOffer(place, choice, stored)
  if (stored !== undefined && !isStale) return character
  if (optionsOf(place, choice) instanceof Unknown) return character
  if (choice.verb === 'deal') return dealItems(draft, character, slot)

  const isTyped = choice.input === 'text' || choice.input === 'number'
  if (choice.default && !isStale && (isOurs || isTyped || draft.keepsDefaults)) return character
  if (choice.namesEntry && isNamedByRow(place)) return character
  draft.answered.add(path)
  const answer = randomAnswer(draft, slot)
  return answer === undefined && !isStale ? character : withAnswer(character, slot, answer)
}

function dealItems(
  { random, answered }: CharacterDraft,
  character: Character,
  slot: Slot<Choice>,
): Character {
  const items = undealt(slot)
  const rows = dealtBeside(slot).filter(({ answer }) => answer === undefined)
  let next = character
  for (let row = random.take(rows); row; row = random.take(rows)) {
    const item = random.take(items)
    if (item === undefined) break
    answered.add(row.row.foldedPathOf(slot.member))
    next = withAnswer(next, { place: row.row, member: slot.member }, answerFor(item))
  }
  return next
}

function makeRoll(
  { random }: CharacterDraft,
  character: Character,
  { place, member }: Slot<Roll>,
): Character {
  const { faces, dice, ready } = rollOf(place, member)
  if (!ready || faces.length >= dice.length) return character
  const all = dice.map(
    (die, index) => faces[index] ?? randomFace(die, (most) => random.whole(1, most)),
  )
  return { ...character, rolls: withItem(character.rolls, place.pathOf(member), all) }
}
