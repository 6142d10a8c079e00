import type { SearchResult, Snippet } from '@core/reference/model'
import { resolveBook } from '@core/reference/resolve-book'
import { BookSearch } from '@core/reference/search/book-search'
import { searchDataOf } from '@core/reference/search/search-data'
import { UserError } from '@core/common/user-error'
import { readRules } from '../files/read-rules'
import { warnOfErrors } from './book-errors'
import { locateBook } from './inputs'
import { EXIT, plain, print, printJson, styled, type ExitCode } from './terminal'

export async function run(
  typed: string,
  words: string[],
  { json, limit }: { json?: boolean; limit: string },
): Promise<ExitCode> {
  const query = words.join(' ').trim()
  if (!query) throw new UserError('The query is empty. Give some words to search for.')
  if (!/^[1-9]\d*$/.test(limit)) {
    throw new UserError(`--limit cannot be "${limit}". Give a whole number from 1 up.`)
  }
  const location = await locateBook(typed)
  const rules = await readRules(location)
  const data = searchDataOf(resolveBook(rules))
  const results = new BookSearch(data).search(query, Number(limit))

  if (json) {
    printJson(
      results.map(({ title, kind, breadcrumb, file, line, snippet }) => {
        return { title, kind, breadcrumb, file, line, snippet: snippet.text }
      }),
    )
  } else if (results.length > 0) print(...results.map(describe))
  else print([plain(`Nothing in ${data.bookTitle} matches "${query}". Try fewer words.`)])
  return warnOfErrors(rules, location) ? EXIT.faulty : EXIT.fine
}

function describe({ title, breadcrumb, file, line, snippet }: SearchResult): string[] {
  const place = [breadcrumb.join(' › '), `(${file}:${line})`].filter(Boolean).join('  ')
  const heading = `${styled('bold', title)}  ${styled('dim', place)}`
  return snippet.text ? [heading, `  ${highlighted(snippet)}`] : [heading]
}

function highlighted({ text, highlights }: Snippet): string {
  const marked = highlights.map(
    ([start, end], at) =>
      plain(text.slice(highlights[at - 1]?.[1] ?? 0, start)) +
      styled('yellow', text.slice(start, end)),
  )
  return marked.join('') + plain(text.slice(highlights.at(-1)?.[1] ?? 0))
}
