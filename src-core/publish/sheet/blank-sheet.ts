/**
 * Caps, tracks and whole fields may depend on choices that are not made yet. To learn how much room
 * they need, we make several sample characters, and take the most that any of them needs.
 */
import { applyEdit } from '../../character/apply-edit'
import { deriveSheet } from '../../character/derive-sheet'
import type { Edit } from '../../character/edit'
import { groupBy } from '../../common/group-by'
import type { Character } from '../../engine/character'
import { newCharacter } from '../../engine/new-character'
import type { Field, Sheet, SheetSection } from '../../character/sheet'
import type { Rules } from '../../rules/model'
import { type LineField, everyField, mapLines } from './fields'
import { drawsBoxes, markOf } from './mark'

const SAMPLES = 8
/** How long a chain of choices, each opened by the one before, is followed. */
const CHOICE_ROUNDS = 4

/** A sheet for any new character: every line is free, with room for the highest ratings. */
export function blankSections(rules: Rules): SheetSection[] {
  const character = withAnEntryInEachList(rules, newCharacter(rules))
  const fresh = deriveSheet(rules, character)
  const samples = sampleSheets(rules, character)
  const fullest = samples.reduce((best, one) =>
    fieldsIn(one).length > fieldsIn(best).length ? one : best,
  )
  const variants = byPath([fresh, ...samples])
  const sections = mapSections(fullest, (field) => {
    const own = variants.get(field.path) ?? []
    const isConstant =
      field.kind === 'value' &&
      own.length === SAMPLES + 1 &&
      own.every((one) => one.kind === 'value' && one.text === field.text)
    return isConstant ? field : blanked(field, own)
  })
  return sections.map((section) => ({
    ...section,
    fields: section.fields.map(withNumberedEntries),
  }))
}

/** An entry is called after its answers, which on a blank sheet were only a specimen's. */
function withNumberedEntries(field: Field): Field {
  if (field.kind !== 'list') return field
  const entries = field.entries.map((entry, index) => ({
    ...entry,
    label: `${field.label} ${index + 1}`,
    fields: entry.fields.map(withNumberedEntries),
  }))
  return { ...field, entries }
}

/** The sheet's sections, with dots and lines even in empty lists and fields that wait for a choice. */
export function sectionsWithRoom(rules: Rules, character: Character, sheet: Sheet): SheetSection[] {
  const sections = withRoomToAnswer(rules, character, sheet)
  if (!sections.some(({ fields }) => fields.some(isEmptyList))) return sections
  const entered = byPath([deriveSheet(rules, withAnEntryInEachList(rules, character))])
  const withBlankEntry = (list: Field): Field[] =>
    mapLines(entered.get(list.path) ?? [list], (field) => blanked(field, [field]))
  return sections.map((section) => ({
    ...section,
    fields: section.fields.flatMap((field) => (isEmptyList(field) ? withBlankEntry(field) : field)),
  }))
}

function withRoomToAnswer(rules: Rules, character: Character, sheet: Sheet): SheetSection[] {
  const isFreeForm = character.freeForm !== undefined
  // A trait whose cap alone depends on a choice is not marked as waiting.
  const waits = (field: Field): boolean =>
    ('waitingFor' in field && field.waitingFor !== undefined) ||
    (field.kind === 'trait' && field.cap === undefined && (isFreeForm || sheet.status !== 'legal'))
  if (!fieldsIn(sheet).some(waits)) return sheet.sections
  const samples = byPath(sampleSheets(rules, { ...character, freeForm: undefined }))
  return mapSections(sheet, (field) => {
    if (!waits(field)) return field
    const variants = samples.get(field.path) ?? []
    if (field.kind === 'trait') return { ...field, cap: field.cap ?? mostRoom(variants) }
    if (field.kind === 'value') return { ...field, text: roomForValue(variants) }
    return field.kind === 'track' ? blanked(field, variants) : field
  })
}

