import { readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { navigationOf } from '../typeset/pages'
import { rulewright } from './command'
import { readPdf } from './pdf'

describe('rulewright pdf', () => {
  it('binds the blank sheet into an A5 book, with its bookmark, link and tags', async () => {
    const folder = temporaryFolder()
    const outcome = await rulewright(folder, 'pdf', 'oni', '-o', 'oni.pdf', '--paper', 'A5')
    const pdf = readFileSync(path.join(folder, 'oni.pdf'))
    const { pages } = await readPdf(pdf)
    expect(outcome).toEqual({
      code: 0,
      stdout: `Wrote oni.pdf: ${pages.length} pages.\n`,
      stderr: '',
    })

    const sheet = pages.findIndex(({ text }) => /Page 1 of \d/.test(text)) + 1
    expect(pages[sheet - 1].text).toContain('Strength')
    for (const { width, height, runs } of pages.slice(sheet - 2)) {
      expect([width, height].map(Math.round)).toEqual([420, 595])
      expect(runs.filter((run) => run.x + run.width > width - 20 || run.y < 20)).toEqual([])
    }
    const { bookmarks, links, roles } = await navigationOf(pdf)
    expect(bookmarks.at(-1)).toEqual(['Character sheet', sheet])
    expect(links.flat()).toContain(sheet)
    expect(roles.flat()).toEqual(expect.arrayContaining(['H1', 'Table', 'TH', 'Link']))
    expect(roles.slice(1).filter((page) => page.length < 2)).toEqual([])
  })

  it.each([
    [['-o', 'old.pdf', '--paper', 'a3'], 'Choose a4, letter or a5.'],
    [['-o', 'book.md'], 'is a character or part of a book'],
  ])('refuses %j, and leaves the files as they were', async (words, message) => {
    const files = { 'book.md': '# Tides\n', 'old.pdf': 'good' }
    const folder = temporaryFolder(files)
    const { code, stderr } = await rulewright(folder, 'pdf', '.', ...words)
    expect([code, stderr]).toEqual([2, expect.stringContaining(message)])
    for (const [name, text] of Object.entries(files)) {
      expect(readFileSync(path.join(folder, name), 'utf8')).toBe(text)
    }
  })
})
