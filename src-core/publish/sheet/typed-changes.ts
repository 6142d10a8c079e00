import { applyEdit } from '../../character/apply-edit'
import type { Edit } from '../../character/edit'
import { answerField, traitField } from '../../character/fields/leaf-fields'
import type { Character } from '../../engine/character'
import { type Slot, isWithin, slotAt, slotsOf } from '../../character/paths'
import { foldName } from '../../common/names'
import { scopeOffered } from '../../rules/formula'
import type { Choice, Rules } from '../../rules/model'
import { Evaluation } from '../../engine/evaluation'
import { applies } from '../../engine/member-value'
import { literalIn } from '../../rules/tables/cell-value'
import { NAME_PATH, NOTES_PATH, type TypedField } from './model'
import { showValue } from '../../rules/show-value'
import { numberStyleOf } from '../../rules/tables/number-style'
import { isMoney } from '../../rules/money'
import { followRenames, renamedPath } from '../../character/follow-renames'
import { readTypedNumber } from '../../character/typed-numbers'
import type { Option } from '../../character/sheet'

/** Separates the fields that can be applied, in an order that works, from those that cannot. */
export function splitTypedFields(
  rules: Rules,
  character: Character,
  fields: TypedField[],
): { changes: TypedField[]; unplaced: TypedField[] } {
  const changes: TypedField[] = []
  // Choices go first, since where a rating starts may depend on them.
  let unplaced = fields.toSorted((a, b) => Number(isNumber(rules, a)) - Number(isNumber(rules, b)))
  let trial = character
  for (let before = -1; changes.length > before;) {
    before = changes.length
    unplaced = unplaced.filter((field) => {
      const changed = applyTypedField(rules, trial, field)
      if (changed) changes.push(field)
      trial = changed ?? trial
      return !changed
    })
  }
  return { changes, unplaced }
}

/** The character with what was typed, or nothing if her rules have no place for it as she stands. */
export function applyTypedField(
  rules: Rules,
  stored: Character,
  { path: printedPath, printed, typed }: TypedField,
): Character | undefined {
  const path = renamedPath(rules, printedPath)
  if (path === NAME_PATH) return { ...stored, name: typed }
  if (path === NOTES_PATH) {
    // Her notes may have grown since they were printed, even by this very change.
    const isThere = printed !== '' && stored.notes.includes(printed)
    if (isThere && typed.includes(printed) && stored.notes.includes(typed)) return stored
    if (!isThere) return withLines(stored, [typed])
    return { ...stored, notes: stored.notes.replace(printed, () => typed) }
  }
  const character = withEntriesAlong(rules, followRenames(rules, stored), path)
  const slot = slotAt(new Evaluation(rules, character), path, 'choice', 'trait', 'track')
  if (!slot || applies(slot.place, slot.member) !== true) return undefined
  const { place, member } = slot
  const number = numberTyped(rules, typed)
  if (member.kind === 'choice') {
    const edit = answerEdit({ place, member }, path, typed)
    return edit && applyEdit(rules, character, edit)
  }
  const takesFractions = member.kind === 'track' && isMoney(rules, member)
  if (number === undefined || !(takesFractions || Number.isInteger(number))) return undefined
  if (member.kind === 'track') {
    return applyEdit(rules, character, { type: 'track', path, current: number })
  }
  const rated = applyEdit(rules, character, { type: 'rate', path, rating: number })
  const after = slotAt(new Evaluation(rules, rated), path, 'trait')
  return after && traitField(after.place, after.member).rating === number ? rated : undefined
}

export function withTypedAsNotes(character: Character, fields: TypedField[]): Character {
  const lines = fields.map(({ label, typed }) => `${label}: ${typed || '(cleared)'}`)
  return withLines(character, lines)
}

/** Applies each field that the rules have a place for, and adds the others to the notes. */
export function applyTypedFields(
  rules: Rules,
  character: Character,
  fields: TypedField[],
): Character {
  const { changes, unplaced } = splitTypedFields(rules, character, fields)
  const changed = changes.reduce(
    (current, field) => applyTypedField(rules, current, field) ?? current,
    character,
  )
  return withTypedAsNotes(changed, unplaced)
}

/** Lines that the notes have already are left out, so that a PDF can be brought back twice. */
function withLines(character: Character, lines: string[]): Character {
  const added = lines.filter((line) => !`\n${character.notes}\n`.includes(`\n${line}\n`))
  if (added.length === 0) return character
  return { ...character, notes: [character.notes.trimEnd(), ...added].filter(Boolean).join('\n') }
}

export function isNumber(rules: Rules, { typed }: TypedField): boolean {
  return numberTyped(rules, typed) !== undefined
}

/** As a box in the app reads it, or as a sheet prints it: `1,000`, or a row of dots. */
function numberTyped(rules: Rules, typed: string): number | undefined {
  const style = numberStyleOf(rules.book)
  const number = readTypedNumber('', typed, style)
  if (typeof number === 'number') return number
  const literal = literalIn(typed, { style: style === 'comma' ? style : 'point' })
  if (typeof literal !== 'number') return undefined
  return showValue(rules, literal) === typed.trim() || !/\d/.test(typed) ? literal : undefined
}

function answerEdit(
  { place, member }: Slot<Choice>,
  path: string,
  typed: string,
): Edit | undefined {
  const { input, options } = answerField(place, member)
  if (typed === '') return { type: 'answer', path }
  const { rules } = place.evaluation
  // The PDF may offer a row under the name that it had then.
  const table = scopeOffered(member)
  const renamed = table && renamedPath(rules, `${table.name}.${typed}`).slice(table.name.length + 1)
  const optionNamed = (name = ''): Option | undefined =>
    options.find(({ label }) => foldName(label) === foldName(name))
  const answer = {
    text: typed,
    tick: typed === '1',
    number: numberTyped(rules, typed),
    choice: (optionNamed(typed) ?? optionNamed(renamed))?.answer,
  }[input]
  return answer === undefined ? undefined : { type: 'answer', path, answer }
}

/** A list's spare line is printed with the path of an entry that does not exist yet. */
export function withEntriesAlong(rules: Rules, character: Character, path: string): Character {
  for (const { place, member } of slotsOf(new Evaluation(rules, character), 'list')) {
    const list = place.pathOf(member)
    const id = path.split('.')[list.split('.').length]
    if (!id || !isWithin(path, list) || applies(place, member) !== true) continue
    if (place.rowsOf(member.entries).some(({ key }) => foldName(key) === foldName(id))) continue
    return withEntriesAlong(
      rules,
      applyEdit(rules, character, { type: 'addEntry', path: list, id }),
      path,
    )
  }
  return character
}
