import { createBookCompiler } from '@core/book/compile-book'
import type { Book, BookSource } from '@core/book/model'
import { checkBook } from '@core/character/check-book'
import type { Diagnostic } from '@core/diagnostic'
import { compileRules } from '@core/rules/compile-rules'
import { expose } from 'comlink'

const compileChanges = createBookCompiler()
let latest: { source: BookSource; book: Book } | undefined

const compiler = {
  compile(source: BookSource): Book {
    latest = { source, book: compileChanges(source) }
    return latest.book
  },

  /** Every diagnostic of the book last compiled. It runs the examples, so the text comes first. */
  check(): Diagnostic[] {
    return latest ? checkBook(compileRules(latest.book), latest.source.characters).diagnostics : []
  },
}

export type Compiler = typeof compiler

expose(compiler)
