import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { runIn } from './command'
import { readPdf } from './pdf'
import { read } from './reader'

const BOOK = {
  'book.md': '---\nid: tides\n---\n',
  'a.md': '# Storms\n\nReef early.\n\n# Gear\n\n| Item | Price |\n| - | - |\n| Rope | 10 |\n',
}

const card = (page, name) => page.getByRole('region', { name, exact: true })
const fileOf = (app) => path.join(app.documents, 'Rulewright', 'Screens', 'tides.screen')

it('keeps pins, their order and notes typed just before quitting', async () => {
  const { app, page } = await read(BOOK)
  await page.keyboard.press('Control+d')
  await page.getByRole('button', { name: 'Pin the table Gear' }).click()
  await page.keyboard.press('Alt+5')
  await card(page, 'Gear').getByRole('button', { name: 'Move earlier' }).click()
  await card(page, 'Storms').getByRole('textbox').fill('no: <b>worse</b> at night')
  await app.restart()

  await app.page.getByRole('button', { name: 'GM screen', exact: true }).click()
  const storms = card(app.page, 'Storms')
  await storms.getByText('Reef early.').waitFor()
  expect(await storms.getByRole('textbox').inputValue()).toBe('no: <b>worse</b> at night')
  expect(await app.page.locator('.pin-card').first().innerText()).toMatch(/Gear[^]*Rope/)
})

it('flags a pin whose section was renamed, and keeps its note through mending and undo', async () => {
  const { page, rewrite } = await read(BOOK)
  await page.getByRole('button', { name: 'Pin Storms' }).click()
  await page.keyboard.press('Alt+5')
  await card(page, 'Storms').getByRole('textbox').fill('Mine')
  rewrite('a.md', '# Storms', '# Bad storms')
  await card(page, 'Storms').getByRole('button', { name: 'Find it…' }).click()
  await page.getByRole('option', { name: /Bad storms/ }).click()

  const mended = card(page, 'Bad storms')
  await mended.getByText('Reef early.').waitFor()
  await mended.getByRole('button', { name: 'Take off the screen' }).click()
  await page.getByText('Nothing is pinned yet').waitFor()
  await page.getByRole('button', { name: 'Undo' }).click()
  expect(await mended.getByRole('textbox').inputValue()).toBe('Mine')
})

it('gives unrelated books in folders of one name a screen each, also in print', async () => {
  const shelf = temporaryFolder({ 'sea/rules/a.md': '# Storms\n', 'sky/rules/a.md': '# Clouds\n' })
  const [sea, sky] = ['sea', 'sky'].map((name) => path.join(shelf, name, 'rules'))
  const app = await launchApp({ book: sea })
  await app.page.getByRole('button', { name: 'Pin Storms' }).click()
  await app.drop(sky)
  await app.page.getByRole('button', { name: 'Pin Clouds' }).click()
  await app.page.getByRole('button', { name: 'GM screen', exact: true }).click()
  await card(app.page, 'Clouds').waitFor()
  expect(await app.page.locator('.pin-card').count()).toBe(1)
  await app.close()

  const { env } = await app.command({})
  const printed = async (book) => {
    const words = [path.resolve('bin/rulewright.js'), 'sheet', book, '--screen', '-o', 'screen.pdf']
    await runIn(shelf, process.execPath, words, env)
    return (await readPdf(path.join(shelf, 'screen.pdf'))).text.match(/Storms|Clouds/gi)
  }
  expect([await printed(sea), await printed(sky)]).toEqual([['Storms'], ['Clouds']])
})

it('says why a file cannot be read, and leaves it as it was', async () => {
  const { app } = await read(BOOK)
  mkdirSync(path.dirname(fileOf(app)), { recursive: true })
  writeFileSync(fileOf(app), 'rulewright-screen: 2\n')
  await app.restart()
  await app.page.getByRole('button', { name: 'Pin Storms' }).click()
  await app.page.getByRole('alert').getByText('saved in format 2').waitFor()
  await app.close()
  expect(readFileSync(fileOf(app), 'utf8')).toBe('rulewright-screen: 2\n')
})
