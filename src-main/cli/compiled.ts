import { compileBook } from '@core/book/compile-book'
import type { BookSource } from '@core/book/model'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'
import { counted, warn } from './terminal'

export interface Compiled {
  rules: Rules
  /** The text's and the rules' together. */
  diagnostics: Diagnostic[]
}

export function compile(source: BookSource): Compiled {
  const book = compileBook(source)
  const rules = compileRules(book)
  return { rules, diagnostics: [...book.diagnostics, ...rules.diagnostics] }
}

export function errorCount(diagnostics: Diagnostic[]): number {
  return diagnostics.filter(({ severity }) => severity === 'error').length
}

/** For commands that do not list a book's errors: says on stderr if there are any. */
export function warnOfErrors({ diagnostics }: Compiled, bookLocation: string): boolean {
  const errors = errorCount(diagnostics)
  if (errors) {
    warn(`The book has ${counted(errors, 'error')}. See: rulewright check "${bookLocation}"`)
  }
  return errors > 0
}
