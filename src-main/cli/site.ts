import path from 'node:path'
import { compileBook } from '@core/book/compile-book'
import { UserError } from '@core/user-error'
import { readBook } from '../files/read-book'
import { exportSite } from '../site/export-site'
import { warnOfErrors } from './book-errors'
import { compiledFrom } from './compiled'
import { locateBook } from './inputs'
import { counted, EXIT, plain, print, warn, type ExitCode } from './terminal'

export async function run(
  typed: string,
  {
    output,
    withGm = false,
    withRules = false,
  }: { output: string; withGm?: boolean; withRules?: boolean },
): Promise<ExitCode> {
  if (!output.trim()) throw new UserError('The folder after -o is blank. Name one for the site.')
  const bookLocation = await locateBook(typed)
  const source = await readBook(bookLocation)
  const compiled = compiledFrom(compileBook(source))
  const job = { bookLocation, folder: path.resolve(output), withGm, withRules }
  const { frontPage, pages, kept } = await exportSite(job, source, compiled.rules)

  print([plain(`Wrote ${counted(pages, 'page')}. Open ${frontPage}`)])
  for (const name of kept)
    warn(`${name} is no longer part of the site, but was changed, so it stays.`)
  return warnOfErrors(compiled, bookLocation) ? EXIT.faulty : EXIT.fine
}
