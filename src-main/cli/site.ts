import path from 'node:path'
import { editionToExport } from '@core/players-edition/players-edition'
import { UserError } from '@core/common/user-error'
import { readBook } from '../files/read-book'
import { exportSite } from '../site/export-site'
import { keptBackLines, warnOfErrors } from './book-errors'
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
  const edition = editionToExport(await readBook(bookLocation), { withGm })
  const job = { bookLocation, folder: path.resolve(output), withGm, withRules }
  const { frontPage, pages, kept } = await exportSite(job, edition)

  print([plain(`Wrote ${counted(pages, 'page')}. Open ${frontPage}`)], keptBackLines(edition))
  for (const name of kept)
    warn(`${name} is no longer part of the site, but was changed, so it stays.`)
  return warnOfErrors(edition.rules, bookLocation) ? EXIT.faulty : EXIT.fine
}
