import { copyFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { FROZEN, restoreHome } from '../release/frozen-files'
import { launchApp } from './app'
import { Builder } from './builder'
import { rulewright } from './command'
import { PlayTable } from './table'
import { Writer } from './writer'

it('opens the party, GM screen, history and draft that release 0.1 left', async () => {
  const app = await launchApp()
  await app.close()
  const book = restoreHome(app.folder)
  await app.start({ book })

  await app.page.getByRole('button', { name: 'GM screen', exact: true }).click()
  const pin = (name) => app.page.getByRole('region', { name, exact: true })
  await pin('Gear').getByText('Rope').waitFor()
  expect(await pin('Storms').getByRole('textbox').inputValue()).toBe('Worse at night: roll twice')

  const table = new PlayTable(app)
  await table.show()
  await table.expectTrack('Ada', 'Health', 7)
  await table.expectText(table.panel, /Blow 9.*Parry/)
  await table.typeDice([6])
  await table.expectTrack('Diver', 'Health', 5)
  await app.answerOpenDialog(path.join(FROZEN, 'Ada.character'))
  await table.more('Ada', 'Merge the player’s file')
  await table.expectText(table.dialog, 'nothing that the table lacks')
  await app.page.keyboard.press('Escape')

  const writer = new Writer(app, book)
  await writer.show()
  await writer.onDisk('sea.md').toMatch(/gale\. Masts snap\.$/)
  await writer.chapter('sea').click()
  await writer.button('History').click()
  await app.page.getByRole('option', { name: 'Found on disk' }).last().click()
  await app.page.getByRole('option', { name: 'Found on disk', selected: true }).waitFor()
  await writer.button('Restore this version').click()
  await writer.onDisk('sea.md').toMatch(/\| Rope \| +10 \|\n$/)
})

it('receives the shared file of release 0.1, with its picture and rulings', async () => {
  const app = await launchApp({ shared: path.join(FROZEN, 'Friday.rulewright') })
  await app.page.getByText('follow the rulings of Friday').waitFor()
  await app.page.getByRole('img', { name: 'The harbour' }).waitFor()
  await app.page.getByText('The lighthouse keeper wrecks ships.').waitFor()
})

it('reads the character, and what was typed, from a sheet of release 0.1', async () => {
  const app = await launchApp()
  const sheet = path.join(app.folder, 'Masalius.pdf')
  copyFileSync(path.join(FROZEN, 'Masalius.pdf'), sheet)
  const { status, typed } = JSON.parse(
    (await rulewright(app.folder, 'character', sheet, '--json')).stdout,
  )
  expect(status).toBe('legal')
  expect(typed).toHaveLength(1)

  await app.page.locator('main[aria-busy=false]').waitFor()
  await app.drop(sheet)
  await app.page.getByText('To be remembered').waitFor()
  expect(await new Builder(app).box('Character name').inputValue()).toBe('Masalius the Godborn')
})
