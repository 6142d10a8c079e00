import { compileBook } from '@core/book/compile-book'
import type { Book, BookSource } from '@core/book/model'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import type { Rules } from '@core/rules/model'
import { recallBook } from './last-book'

export interface Compiled {
  rules: Rules
  /** The text's and the rules' together. */
  diagnostics: Diagnostic[]
}

export function compile(source: BookSource): Compiled {
  return withRules(compileBook(source))
}

/** For commands that are run again and again on a book that stays the same. */
export async function compileRecalled(source: BookSource): Promise<Compiled> {
  const { book, keep } = await recallBook(source)
  await keep()
  return withRules(book)
}

function withRules(book: Book): Compiled {
  const rules = compileRules(book)
  return { rules, diagnostics: [...book.diagnostics, ...rules.diagnostics] }
}
