import { paperSchema } from '@core/publish/sheet/print-options'
import type { PageJob } from '@core/host/sheet-page'
import { editionToExport } from '@core/players-edition/players-edition'
import type { MadePdf, PrintPlan } from '@core/publish/sheet/model'
import { planPrint } from '@core/publish/sheet/plan-print'
import { readBook } from '../files/read-book'
import { readScreenOf } from '../files/screen-owners'
import { replaceFile } from '../files/write-safely'
import { keptBackLines, warnOfErrors } from './book-errors'
import { checkPdfOutput, paperNamed } from './pdf-options'
import { readSubject } from './print-subject'
import { EXIT, plain, print, warn, type ExitCode } from './terminal'

type Flag = 'blank' | 'fillable' | 'inkSaving' | 'withRules' | 'withGm' | 'worksheet' | 'screen'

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

  const edition = editionToExport(source, { withGm: options.withGm || options.screen })
  const screen = options.screen ? await readScreenOf(bookLocation, source) : undefined
  const plan = await planPrint(edition, characters, { ...options, paper, screen })
  const { pdf, warnings } = await printPdf(plan)
  await replaceFile(output, pdf)
  warnings.forEach(warn)
  const remarks = remarksOn(plan, characters.length)
  print([plain([`Wrote ${output}.`, ...remarks].join(' '))], keptBackLines(edition))
  return warnOfErrors(edition.rules, bookLocation) || remarks.length > 0 ? EXIT.faulty : EXIT.fine
}

function remarksOn({ parts }: PrintPlan, count: number): string[] {
  return parts.flatMap((part) => {
    if (!('sections' in part) || !part.stamp) return []
    const who = count > 1 ? part.name || 'An unnamed character' : 'The character'
    return `${who} is ${part.stamp.toLowerCase()}, and the sheet says so.`
  })
}
