import { didYouMean, findNamed } from '../common/names'
import { attempt, refuse } from '../syntax/mistake'
import { type Rules, ratingsOf } from '../rules/model'
import type { QuickForm } from '../rules/play-model'
import { Evaluation } from '../engine/evaluation'
import type { Written } from '../syntax/ast'
import { UserError } from '../common/user-error'
import { ExampleRun } from './examples/example-run'
import { arrangeFields } from '../character/fields/arrange-fields'
import { FREE_FORM } from '../character/free-form'
import type { Character } from '../engine/character'
import { newCharacter } from '../engine/new-character'
import type { Field } from '../character/sheet'

/** A free-form character of one of the book's `quick` kinds, or of no kind. */
export function newQuickCharacter(rules: Rules, kind?: string): Character {
  const form = findNamed(rules.quickForms, kind ?? '')
  if (!form) return { ...newCharacter(rules), freeForm: FREE_FORM }
  return attempt(
    () => buildQuickForm({ ...rules, diagnostics: [] }, form),
    ({ file, line, message }) => {
      throw new UserError(`${file}:${line}: ${message}`)
    },
  )
}

/** The fields that the `show` lines of her `quick` block name. Anything else is asked when an action needs it. */
export function quickFields(rules: Rules, character: Character): Field[] {
  const form = findNamed(rules.quickForms, character.freeForm ?? '')
  const members = (form?.items ?? []).flatMap(({ target }) =>
    'kind' in target ? target : ratingsOf(rules, target.source),
  )
  return arrangeFields(new Evaluation(rules, character).root, { members, showsUndecided: true })
}

export function buildQuickForm(rules: Rules, { name, givens }: QuickForm): Character {
  const example = new ExampleRun(rules, [], { ...newCharacter(rules), freeForm: name })
  for (const line of givens) example.give(line)
  return example.place.evaluation.character
}

export function quickFormNamed(rules: Rules, { text, at }: Written): QuickForm {
  const form = findNamed(rules.quickForms, text)
  if (form) return form
  const remedy = didYouMean(text, rules.quickForms, "Put a character file's name in quotes.")
  return refuse('unknown-name', `There is no "quick ${text}". ${remedy}`, at)
}
