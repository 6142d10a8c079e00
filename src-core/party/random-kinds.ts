import { applyEdit } from '../character/apply-edit'
import { answerField } from '../character/fields/leaf-fields'
import { generateCharacter } from '../character/generate/generate'
import type { Character } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import { type Slot, slotsOf } from '../character/paths'
import type { AnswerField, Option } from '../character/sheet'
import type { Choice, Rules } from '../rules/model'
import { isPlayState, isSecret } from '../rules/play-state'
import { Evaluation } from '../engine/evaluation'
import { applies } from '../engine/member-value'
import { formatValue } from '../rules/values/value'
import { UserError } from '../common/user-error'

const MOST_OPTIONS = 12
const MOST_CHOICES = 4
const DEFINING_ANSWERS = 2

/** The choices that say what a character is: her own, made at creation, and not optional. */
function definingChoices(evaluation: Evaluation): Slot<Choice>[] {
  return slotsOf(evaluation, 'choice')
    .filter(({ place, member }) => !place.parent && member.verb === 'choose')
    .filter(({ member }) => typeof member.input !== 'string')
    .filter(({ member }) => !isPlayState(member) && !isSecret(member))
    .filter(({ member }) => member.default?.expression.text.trim() !== 'none')
    .filter(({ place, member }) => applies(place, member) === true)
}

/** What she is, from the choices that everyone makes, and not those that another answer opens. */
export function definingAnswers({ rules, root }: Evaluation): string[] {
  return definingChoices(new Evaluation(rules, newCharacter(rules)))
    .map(({ member }) => formatValue(root.read(member)))
    .filter((text) => text !== '')
    .slice(0, DEFINING_ANSWERS)
}

/** The first few that have few options. The first one's options are the kinds of character. */
export function typeChoices(rules: Rules, start: Character): AnswerField[] {
  return definingChoices(new Evaluation(rules, start))
    .map(({ place, member }) => answerField(place, member))
    .filter(({ options }) => options.length > 1 && options.length <= MOST_OPTIONS)
    .slice(0, MOST_CHOICES)
}

/** A legal character with the answers of `start`, of that kind or else of any, named for what she is. */
export function randomCharacter(
  rules: Rules,
  start: Character,
  seed: number,
  kind?: Option,
): Character {
  const [first] = typeChoices(rules, start)
  const { answer, label = 'Stranger' } = kind ?? first?.options[seed % first.options.length] ?? {}
  const typed = first
    ? applyEdit(rules, start, { type: 'answer', path: first.path, answer })
    : start
  const { character, problems } = generateCharacter(rules, seed, typed)
  if (problems[0]) {
    throw new UserError(`The rules gave no legal character for “${label}”. ${problems[0].message}`)
  }
  return {
    ...character,
    name: definingAnswers(new Evaluation(rules, character)).join(' ') || label,
  }
}
