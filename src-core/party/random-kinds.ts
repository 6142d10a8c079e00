import { applyEdit } from '../character/apply-edit'
import { answerField } from '../character/fields/leaf-fields'
import { generateCharacter } from '../character/generate/generate'
import type { Character } from '../character/model'
import { newCharacter } from '../character/new-character'
import { slotsOf } from '../character/paths'
import type { AnswerField } from '../character/sheet'
import type { Rules } from '../rules/model'
import { isPlayState, isSecret } from '../rules/play-state'
import { Evaluation } from '../rules/run/evaluation'
import { applies } from '../rules/run/member-value'
import { UserError } from '../user-error'
import type { Rulings } from './model'

const MOST_OPTIONS = 12

/** A type of character that can be made at random. */
export interface RandomKind {
  label: string
  start: Character
}

/** Anyone; each answer to the book's first choice; and each answer to a choice that this opens. */
export function randomKinds(rules: Rules, rulings: Rulings): RandomKind[] {
  const anyone = { label: 'Anyone', start: { ...newCharacter(rules), rulings } }
  const asked = choicesOf(rules, anyone.start)
  const answering = ({ start }: RandomKind, field?: AnswerField): RandomKind[] =>
    (field?.options ?? []).map(({ answer, label }) => ({
      label,
      start: {
        ...applyEdit(rules, start, { type: 'answer', path: field?.path ?? '', answer }),
        name: label,
      },
    }))
  const kinds = answering(anyone, asked[0]).flatMap((kind) => {
    const opened = choicesOf(rules, kind.start).find(
      ({ path }) => !asked.some((field) => field.path === path),
    )
    const finer = answering(kind, opened)
    return [kind, ...finer.map((each) => ({ ...each, label: `${kind.label}: ${each.label}` }))]
  })
  return [anyone, ...kinds]
}

export function randomCharacter(
  rules: Rules,
  { label, start }: RandomKind,
  seed: number,
): Character {
  const { character, problems } = generateCharacter(rules, seed, start)
  if (problems[0]) {
    throw new UserError(`The rules gave no legal character for “${label}”. ${problems[0].message}`)
  }
  return { ...character, name: character.name || 'Stranger' }
}

function choicesOf(rules: Rules, character: Character): AnswerField[] {
  return slotsOf(new Evaluation(rules, character), 'choice')
    .filter(({ place, member }) => !place.parent && member.verb === 'choose')
    .filter(
      ({ place, member }) =>
        !isPlayState(member) && !isSecret(member) && applies(place, member) === true,
    )
    .map(({ place, member }) => answerField(place, member))
    .filter(({ options }) => options.length > 1 && options.length <= MOST_OPTIONS)
}
