import { readdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { rawText } from '@core/book/section/tree'
import { editionOf } from '@core/publish/edition/edition'
import { outsideMargins, typesetBook } from '../typeset/pages'

const CORPORA = path.resolve('../shared/corpora')
const within = (folder, test) =>
  readdirSync(path.join(CORPORA, folder), { withFileTypes: true })
    .filter(test)
    .map(({ name }) => `${folder}/${name}`)
const BOOKS = [
  ...['dnd5-single', 'dnd51-wiki', 'cairn', 'homebrewery-v3'],
  ...within('fate', ({ name }) => name.endsWith('.md')),
  ...within('black-hack', (entry) => entry.isDirectory()),
]

/** Hyphens and line ends fall anywhere, so words are compared by their letters and digits alone. */
const letters = (text) => text.normalize('NFKC').replace(/[^\p{L}\p{N}]/gu, '')

function tally(text) {
  const counts = new Map()
  for (const letter of letters(text)) counts.set(letter, (counts.get(letter) ?? 0) + 1)
  return counts
}

describe.each(BOOKS)('%s', (name) => {
  it('is typeset with no word lost and nothing outside the margins', async () => {
    const book = await typesetBook(path.join(CORPORA, name))
    expect(outsideMargins(book)).toEqual([])

    const { book: resolved, contentOf } = editionOf(book.rules)
    const isLabel = (node) => (node.tagName === 'img' || node.tagName === 'sup' ? ' ' : undefined)
    const written = resolved.sections
      .map((section) => `${section.title} ${rawText(contentOf(section).children, isLabel)}`)
      .join(' ')
    const printed = letters(
      book.bodies
        .flat()
        .map(({ text }) => text)
        .join(''),
    )
    const words = new Set(written.match(/[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}]|[A-Za-zÀ-ӿ\d]+/gu))
    const lost = [...words].filter((word) => !printed.includes(letters(word)))
    if (lost.some((word) => /\p{sc=Han}/u.test(word))) {
      expect(book.warnings.join()).toMatch(/No font on this computer has .* and \d{3,} more/)
      expect(lost.filter((word) => /^[a-z]+$/i.test(word))).toEqual([])
      return
    }
    expect(lost).toEqual([])
    const found = tally(printed)
    expect([...tally(written)].filter(([letter, n]) => (found.get(letter) ?? 0) < n)).toEqual([])
  })
})
