import type { Book } from '@core/book/model'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'
import type { ParsedBlock } from '@core/rules/syntax/parse-block'

export interface Compiled {
  rules: Rules
  /** The text's and the rules' together. */
  diagnostics: Diagnostic[]
}

export function compiledFrom(book: Book, blocks?: ParsedBlock[]): Compiled {
  const rules = compileRules(book, blocks)
  return { rules, diagnostics: [...book.diagnostics, ...rules.diagnostics] }
}
