import type { BookInfo } from '@core/book/model'
import { deriveSheet } from '@core/character/derive-sheet'
import type { Character } from '@core/character/model'
import type { Sheet, SheetSection } from '@core/character/sheet'
import { foldName } from '@core/names'
import type { Rules } from '@core/rules/model'
import { blankSections, sectionsWithRoom } from './blank-sheet'
import { everyField, isBlock } from './fields'

const STAMPS = { legal: undefined, incomplete: 'Incomplete', illegal: 'Illegal' }

interface Remark {
  subject: string
  text: string
}

/** Everything that goes on the paper. */
export interface Printout {
  book: BookInfo
  name: string
  stamp?: string
  sections: SheetSection[]
  /** What a GM should know before she accepts the sheet. None is empty. */
  appendices: { title: string; remarks: Remark[] }[]
  notes: string
}

export function blankPrintout(rules: Rules): Printout {
  const sections = blankSections(rules)
  return { book: rules.book.info, name: '', sections, appendices: [], notes: '' }
}

export function printoutOf(rules: Rules, character: Character): Printout {
  const sheet = deriveSheet(rules, character)
  const appendices = [
    { title: 'Problems', remarks: problems(sheet) },
    { title: 'Allowed by the GM', remarks: [...waivers(sheet), ...overrides(sheet, character)] },
    { title: 'Rulings', remarks: changedRulings(rules, character, sheet) },
  ]
  return {
    book: rules.book.info,
    name: character.name.trim(),
    stamp: STAMPS[sheet.status],
    sections: sectionsWithRoom(rules, character, sheet),
    appendices: appendices.filter(({ remarks }) => remarks.length > 0),
    notes: character.notes.trim(),
  }
}

function problems(sheet: Sheet): Remark[] {
  return (['illegal', 'incomplete'] as const).flatMap((severity) =>
    sheet.problems
      .filter((problem) => problem.severity === severity && problem.waiver === undefined)
      .map(({ message }) => ({ subject: STAMPS[severity], text: message })),
  )
}

function waivers(sheet: Sheet): Remark[] {
  return sheet.problems.flatMap(({ message, waiver }) =>
    waiver === undefined ? [] : { subject: 'Waived', text: withNote(message, waiver) },
  )
}

/** Also those of budgets and other values that have no place on the sheet. */
function overrides(sheet: Sheet, character: Character): Remark[] {
  const labels = new Map<string, string>()
  const fields = everyField([...sheet.sections, ...sheet.steps])
  for (const { field, fullLabel } of fields) {
    if (!isBlock(field)) labels.set(foldName(field.path), fullLabel)
  }
  for (const { path, fullLabel } of sheet.budgets) labels.set(foldName(path), fullLabel)
  return Object.entries(character.overrides).map(([path, { value, note }]) => ({
    subject: '* Overridden',
    text: withNote(`${labels.get(foldName(path)) ?? path} is set to ${value}.`, note),
  }))
}

function changedRulings(rules: Rules, character: Character, sheet: Sheet): Remark[] {
  if (!sheet.rulings.some((ruling) => ruling.answered)) return []
  const defaults = deriveSheet(rules, { ...character, rulings: {} }).rulings
  return sheet.rulings.flatMap(({ path, label, text }) => {
    const usual = defaults.find((ruling) => ruling.path === path)?.text
    if (text === usual) return []
    const instead = usual ? ` (the book’s default is ${usual})` : ''
    return { subject: 'Changed', text: `${label}: ${text}${instead}` }
  })
}

function withNote(text: string, note: string): string {
  return note.trim() ? `${text} “${note.trim()}”` : text
}
