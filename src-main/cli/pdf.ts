import { compileBook } from '@core/book/compile-book'
import { planPrint } from '@core/print/plan-print'
import { BOOK_PAPERS, sheetPaperFor } from '@core/typeset/model'
import type { TypesetBook } from '@core/typeset/model'
import { readBook } from '../files/read-book'
import { replaceFile } from '../files/write-safely'
import { typeset, type TypesetJob } from '../typeset/typesetter'
import { warnOfErrors } from './book-errors'
import { compiledFrom } from './compiled'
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
  const { output, withRules, withGm } = options
  const paper = paperNamed(options.paper, BOOK_PAPERS)
  const location = await locateBook(typed)
  await checkPdfOutput(output, location)
  const source = await readBook(location)
  const compiled = compiledFrom(compileBook(source))
  const { rules } = compiled

  const withSheet = options.sheet && rules.buildsCharacters
  const job = { location, source, rules, paper, withRules, withGm, withSheet }
  const { pdf, pages, warnings } = await (withSheet ? typesetWithSheet(job) : typeset(job))
  await replaceFile(output, pdf)
  warnings.forEach(warn)
  print([plain(`Wrote ${output}: ${counted(pages, 'page')}.`)])
  return warnOfErrors(compiled, location) ? EXIT.faulty : EXIT.fine
}

/** Electron prints the sheet while Typst sets the book. */
async function typesetWithSheet(job: TypesetJob): Promise<TypesetBook> {
  const { withPrinter } = await import('../runtime/print-headless')
  const [sheet, book] = await withPrinter(async (print) => {
    const blank = await planPrint(job.rules, [], { paper: sheetPaperFor(job.paper) })
    return Promise.all([print(blank), typeset(job)])
  })
  const { bindSheet } = await import('../typeset/bind-sheet')
  const warnings = [...new Set([...book.warnings, ...sheet.warnings])]
  return bindSheet({ ...book, warnings }, sheet.pdf)
}
