import { applyEdit } from '../character/apply-edit'
import { answerField } from '../character/fields/leaf-fields'
import { generateCharacter } from '../character/generate/generate'
import type { Character } from '../character/model'
import { slotsOf } from '../character/paths'
import type { AnswerField, Option } from '../character/sheet'
import type { Rules } from '../rules/model'
import { isPlayState, isSecret } from '../rules/play-state'
import { Evaluation } from '../rules/run/evaluation'
import { applies } from '../rules/run/member-value'
import { UserError } from '../user-error'

const MOST_OPTIONS = 12
const MOST_CHOICES = 4

/** The first few choices that say what type a character is. The first one's options are the kinds. */
export function typeChoices(rules: Rules, start: Character): AnswerField[] {
  return slotsOf(new Evaluation(rules, start), 'choice')
    .filter(({ place, member }) => !place.parent && member.verb === 'choose')
    .filter(({ member }) => !isPlayState(member) && !isSecret(member))
    .filter(({ place, member }) => applies(place, member) === true)
    .map(({ place, member }) => answerField(place, member))
    .filter(({ options }) => options.length > 1 && options.length <= MOST_OPTIONS)
    .slice(0, MOST_CHOICES)
}

/** A legal character with the answers of `start`, of that kind or else of any. */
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
  return { ...character, name: label }
}
