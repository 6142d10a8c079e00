import { compileBook } from '@core/book/compile-book'
import type { BookSource } from '@core/book/model'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'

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
