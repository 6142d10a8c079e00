import { paperSchema } from '@core/host/contract'
import type { PageJob } from '@core/host/sheet-page'
import type { MadePdf, PrintPlan } from '@core/print/model'
import { planPrint } from '@core/print/plan-print'
import { readBook } from '../files/read-book'
import { ScreenFiles } from '../files/screen-files'
import { screensFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { warnOfErrors } from './book-errors'
import { compileRecalled } from './last-book'
import { checkPdfOutput, paperNamed } from './pdf-options'
import { readSubject } from './print-subject'
import { EXIT, plain, print, warn, type ExitCode } from './terminal'

type Flag = 'blank' | 'fillable' | 'inkSaving' | 'withRules' | 'worksheet' | 'screen'

export interface SheetOptions extends Partial<Record<Flag, boolean>> {
  output: string
  book?: string
  paper: string
}

export async function writeSheet(
  files: string[],
  options: SheetOptions,
  printPdf: (job: PageJob) => Promise<MadePdf>,
): Promise<ExitCode> {
  const { output, book } = options
  const paper = paperNamed(options.paper, paperSchema.options)
  const bookAlone = Boolean(options.blank || options.worksheet || options.screen)
  const { bookLocation, characters } = await readSubject(files, book, bookAlone)
  const source = await readBook(bookLocation)
  await checkPdfOutput(output, ...files)

  const compiled = await compileRecalled(source)
  const { rules } = compiled
  const screen = options.screen
    ? await new ScreenFiles(screensFolder()).read(rules.book.info.id)
    : undefined
  const plan = await planPrint(rules, characters, { ...options, paper, screen })
  const { pdf, warnings } = await printPdf(plan)
  await replaceFile(output, pdf)
  warnings.forEach(warn)
  const remarks = remarksOn(plan, characters.length)
  print([plain([`Wrote ${output}.`, ...remarks].join(' '))])
  return warnOfErrors(compiled, bookLocation) || remarks.length > 0 ? EXIT.faulty : EXIT.fine
}

function remarksOn({ parts }: PrintPlan, count: number): string[] {
  return parts.flatMap((part) => {
    if (!('sections' in part) || !part.stamp) return []
    const who = count > 1 ? part.name || 'An unnamed character' : 'The character'
    return `${who} is ${part.stamp.toLowerCase()}, and the sheet says so.`
  })
}
