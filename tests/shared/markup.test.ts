import { readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { markupOf } from '../book/books'

const CASES = path.resolve('../shared/cases/markup')
const OF_OTHER_TOOLS = /^(?:brew|obsidian|mkdocs|mdbook|colon|callout|bar|picture)-/
const RAW_MARKS = /\{\{|\}\}|::|\[\[|\*\*|!!!|\?\?\?|\\page|\$\[|\^|\||###|dice:|this\.|<pre|<hr/

it.each(readdirSync(CASES).filter((name) => OF_OTHER_TOOLS.test(name)))(
  '%s shows no raw marks, and has no warnings',
  async (name) => {
    const book = compileBook(await readBook(path.join(CASES, name)))
    expect([...book.diagnostics, ...compileRules(book).diagnostics]).toEqual([])
    expect(markupOf(book)).not.toMatch(RAW_MARKS)
  },
)
