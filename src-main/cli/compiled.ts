import type { Book } from '@core/book/model'
import type { Diagnostic } from '@core/common/diagnostic'
import { compileRules } from '@core/compile/compile-rules'
import type { Rules } from '@core/rules/model'
import type { ParsedBlock } from '@core/syntax/parse-block'

export interface Compiled {
  rules: Rules
  /** The text's and the rules' together. */
  diagnostics: Diagnostic[]
}

export function compiledFrom(book: Book, blocks?: ParsedBlock[]): Compiled {
  const rules = compileRules(book, blocks)
  return { rules, diagnostics: [...book.diagnostics, ...rules.diagnostics] }
}
