import { readFileSync, readdirSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { GAME } from '../party/game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'
import { PlayTable } from './table'

const expectSaved = (file, text) =>
  expect.poll(() => readFileSync(file, 'utf8'), { timeout: 30_000 }).toContain(text)

test('rulings reach a player, and her purchases come back to the GM’s tracks', async () => {
  const post = temporaryFolder({ 'duels/book.md': GAME.join('\n') })
  const [parcel, handout] = ['Friday.rulewright', 'Ada.character'].map((n) => path.join(post, n))
  const gm = await launchApp({ book: path.join(post, 'duels') })
  const table = new PlayTable(gm)
  await table.start('Friday')
  await table.button('Rulings').click()
  await new Builder(gm).choose('Hardy', 'Yes')
  await table.button('Done').click()
  await gm.answerSaveDialog(parcel)
  await table.button('Party menu').click()
  await gm.page.getByRole('menuitem', { name: 'Send the book and rulings' }).click()
  await gm.page.getByText('Your players open that file').waitFor()

  const player = await launchApp()
  const builder = new Builder(player)
  await player.page.locator('main[aria-busy=false]').waitFor()
  await player.answerOpenDialog(parcel)
  await player.menu('open-shared-book')
  await player.page.getByText('follow the rulings of Friday').waitFor()
  await builder.start()
  await builder.box('Character name').fill('Ada')
  await builder.expectSavedAs('Ada.character')
  const own = path.join(player.charactersFolder, readdirSync(player.charactersFolder)[0])
  await expectSaved(own, 'Hardy: true')

  await gm.answerOpenDialog(own)
  await table.add('Players’ characters', 'From a file')
  await table.expectTrack('Ada', 'Health', 8)
  await table.button('Award').click()
  await table.dialog.getByLabel('Points').fill('6')
  await table.button('Award', table.dialog).click()
  await gm.answerSaveDialog(handout)
  await table.more('Ada', 'Save for the player')
  await table.expectText(table.latest, 'Saved Ada for the player')
  await table.button('Lower Health').click()
  await table.button('Raise Fame').click()

  await player.answerOpenDialog(handout)
  await player.menu('open-character')
  await builder.region('Budgets').getByText('Experience').waitFor()
  await builder.clickDots({ Swords: 3 })
  await player.page.getByRole('spinbutton', { name: 'Fame' }).fill('4')
  await expectSaved(handout, 'Fame: 4')

  await gm.answerOpenDialog(handout)
  await table.add('Players’ characters', 'From a file')
  await table.expectText(table.dialog, /Swords 1 → 3.*Fame now: 1.*Fame now: 4/)
  await table.dialog.getByLabel('Take the player’s').check()
  await table.button('Merge').click()
  await table.expectTrack('Ada', 'Fame', 4)
  await table.expectTrack('Ada', 'Health', 7)
  await table.expectText(table.card('Ada'), '2 Experience')

  await table.more('Ada', 'Merge the player’s file')
  await table.expectText(table.dialog, 'nothing that the table lacks')
})
