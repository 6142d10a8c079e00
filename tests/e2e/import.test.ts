import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import {
  HARBOUR_RULES,
  HARBOUR_TEXT,
  PIXEL,
  WORD_PICTURE,
  wordFile,
  wordParagraph,
} from '../import/small-texts'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'
import { rulewright } from './command'
import { Importer } from './importer'

async function reviewing(text: string | Uint8Array = HARBOUR_TEXT) {
  const app = await launchApp()
  const importer = new Importer(app)
  await importer.review(path.join(temporaryFolder({ 'rats.txt': text }), 'rats.txt'))
  return { app, importer, books: path.join(app.documents, 'Rulewright', 'Books') }
}

describe('in the app', () => {
  it('takes each decision, by mouse and by keyboard, into the new book', async () => {
    const { app, importer, books } = await reviewing()
    await importer.proposal('Heading: Making a Rat').focus()
    for (const key of ['ArrowDown', 'ArrowRight', 'ArrowDown', 'Space'])
      await app.page.keyboard.press(key)
    await importer.proposal('Ladder: 0. Nobody').uncheck()
    await app.page.getByRole('listitem', { name: 'Boat Paint' }).getByRole('textbox').fill('Paints')
    await app.page.getByText('7 of 9 proposals accepted').waitFor()
    await app.page.getByRole('textbox', { name: 'Title' }).fill('Rats')
    await importer.createBook()

    const text = readdirSync(path.join(books, 'Rats'))
      .filter((name) => name.endsWith('.md'))
      .map((name) => readFileSync(path.join(books, 'Rats', name), 'utf8'))
      .join('')
    expect(text).toContain('\n#### 1. Choose Your Boat\n')
    expect(text).toContain('\nSkiff: quick and quiet\n')
    expect(text).toContain('\nTable: Paints\n')
    expect(text).toContain('\n0\\. Nobody.\n')
    await app.page.getByText('Every rat has a boat').waitFor()
  })

  it('says what it leaves out of a page, and shows a footnote with its paragraph', async () => {
    const note = '<ol><li id="n">Not on feast days. <a href="#m">↑</a></li></ol>'
    const { app } = await reviewing(
      `<html><p>Row out.<a id="m" href="#n">1</a><span hidden>The kraken waits.</span></p>${note}`,
    )
    await app.page.getByRole('list', { name: 'Left out' }).getByText('1 hidden passage').waitFor()
    await app.page.locator('.block-preview').getByText('Not on feast days.').waitFor()
    expect(await app.page.getByText('kraken').count()).toBe(0)
  })

  it('gives her words a builder, in which a problem opens her passage', async () => {
    const { app, importer } = await reviewing()
    await importer.createBook()
    await app.menu('borrow-rules')
    await app.answerOpenDialog(temporaryFolder(HARBOUR_RULES))
    await importer.dialog.getByRole('button', { name: 'Another folder…' }).click()
    await importer.dialog
      .getByRole('combobox', { name: 'Weather' })
      .selectOption({ label: 'Boats' })
    await importer.attach()

    const builder = new Builder(app)
    await importer.openExample('Ann')
    await builder.expectStatus('Legal')
    await builder.goTo('2. Learn Your Skills')
    await builder.typeDots({ Rowing: 4 })
    await builder.goTo('Review')
    await builder
      .region('Broken rules')
      .getByRole('button', { name: /Skill points/ })
      .click()
    await builder.passage.getByText('Share five points among Rowing and Lying').waitFor()
    const source = await app.page.evaluate(async () =>
      window.host.readBook((await window.host.library()).recentBooks[0].location),
    )
    expect(source.files.map(({ text }) => text).join('')).toMatch(
      /Green \|\n\n> \[!borrowed\|\w+\] From Salt and Tides: Weather/,
    )
  })

  it('says why a file cannot be read, and why a bundled book cannot borrow', async () => {
    const { app, importer, books } = await reviewing(Buffer.from('Café', 'latin1'))
    await app.page.getByText(/rats\.txt cannot be imported.*UTF-8/).waitFor()
    await app.page.getByRole('heading', { name: 'Library' }).waitFor()
    expect(existsSync(books)).toBe(false)
    await app.menu('borrow-rules')
    await app.answerOpenDialog(temporaryFolder(HARBOUR_RULES))
    await importer.dialog.getByRole('button', { name: 'Another folder…' }).click()
    await importer.dialog.getByText('A bundled book is never changed').waitFor()
  })
})

describe('on the command line', () => {
  it('makes a book whose borrowed example is legal', async () => {
    const folder = temporaryFolder({ 'rats.txt': HARBOUR_TEXT })
    const lender = temporaryFolder(HARBOUR_RULES)
    const made = await rulewright(folder, 'import', 'rats.txt', '-o', 'new/rats', '--rules', lender)
    expect(made).toMatchObject({
      code: 0,
      stdout: expect.stringMatching(/Skills +2\. Learn Your Skills/),
    })
    expect((await rulewright(folder, 'check', 'new/rats')).stdout).toMatch(/no errors, no warnings/)
    const { stdout } = await rulewright(folder, 'character', 'new/rats/characters/ann.character')
    expect(stdout).toContain('Ann (Harbour Rats) is legal')
  })

  it('saves the pictures of a Word file', async () => {
    const folder = temporaryFolder({ 'a.docx': wordFile(WORD_PICTURE) })
    expect((await rulewright(folder, 'import', 'a.docx', '-o', 'a')).code).toBe(0)
    expect(readFileSync(path.join(folder, 'a/images/picture-1.png'))).toEqual(PIXEL)
  })

  it('says what it left out, and still succeeds', async () => {
    const body = wordParagraph('Row out.') + wordParagraph('The kraken waits.', '', '<w:vanish/>')
    const folder = temporaryFolder({ 'a.docx': wordFile(body) })
    const { code, stdout } = await rulewright(folder, 'import', 'a.docx', '-o', 'a')
    expect(code).toBe(0)
    expect(stdout).toMatch(/Left out:\n {2}1 hidden passage\./)
    expect(stdout).not.toContain('kraken')
  })

  it.each([
    [['rats.txt', '-o', 'full'], /full has content already/],
    [['gone.txt', '-o', 'new'], /gone\.txt cannot be read/],
    [['rats.txt', '-o', 'new', '--rules', 'nothing'], /no book "nothing"/],
  ])('refuses %j in one line, and writes nothing', async (words, message) => {
    const folder = temporaryFolder({ 'rats.txt': HARBOUR_TEXT, 'full/book.md': 'Mine' })
    const { code, stderr } = await rulewright(folder, 'import', ...words)
    expect([code, stderr.trimEnd().split('\n')]).toEqual([2, [expect.stringMatching(message)]])
    expect(readdirSync(folder, { recursive: true })).toHaveLength(3)
    expect(readFileSync(path.join(folder, 'full/book.md'), 'utf8')).toBe('Mine')
  })
})
