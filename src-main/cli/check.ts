import { runExamples } from '@core/character/examples'
import { formatDiagnostic, type Diagnostic } from '@core/diagnostic'
import { readBook } from '../files/read-book'
import { compile, errorCount } from './compiled'
import { locateBook } from './inputs'
import { counted, EXIT, plain, print, printJson, styled, type ExitCode } from './terminal'

export async function run(typed: string, { json }: { json?: boolean }): Promise<ExitCode> {
  const source = await readBook(await locateBook(typed))
  const { rules, diagnostics: compiling } = compile(source)
  const { passed, failed, diagnostics: running } = runExamples(rules, source.characters)
  const diagnostics = [...compiling, ...running].sort(byPlace)
  const errors = errorCount(diagnostics)
  const faulty = errors > 0 || failed > 0

  if (json) {
    printJson({ diagnostics, examples: { passed, failed } })
  } else {
    const counts = `${counted(errors, 'error')}, ${counted(diagnostics.length - errors, 'warning')}`
    const examples =
      passed + failed ? `, ${passed} of ${counted(passed + failed, 'example')} passed` : ''
    print(
      diagnostics.map((found) => plain(formatDiagnostic(found))),
      [styled(faulty ? 'red' : 'green', `${rules.book.info.title}: ${counts}${examples}.`)],
    )
  }
  return faulty ? EXIT.faulty : EXIT.fine
}

function byPlace(a: Diagnostic, b: Diagnostic): number {
  return a.file.localeCompare(b.file) || a.line - b.line || a.column - b.column
}
