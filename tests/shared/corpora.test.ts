import { readFileSync } from 'node:fs'
import path from 'node:path'
import { compileBook } from '@core/compile/compile-book'
import { rawText } from '@core/book/section/tree'
import { readBook } from '@main/files/read-book'
import { describe, expect, it } from 'vitest'
import { BOOKS, CORPORA } from './corpora'

const README = readFileSync(path.join(CORPORA, 'README.md'), 'utf8')

/** What is markup in the source, and so is not expected on the page. */
const MARKUP = [
  /^---\r?\n[^]*?\n---|^```css[^]*?```/,
  /<!--[^]*?-->|<(script|style)>[^]*?<\/\1>|<\/?[a-z][^<>]*>|&\w+;/g,
  /(?<=\])\([^)]*\)|\[\^\w+\]/g,
  /\{\{(?:footnote[^}]*|(?:"[^"]*"|[^\s}])*)|\{[:%][^}]*\}|\{[a-z-]+:[^}]*\}/g,
  // A Homebrewery cell that ends in ^ is not lost but moves, into the cell above.
  /(?<=\|)[^|\n]*\^(?=\|)/g,
  /^\\(?:page|column)|^- TOC|^\*\*Table-/gm,
]

const lettersOf = (text) => text.match(/\p{L}/gu) ?? []

/** The place where the page stops having the source's letters in the source's order. */
function firstLoss(file, book) {
  const written = lettersOf(MARKUP.reduce((text, markup) => text.replace(markup, ''), file.text))
  const sections = book.sections.filter((section) => section.file === file.path)
  const texts = sections.map(({ title, content }) => title + rawText(content.children))
  let found = 0
  for (const letter of lettersOf(texts.join(''))) if (letter === written[found]) found += 1
  return found < written.length
    ? [`${file.path}: ${written.slice(found, found + 40).join('')}`]
    : []
}

function statedCount(corpus, kind) {
  const part = README.split('\n## ').find((text) => text.startsWith(`${corpus}:`))
  return Number(new RegExp(`[;*] ${kind} tables (\\d+)`).exec(part)?.[1] ?? 0)
}

/** The README gives no counts for this corpus, so its delimiter rows are counted instead. */
const delimiterRows = (files) =>
  files.flatMap(({ text }) => text.match(/^(?=.*\|)(?=.*-)[-|: \t]+\r?$/gm) ?? []).length

describe.each(Object.entries(BOOKS))('%s', (corpus, locations) => {
  it('opens with no error, no lost words and the stated tables', async () => {
    const sources = await Promise.all(
      locations.map((at) => readBook(path.join(CORPORA, corpus, at))),
    )
    const books = sources.map(compileBook)
    const errors = books.flatMap(({ diagnostics }) =>
      diagnostics.filter((d) => d.severity === 'error'),
    )
    expect(errors).toEqual([])
    const losses = sources.flatMap(({ files }, at) => files.flatMap((f) => firstLoss(f, books[at])))
    expect(losses).toEqual([])

    const count = (kind) =>
      books.flatMap(({ tables }) => tables.filter((t) => t.kind === kind)).length
    const files = sources.flatMap((source) => source.files)
    expect({ pipe: count('pipe'), html: count('html') }).toEqual({
      pipe: corpus === 'black-hack' ? delimiterRows(files) : statedCount(corpus, 'pipe'),
      html: statedCount(corpus, 'HTML'),
    })
  })
})

it('resolves every wikilink of the wiki, and reads its folder of spells as a catalogue', async () => {
  const source = await readBook(path.join(CORPORA, 'dnd51-wiki'))
  const files = source.files.filter((file) => file.path.startsWith('Spells/'))
  const { links, tables } = compileBook({ ...source, files })
  const listed = links.filter(({ file }) => file.includes('Wikilinked'))
  expect(listed.filter(({ targetSectionId }) => targetSectionId)).toHaveLength(778)
  const spells = tables.find(({ kind, name }) => kind === 'catalogue' && name === 'Spells')
  const fireball = spells.rows.find(([name]) => name.text === 'Fireball')
  expect(fireball[spells.columns.indexOf('Range')].text).toBe('150 feet')
})
