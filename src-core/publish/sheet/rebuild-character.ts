import { applyEdit } from '../../character/apply-edit'
import { deriveSheet } from '../../character/derive-sheet'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import { renamedPath } from '../../character/follow-renames'
import { isWithin } from '../../character/paths'
import type { Sheet } from '../../character/sheet'
import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import { type LineField, everyField, isBlock } from './fields'
import { inferAnswers } from './infer-answers'
import { markOf } from './mark'
import { NAME_PATH, NOTES_PATH, type TypedField } from './model'
import { isNumber, withEntriesAlong, applyTypedField, withTypedAsNotes } from './typed-changes'

/** How long a chain of fields, each of which opens or moves the next, is followed. */
const ROUNDS = 6

/**
 * A character whose sheet has what these fields held when they were printed. Her notes say what
 * had to be guessed, and keep what could not be made to come out as printed.
 */
export function rebuildCharacter(rules: Rules, returned: TypedField[]): Character {
  const fields = returned.map((field) => ({ ...field, path: renamedPath(rules, field.path) }))
  const printedAt = (path: string): string =>
    fields.find((field) => field.path === path)?.printed ?? ''
  const start = { ...newCharacter(rules), name: printedAt(NAME_PATH), notes: printedAt(NOTES_PATH) }
  const wanted = fields
    .filter(({ path, printed }) => printed && isRulesPath(path))
    .map((field) => ({ ...field, printed: '', typed: field.printed }))
  const words = wanted.filter((field) => !isNumber(rules, field))

  // An answer that is the default is stored too, or it would change when the book's default does.
  const worded = words.reduce<Character>(
    (current, field) => applyTypedField(rules, current, field) ?? current,
    start,
  )
  const answered = withoutUnprintedEntries(rules, withValues(rules, worded, words), fields)
  // A blank sheet prints empty tracks and the least that a trait can start at, which nobody chose.
  if (!start.name && Object.keys(answered.answers).length === 0) return start

  const { character: guessed, inferred } = inferAnswers(
    rules,
    withValues(rules, answered, wanted),
    (sheet) => mismatchesOn(sheet, wanted).length + countProblems(sheet),
  )
  const character = withValues(rules, guessed, wanted)
  const mismatches = mismatchesOn(deriveSheet(rules, character), wanted)
  const guesses = { path: '', label: 'Guessed to fit the sheet', printed: '' }
  return withTypedAsNotes(character, [
    ...(inferred.length > 0 ? [{ ...guesses, typed: inferred.join('; ') }] : []),
    ...mismatches.map((field) => ({ ...field, label: `${field.label}, as printed` })),
  ])
}

/** Whether each field's path starts with a name that these rules have. */
export function fieldsMatchRules(rules: Rules, fields: TypedField[]): boolean {
  const known = new Set(rules.members.flatMap(({ folded, scope }) => [folded, scope.folded]))
  const paths = fields.map(({ path }) => renamedPath(rules, path)).filter(isRulesPath)
  return paths.length > 0 && paths.every((path) => known.has(foldName(path.split('.')[0] ?? '')))
}

function isRulesPath(path: string): boolean {
  return !['', NAME_PATH, NOTES_PATH].includes(path)
}

/** Sets only the values that the sheet does not show already, so that a default or a full track is not stored. */
function withValues(rules: Rules, start: Character, wanted: TypedField[]): Character {
  const isSpareLine = (character: Character, field: TypedField): boolean => {
    const entered = withEntriesAlong(rules, character, field.path)
    return entered !== character && mismatchesOn(deriveSheet(rules, entered), [field]).length === 0
  }
  let character = start
  for (let round = 0; round < ROUNDS; round++) {
    const before = character
    for (const field of mismatchesOn(deriveSheet(rules, before), wanted)) {
      if (isSpareLine(character, field)) continue
      character = applyTypedField(rules, character, field) ?? character
    }
    if (character === before) break
  }
  return character
}

/** Removes the entries that a list starts with, unless they were printed. */
function withoutUnprintedEntries(rules: Rules, start: Character, fields: TypedField[]): Character {
  const isPrinted = (owner: { path: string }): boolean =>
    fields.some(({ path }) => isWithin(path, owner.path))
  return everyField(deriveSheet(rules, start).sections)
    .flatMap(({ field }) => (field.kind === 'list' && isPrinted(field) ? field.entries : []))
    .filter((entry) => !isPrinted(entry))
    .reduce((current, { path }) => applyEdit(rules, current, { type: 'removeEntry', path }), start)
}

/** The fields whose value the sheet does not show. A field that it lacks counts as 0. */
function mismatchesOn(sheet: Sheet, wanted: TypedField[]): TypedField[] {
  const lines = everyField(sheet.sections).flatMap(({ field }): LineField[] => {
    if (field.kind === 'list') return field.entries.map(({ name }) => name)
    return isBlock(field) ? [] : [field]
  })
  const shown = new Map(lines.map((line) => [foldName(line.path), printedValue(line)]))
  return wanted.filter(({ path, typed }) => (shown.get(foldName(path)) ?? '0') !== typed)
}

/** What the line's field holds on a fillable sheet. */
function printedValue(line: LineField): string {
  const mark = markOf(line)
  if (mark.kind === 'pips') return String(mark.level ?? mark.filled)
  return (mark.kind === 'counter' ? mark.caption : mark.text).trim()
}

function countProblems({ problems }: Sheet): number {
  return problems.filter(({ severity }) => severity !== 'advice').length
}
