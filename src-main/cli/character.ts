import path from 'node:path'
import { deriveSheet } from '@core/character/derive-sheet'
import type { BudgetField, PlainValue, Problem, Sheet } from '@core/character/sheet'
import { showAmount } from '@core/rules/show-value'
import type { TypedField } from '@core/publish/sheet/model'
import type { Rules } from '@core/rules/model'
import { readRules } from '../files/read-rules'
import { warnOfErrors } from './book-errors'
import { type CharacterInput, loadCharacters } from './inputs'
import { aligned, EXIT, plain, print, printJson, styled, type ExitCode } from './terminal'

const COLOURS = { legal: 'green', incomplete: 'yellow', illegal: 'red', advice: 'dim' } as const
const WORST_FIRST = ['illegal', 'incomplete', 'legal'] as const

interface CheckedCharacter extends CharacterInput {
  sheet: Sheet
  bookTitle: string
}

export async function run(
  file: string,
  { book, json }: { book?: string; json?: boolean },
): Promise<ExitCode> {
  const inputs = await loadCharacters(file, book)
  const books = new Map<string, Rules>()
  const checked: CheckedCharacter[] = []
  for (const input of inputs) {
    const { bookLocation, character } = input
    const rules = books.get(bookLocation) ?? (await readRules(bookLocation))
    books.set(bookLocation, rules)
    checked.push({
      ...input,
      sheet: deriveSheet(rules, character),
      bookTitle: rules.book.info.title,
    })
  }
  const status = WORST_FIRST.find((worst) => checked.some(({ sheet }) => sheet.status === worst))

  if (json) {
    const characters = checked.map((each) => jsonOf(each, checked.length > 1))
    printJson(characters.length > 1 ? { status, characters } : characters[0])
  } else {
    print(...checked.flatMap(paragraphsOf))
  }
  const faulty = [...books].filter(([location, rules]) => warnOfErrors(rules, location))
  return faulty.length > 0 || status !== 'legal' ? EXIT.faulty : EXIT.fine
}

function jsonOf({ character, sheet, typed }: CheckedCharacter, isNamed: boolean): object {
  const { status, values, problems } = sheet
  const name = isNamed ? character.name : undefined
  return { name, status, values, problems: problems.map(reported), typed }
}

function paragraphsOf({ file, character, sheet, bookTitle, typed }: CheckedCharacter): string[][] {
  const { status, values, problems, budgets } = sheet
  const name = styled('bold', character.name.trim() || path.parse(file).name)
  const known = Object.entries(values).filter(([, value]) => valueText(value) !== '')
  return [
    [`${name} (${plain(bookTitle)}) is ${styled(COLOURS[status], status)}.`],
    titled('Typed into the PDF (open it in the app to accept these)', aligned(typedRows(typed))),
    titled('Problems', problems.map(problemLine)),
    titled('Budgets', aligned(budgets.map(budgetRow))),
    titled('Values', aligned(known.map(([key, value]) => [key, valueText(value)]))),
  ]
}

function reported({ code, subject, message, file, line, severity, waiver }: Problem): object {
  return { code, subject, message, file, line, severity, waiver }
}

function typedRows(fields: TypedField[] = []): string[][] {
  return fields.map(({ label, printed, typed }) => [
    label,
    `${printed || '(empty)'} → ${typed || '(empty)'}`,
  ])
}

function titled(title: string, lines: string[]): string[] {
  return lines.length ? [styled('bold', title), ...lines] : []
}

function problemLine({ file, line, severity, code, message, waiver }: Problem): string {
  const waived = waiver !== undefined
  const mark = waived ? styled('dim', 'waived') : styled(COLOURS[severity], severity)
  const note = waiver ? ` (GM: ${waiver})` : ''
  return `  ${plain(file)}:${line} ${mark} ${code}: ${plain(message + note)}`
}

function budgetRow(budget: BudgetField): string[] {
  const { fullLabel, spent, size, left, waitingFor, numberStyle } = budget
  const shown = (amount: number): string => showAmount(amount, numberStyle)
  if (size === undefined || left === undefined) {
    return [fullLabel, `${shown(spent)} spent`, waitingFor ? `waiting for ${waitingFor}` : '']
  }
  const balance = left > 0 ? `${shown(left)} left` : `${shown(-left)} over`
  return [fullLabel, `${shown(spent)} of ${shown(size)}`, left === 0 ? '' : balance]
}

function valueText(value: PlainValue): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ')
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return String(value ?? '')
}
