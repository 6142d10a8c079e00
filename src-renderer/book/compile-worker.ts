import { createBookCompiler } from '@core/book/compile-book'
import type { Book, BookSource } from '@core/book/model'
import { checkBook, type BookCheck } from '@core/character/check-book'
import { bookDelta, type BookDelta } from '@core/editing/book-delta'
import { restoreTexts } from '@core/editing/source-delta'
import { BookReference } from '@core/reference/book-reference'
import { compileRules } from '@core/rules/compile-rules'
import { expose, proxy } from 'comlink'

export type Checked = Pick<BookCheck, 'diagnostics' | 'passing'>

const compileChanges = createBookCompiler()
let latest: { source: BookSource; book: Book } | undefined

const reference = new BookReference(() => {
  if (!latest) throw new Error('The book is still being read. Try again in a moment.')
  return latest.book
})

const compiler = {
  reference: proxy(reference),

  /** Takes what `omitKnownTexts` gives, and answers with the difference from the last book. */
  compile(sent: BookSource): BookDelta {
    const before = latest
    const source = restoreTexts(before?.source, sent)
    latest = { source, book: compileChanges(source) }
    return bookDelta(before?.book, latest.book)
  },

  /** Every diagnostic of the book last compiled. It runs the examples, so the text comes first. */
  check(): Checked {
    if (!latest) return { diagnostics: [], passing: [] }
    return checkBook(compileRules(latest.book), latest.source.characters)
  },
}

export type Compiler = typeof compiler

expose(compiler)
