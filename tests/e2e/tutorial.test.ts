import path from 'node:path'
import { expect, it } from 'vitest'
import { acceptMarks, overtype, TUTORIAL_STEPS } from '../write/typist'
import { launchApp } from './app'
import { Builder } from './builder'
import { readPdf } from './pdf'
import { Writer } from './writer'

const TYPISTS = [
  ['types over', overtype],
  ['accepts', acceptMarks],
]

it.each(TYPISTS)(
  'the tutorial leads a writer who %s the marks to a printed sheet',
  async (_, typist) => {
    const app = await launchApp()
    const { page } = app
    const builder = new Builder(app)
    const writer = new Writer(app, path.join(app.documents, 'Rulewright/Books/Lantern Keepers'))
    await page.locator('main[aria-busy=false]').waitFor()
    await app.menu('show-manual')
    await page.getByRole('link', { name: 'the fifteen-minute tutorial' }).click()
    await page.getByRole('heading', { name: 'Your first game in fifteen minutes' }).waitFor()

    await app.menu('new-book')
    await page.getByRole('textbox', { name: 'Title' }).fill('Lantern Keepers')
    await page.getByRole('radio', { name: /Blank book/ }).check()
    await page.getByRole('button', { name: /^Create/ }).click()
    await page.getByRole('heading', { name: 'Lantern Keepers' }).first().waitFor()
    await writer.editor.click()
    const [frontMatter] = /^---\n.*?\n---\n/s.exec(await writer.text())
    await writer.press('Control+a')
    const text = [frontMatter, ...TUTORIAL_STEPS].join('\n')
    await typist(writer.keyboard, text)
    await writer.onDisk('book.md').toBe(text)
    await page.getByText('✓ 1 example').waitFor()
    await page.getByText('Book: no problems').waitFor()

    await builder.start()
    await builder.box('Character name').fill('Wick')
    await builder.choose('Calling', 'Sailor')
    await builder.goTo('Skills')
    await builder.clickDots({ Climbing: 4, Mending: 3, Watching: 2 })
    await builder.expectStatus('Legal')
    const pdf = path.join(app.folder, 'wick.pdf')
    await app.answerSaveDialog(pdf)
    await app.menu('show-print')
    await page.getByRole('button', { name: /^Save PDF/ }).click()
    await expect
      .poll(async () => (await readPdf(pdf).catch(() => undefined))?.text)
      .toMatch(/Wick.*Sailor.*Climbing 4.*Grit 7/s)
  },
)