function blanked<Line extends LineField>(field: Line, variants: Field[]): Line {
  const open = { ...field, waitingFor: 'the player', override: undefined }
  switch (field.kind) {
    case 'trait': {
      const starts = variants.map((one) => (one.kind === 'trait' ? one.start : 0))
      return { ...open, rating: Math.min(...starts), cap: mostRoom(variants) }
    }
    case 'track': {
      const maximum = mostRoom(variants)
      const fixed = variants.every((one) => one.kind === 'track' && one.maximum === maximum)
      return { ...open, maximum: fixed || drawsBoxes(maximum) ? maximum : undefined }
    }
    case 'roll':
    case 'value':
      return { ...open, text: roomForValue(variants) }
    case 'answer':
    case 'budget':
      return { ...open, text: '', answer: undefined }
  }
}

/** Nothing, which prints as a short line for a number, or a space, which prints as a long one. */
function roomForValue(variants: Field[]): string {
  return variants.some(
    (one) => (one.kind === 'value' || one.kind === 'roll') && markOf(one).kind === 'text',
  )
    ? ' '
    : ''
}

function mostRoom(variants: Field[]): number | undefined {
  const limits = variants.flatMap((one) => {
    if (one.kind === 'trait') return one.cap ?? []
    return one.kind === 'track' ? (one.maximum ?? []) : []
  })
  return limits.length > 0 ? Math.max(...limits) : undefined
}

function sampleSheets(rules: Rules, base: Character): Sheet[] {
  return Array.from({ length: SAMPLES }, (_, variant) => {
    let character = base
    let sheet = deriveSheet(rules, character)
    for (let round = 0; round < CHOICE_ROUNDS; round++) {
      // Rolls made during creation are not on the sheet, but fields that depend on them are.
      const rolls = everyField(sheet.steps).flatMap(({ field }) =>
        field.kind === 'roll' ? field : [],
      )
      const edits = [...fieldsIn(sheet), ...rolls].flatMap((field) => answerTo(field, variant))
      if (edits.length === 0) break
      character = edits.reduce((edited, edit) => applyEdit(rules, edited, edit), character)
      sheet = deriveSheet(rules, character)
    }
    const atCap = fieldsIn(sheet).flatMap((field) =>
      field.kind === 'trait' && field.cap !== undefined
        ? [[field.path, { value: field.cap, note: '' }] as const]
        : [],
    )
    return deriveSheet(rules, { ...character, overrides: Object.fromEntries(atCap) })
  })
}

function answerTo(field: Field, variant: number): Edit[] {
  const { path } = field
  if (field.kind === 'roll' && field.faces.length === 0) {
    const faces = field.dice.map((die) =>
      variant % 2 ? (die.faces?.at(-1) ?? die.sides) : (die.faces?.[0] ?? 1),
    )
    return [{ type: 'roll', path, faces }]
  }
  if (field.kind !== 'answer' || field.answered || field.input === 'text') return []
  // A choice of two switches once, halfway, so that each answer meets the other choices' options.
  const half = Math.floor((2 * variant) / SAMPLES)
  const { options } = field
  const answer = {
    choice: options[(options.length > 2 ? variant : half) % options.length]?.answer,
    tick: half === 1,
    number: variant,
  }[field.input]
  return answer === undefined ? [] : [{ type: 'answer', path, answer }]
}

/** An entry shows what its list's columns hold, such as how many dots. */
export function withAnEntryInEachList(rules: Rules, character: Character): Character {
  return fieldsIn(deriveSheet(rules, character))
    .filter(isEmptyList)
    .reduce((edited, { path }) => applyEdit(rules, edited, { type: 'addEntry', path }), character)
}

function isEmptyList(field: Field): boolean {
  return field.kind === 'list' && field.canAdd && field.entries.length === 0
}

function fieldsIn(sheet: Sheet): Field[] {
  return everyField(sheet.sections).map(({ field }) => field)
}

function byPath(sheets: Sheet[]): Map<string, Field[]> {
  return groupBy(sheets.flatMap(fieldsIn), ({ path }) => path)
}

function mapSections(sheet: Sheet, change: Parameters<typeof mapLines>[1]): SheetSection[] {
  return sheet.sections.map((section) => ({ ...section, fields: mapLines(section.fields, change) }))
}
