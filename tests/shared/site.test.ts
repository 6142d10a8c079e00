import path from 'node:path'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { rawText } from '@core/book/section/tree'
import { readBook } from '@main/files/read-book'
import { linkFaults, siteOf } from '../site/pages'
import { BOOKS, CORPORA } from './corpora'

const locations = Object.entries(BOOKS).flatMap(([corpus, books]) =>
  books.map((book) => path.join(corpus, book)),
)
const lettersOf = (text) => (text.match(/\p{L}/gu) ?? []).join('')

it.each(locations)('the site of %s has every word and no dead link', async (location) => {
  const book = compileBook(await readBook(path.join(CORPORA, location)))
  const site = siteOf(book, { rulesBlocks: true })
  expect(linkFaults(site)).toEqual([])

  const shown = [...site.values()]
    .flatMap(
      (html) =>
        /<article.*<\/article>/s
          .exec(html)?.[0]
          .split(/(?=<h\d [^>]*section-heading)/)
          .slice(1) ?? [],
    )
    .map((html) =>
      html.replace(/<button[^>]*table-dice.*?<\/button>|<sup data-footnote-ref.*?<\/sup>/g, ''),
    )
    .map((html) =>
      lettersOf(
        html.replace(
          /<img[^>]* alt="([^"]*)"[^>]*>|<(?:"[^"]*"|[^">])*>|&#\w+;|Picture not in the book/g,
          '$1',
        ),
      ),
    )
  expect(shown).toHaveLength(book.sections.length)
  const lost = book.sections.filter(({ title, content }) => {
    const written = lettersOf(title + rawText(content.children))
    return !shown.some((letters) => letters.startsWith(written))
  })
  expect(lost.map(({ id }) => id)).toEqual([])
})
