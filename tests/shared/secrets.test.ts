import { readFileSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { playersEditionOf } from '@core/players-edition/players-edition'
import { readBook } from '@main/files/read-book'
import { outputsOf } from '../players-edition/outputs'
import { BOOKS, CORPORA } from './corpora'

const CASES = path.resolve('../shared/cases/secrets')
const UNCLOSED = 'comment-never-closed.md'

it.each(readdirSync(CASES).filter((name) => name !== UNCLOSED))(
  '%s leaks nothing',
  async (name) => {
    const location = path.join(CASES, name)
    const outputs = await outputsOf(await readBook(location))
    expect(JSON.stringify(outputs).match(/SECRET|unused-map/g)).toBeNull()
    const typed = name.endsWith('.md') ? readFileSync(location, 'utf8') : ''
    if (typed.includes('OPENRULE')) expect(outputs.site).toContain('OPENRULE')
    if (name === 'draft-pages') expect(outputs.site).toContain('The inn is warm')
  },
)

it(`${UNCLOSED} stops the export`, async () => {
  await expect(outputsOf(await readBook(path.join(CASES, UNCLOSED)))).rejects.toThrow(':5: ')
})

it.each(Object.entries(BOOKS).flatMap(([corpus, books]) => books.map((book) => [corpus, book])))(
  '%s %s can be exported, with all its sections',
  async (corpus, book) => {
    const source = await readBook(path.join(CORPORA, corpus, book))
    const { stops, rules, whole } = playersEditionOf(source, compileBook)
    expect(stops).toEqual([])
    expect(rules.book.sections.map(({ id }) => id)).toEqual(
      whole().book.sections.map(({ id }) => id),
    )
  },
)
