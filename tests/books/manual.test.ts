import { fileURLToPath } from 'node:url'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'

const folder = fileURLToPath(new URL('../../docs/manual', import.meta.url))
const source = await readBook(folder)
const rules = compileRules(compileBook(source))

it('the manual is a book with no problems, whose examples pass', () => {
  const { diagnostics, examples } = checkBook(rules, [])
  expect(diagnostics).toEqual([])
  expect(examples.passed).toBeGreaterThan(3)
})

it('every page of the manual has its place in the contents', () => {
  const { text } = source.files.find(({ path }) => path === 'SUMMARY.md')
  const unlisted = source.files
    .map(({ path }) => path)
    .filter((page) => !text.includes(`(${page})`))
  expect(unlisted.sort()).toEqual(['SUMMARY.md', 'book.md'])
})

it('only the pages on the language have code that is read as a value', () => {
  const others = rules.book.values.filter(({ file }) => !file.endsWith('language.md'))
  expect(others).toEqual([])
})
