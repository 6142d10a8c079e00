import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'
import { checkBook } from '@core/checks/check-book'
import { formatDiagnostic } from '@core/common/diagnostic'
import { reviewSecrets } from '@core/players-edition/players-edition'
import { readBook } from '../files/read-book'
import { errorCount } from './book-errors'
import { locateBook } from './inputs'
import { counted, EXIT, plain, print, printJson, styled, type ExitCode } from './terminal'

export async function run(typed: string, { json }: { json?: boolean }): Promise<ExitCode> {
  const source = await readBook(await locateBook(typed))
  const rules = compileRules(compileBook(source))
  const { diagnostics: found, examples } = checkBook(rules, source.characters)
  const diagnostics = [...found, ...reviewSecrets(source, compileBook, rules).stops]
  const { passed, failed } = examples
  const errors = errorCount(diagnostics)
  const faulty = errors > 0 || failed > 0

  if (json) {
    printJson({ diagnostics, examples })
  } else {
    const counts = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`
    const tally =
      passed + failed ? `, ${passed} of ${counted(passed + failed, 'example')} passed` : ''
    print(
      diagnostics.map((found) => plain(formatDiagnostic(found))),
      [styled(faulty ? 'red' : 'green', `${rules.book.info.title}: ${counts}${tally}.`)],
    )
  }
  return faulty ? EXIT.faulty : EXIT.fine
}
