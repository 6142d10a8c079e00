import type { Diagnostic } from '@core/diagnostic'
import { counted, warn } from './terminal'

export function errorCount(diagnostics: Diagnostic[]): number {
  return diagnostics.filter(({ severity }) => severity === 'error').length
}

/** For commands that do not list a book's errors: says on stderr if there are any. */
export function warnOfErrors(
  { diagnostics }: { diagnostics: Diagnostic[] },
  bookLocation: string,
): boolean {
  const errors = errorCount(diagnostics)
  if (errors) {
    warn(`The book has ${counted(errors, 'error')}. See: rulewright check "${bookLocation}"`)
  }
  return errors > 0
}
