import type { Diagnostic } from '@core/common/diagnostic'
import { keptBackNote } from '@core/players-edition/kept-back'
import type { Rules } from '@core/rules/model'
import { counted, warn } from './terminal'

export function errorCount(diagnostics: Diagnostic[]): number {
  return diagnostics.filter(({ severity }) => severity === 'error').length
}

/** For commands that do not list a book's errors: says on stderr if there are any. */
export function warnOfErrors({ book, diagnostics }: Rules, bookLocation: string): boolean {
  const errors = errorCount([...book.diagnostics, ...diagnostics])
  if (errors) {
    warn(`The book has ${counted(errors, 'error')}. See: rulewright check "${bookLocation}"`)
  }
  return errors > 0
}

export function keptBackLines({ keptBack }: { keptBack: number }): string[] {
  return keptBack > 0 ? [keptBackNote(keptBack)] : []
}
