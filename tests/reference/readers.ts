import { compileBook } from '@core/compile/compile-book'
import { resolveBook } from '@core/reference/resolve-book'
import { BookSearch } from '@core/reference/search/book-search'
import { searchDataOf } from '@core/reference/search/search-data'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { bookOf } from '../book/books'

const resolved = (book) => resolveBook(compileRules(book))
export const resolvedOf = (pages, extra) => resolved(bookOf(pages, extra))
export const resolvedAt = async (location) => resolved(compileBook(await readBook(location)))
export const searchOf = (book) => new BookSearch(searchDataOf(book))
export const sectionNamed = (book, name) => book.sections.find(({ title }) => title === name)
