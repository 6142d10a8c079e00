import type { EditionRules } from '@core/players-edition/open-characters'
import { editionToExport } from '@core/players-edition/players-edition'
import { planPrint } from '@core/publish/sheet/plan-print'
import { BOOK_PAPERS, sheetPaperFor, type TypesetBook } from '@core/publish/book/model'
import { readBook } from '../files/read-book'
import { replaceFile } from '../files/write-safely'
import { typeset, type TypesetJob } from '../typeset/typesetter'
import { keptBackLines, warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { checkPdfOutput, paperNamed } from './pdf-options'
import { counted, EXIT, plain, print, warn, type ExitCode } from './terminal'

interface PdfOptions {
  output: string
  paper: string
  withRules?: boolean
  withGm?: boolean
  sheet: boolean
}

export async function run(typed: string, options: PdfOptions): Promise<ExitCode> {
  const { output, withRules } = options
  const paper = paperNamed(options.paper, BOOK_PAPERS)
  const location = await locateBook(typed)
  await checkPdfOutput(output, location)
  const edition = editionToExport(await readBook(location), options)
  const { source, rules } = edition

  const withSheet = options.sheet && rules.buildsCharacters
  const job = { location, source, rules, paper, withRules, withSheet }
  const { pdf, pages, warnings } = await (withSheet ? typesetWithSheet(job, edition) : typeset(job))
  await replaceFile(output, pdf)
  warnings.forEach(warn)
  print([plain(`Wrote ${output}: ${counted(pages, 'page')}.`)], keptBackLines(edition))
  return warnOfErrors(rules, location) ? EXIT.faulty : EXIT.fine
}

/** Electron prints the sheet while Typst sets the book. */
async function typesetWithSheet(job: TypesetJob, edition: EditionRules): Promise<TypesetBook> {
  const { withPrinter } = await import('../runtime/print-headless')
  const [sheet, book] = await withPrinter(async (print) => {
    const blank = await planPrint(edition, [], { paper: sheetPaperFor(job.paper) })
    return Promise.all([print(blank), typeset(job)])
  })
  const { bindSheet } = await import('../typeset/bind-sheet')
  return bindSheet(book, sheet)
}
