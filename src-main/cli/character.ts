import path from 'node:path'
import { deriveSheet } from '@core/character/derive-sheet'
import type { BudgetField, PlainValue, Problem } from '@core/character/sheet'
import { formatAmount } from '@core/rules/exact'
import type { TypedField } from '@core/print/model'
import { readBook } from '../files/read-book'
import { warnOfErrors } from './book-errors'
import { compileRecalled } from './last-book'
import { loadCharacter } from './inputs'
import { aligned, EXIT, plain, print, printJson, styled, type ExitCode } from './terminal'

const COLOURS = { legal: 'green', incomplete: 'yellow', illegal: 'red', advice: 'dim' } as const

export async function run(
  file: string,
  { book, json }: { book?: string; json?: boolean },
): Promise<ExitCode> {
  const { character, bookLocation, typed } = await loadCharacter(file, book)
  const compiled = await compileRecalled(await readBook(bookLocation))
  const { status, values, problems, budgets } = deriveSheet(compiled.rules, character)

  if (json) {
    printJson({ status, values, problems: problems.map(reported), typed })
  } else {
    const name = styled('bold', character.name.trim() || path.parse(file).name)
    const known = Object.entries(values).filter(([, value]) => valueText(value) !== '')
    print(
      [`${name} (${plain(compiled.rules.book.info.title)}) is ${styled(COLOURS[status], status)}.`],
      titled('Typed into the PDF (open it in the app to accept these)', aligned(typedRows(typed))),
      titled('Problems', problems.map(problemLine)),
      titled('Budgets', aligned(budgets.map(budgetRow))),
      titled('Values', aligned(known.map(([key, value]) => [key, valueText(value)]))),
    )
  }
  return warnOfErrors(compiled, bookLocation) || status !== 'legal' ? EXIT.faulty : EXIT.fine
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

function budgetRow({ fullLabel, spent, size, left, waitingFor }: BudgetField): string[] {
  if (size === undefined || left === undefined) {
    return [
      fullLabel,
      `${formatAmount(spent)} spent`,
      waitingFor ? `waiting for ${waitingFor}` : '',
    ]
  }
  const balance = left > 0 ? `${formatAmount(left)} left` : `${formatAmount(-left)} over`
  return [fullLabel, `${formatAmount(spent)} of ${formatAmount(size)}`, left === 0 ? '' : balance]
}

function valueText(value: PlainValue): string {
  if (Array.isArray(value)) return value.map(valueText).join(', ')
  if (typeof value === 'boolean') return value ? 'yes' : 'no'
  return String(value ?? '')
}
