import type { BookInfo } from '../../book/model'
import { groupBy } from '../../common/group-by'
import { deriveSheet } from '../../character/derive-sheet'
import type { Character } from '../../engine/character'
import type { Sheet, SheetSection } from '../../character/sheet'
import { foldName } from '../../common/names'
import type { Rules } from '../../rules/model'
import { blankSections, sectionsWithRoom } from './blank-sheet'
import { everyField, isBlock, mapLines } from './fields'

const STAMPS = { legal: undefined, incomplete: 'Incomplete', illegal: 'Illegal' }

const LONGEST_FOOTER_LIST = 60

interface Appendix {
  title: string
  /** Set for a ledger, whose remarks are short. */
  totals?: string
  remarks: Remark[]
}

interface Remark {
  subject: string
  text: string
}

/** Everything that goes on the paper. */
export interface Printout {
  book: BookInfo
  name: string
  /** For a free-form character, what kind of creature or person it is. */
  kind?: string
  portrait?: string
  stamp?: string
  footer: string[]
  sections: SheetSection[]
  /** What a GM should know before she accepts the sheet. None is empty. */
  appendices: Appendix[]
  notes: string
}

export function blankPrintout(rules: Rules): Printout {
  const sections = blankSections(rules)
  const book = rules.book.info
  return { book, name: '', footer: bookLine(book), sections, appendices: [], notes: '' }
}

export function bookLine({ title, version }: BookInfo): string[] {
  return version ? [title, `version ${version}`] : [title]
}

export function printoutOf(rules: Rules, character: Character): Printout {
  const sheet = deriveSheet(rules, character)
  const rulings = changedRulings(rules, character, sheet)
  const sections = sectionsWithRoom(rules, character, sheet)
  const appendices = [
    ...ledgers(sheet),
    { title: 'Problems', remarks: problems(sheet) },
    { title: 'Allowed by the GM', remarks: [...waivers(sheet), ...overrides(sheet, character)] },
    {
      title: 'Rulings',
      remarks: rulings.map(({ said, usual }) => ({ subject: 'Changed', text: said + usual })),
    },
  ]
  return {
    book: rules.book.info,
    name: character.name.trim(),
    stamp: STAMPS[sheet.status],
    kind: character.freeForm,
    portrait: character.portrait,
    footer: [
      character.name.trim(),
      ...bookLine(rules.book.info),
      listed(
        'Rulings',
        rulings.map(({ said }) => said),
      ) || (sheet.rulings.length > 0 ? 'default rulings' : ''),
      listed(
        'Waived',
        sheet.problems.filter(({ waiver }) => waiver !== undefined).map(({ subject }) => subject),
      ),
    ],
    sections: character.freeForm === undefined ? sections : sections.map(uncapped),
    appendices: appendices.filter(({ remarks }) => remarks.length > 0),
    notes: character.notes.trim(),
  }
}

/** A list that is too long for the footer is only counted, since the appendices print it in full. */
function listed(heading: string, items: string[]): string {
  if (items.length === 0) return ''
  const whole = `${heading}: ${items.join('; ')}`
  return whole.length <= LONGEST_FOOTER_LIST
    ? whole
    : `${heading}: ${items.length}, listed at the end`
}

/** No rating of a free-form character is too high. */
function uncapped(section: SheetSection): SheetSection {
  const fields = mapLines(section.fields, (field) =>
    field.kind === 'trait' && field.cap !== undefined
      ? { ...field, cap: Math.max(field.cap, field.rating) }
      : field,
  )
  return { ...section, fields }
}

function ledgers({ ledger }: Sheet): Appendix[] {
  const figure = (points: number): string => String(Number(points.toFixed(2))).replace('-', '−')
  return [...groupBy(ledger, ({ budget }) => budget)].map(([title, lines]) => {
    const sum = (sign: number): number =>
      lines.reduce((total, { points }) => total + Math.max(0, sign * points), 0)
    const [earned, spent] = [sum(1), sum(-1)]
    return {
      title,
      totals: `Earned ${figure(earned)} · Spent ${figure(spent)} · Left ${figure(earned - spent)}`,
      remarks: lines.map(({ points, label }) => ({
        subject: (points > 0 ? '+' : '') + figure(points),
        text: label || 'Awarded',
      })),
    }
  })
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

/** Includes overrides of budgets and other values that have no place on the sheet. */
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

function changedRulings(
  rules: Rules,
  character: Character,
  sheet: Sheet,
): { said: string; usual: string }[] {
  if (!sheet.rulings.some((ruling) => ruling.answered)) return []
  const defaults = deriveSheet(rules, { ...character, rulings: {} }).rulings
  return sheet.rulings.flatMap(({ path, label, text }) => {
    const usual = defaults.find((ruling) => ruling.path === path)?.text
    if (text === usual) return []
    return { said: `${label}: ${text}`, usual: usual ? ` (the book’s default is ${usual})` : '' }
  })
}

function withNote(text: string, note: string): string {
  return note.trim() ? `${text} “${note.trim()}”` : text
}
