import { readFileSync, readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { launchApp } from './app'
import { Builder } from './builder'
import { PlayTable } from './table'

const MASALIUS = 'Masalius the Godborn'

async function seated(book, ...examples) {
  const app = await launchApp({ book: `rules-data/${book}` })
  await app.resize(1024, 700)
  const table = new PlayTable(app)
  await table.start('Friday', ...examples)
  return { app, table }
}

test('a Revision Combat runs to its consequence, through a restart, and is undone after another', async () => {
  const { app, table } = await seated('oni', 'Masalius')
  await table.add('Quick target', 'Mortal')
  await table.dialog.getByRole('textbox', { name: 'Name' }).fill('Ferryman')
  await new Builder(app).clickDots({ Valor: 1 })
  await table.button('Add to the party').click()

  await table.act(MASALIUS, 'Revision attack')
  await table.pick('Ferryman', 'Lover', 'Back', 'Destroyer', 'Melee', 'None')
  await table.expectText(table.panel, /Destroyer 4 \+ Melee 5.*% chance.*Roll 9 dice/)
  await table.pick('One die more')
  await table.button('Roll 10 dice').waitFor()
  await table.pick('One die fewer')
  await table.typeDice([], 8)

  await app.restart()
  await table.show()
  await table.expectText(table.panel, 'Successes 9')
  await table.typeDice([7, 7, 8, 9, 9])
  await table.expectText(table.panel, 'Ferryman is beaten')
  while (await table.button('Next').isVisible()) await table.answer('His oar')
  await table.expectText(table.panel, /For Ferryman Does Ferryman burn Willpower/i)
  await table.pick('No')
  await table.expectTrack('Ferryman', 'Destroyer (Revision track)', 0)
  await table.expectText(table.card('Ferryman'), /His oar Plunder/)

  await app.restart()
  await table.show()
  await table.expectText(table.latest, 'Ferryman lies wide open')
  await table.button('Undo').click()
  await table.expectText(table.latest, 'Ferryman joins')
  expect(await table.card('Ferryman').innerText()).not.toMatch(/His oar|Revision track/)
})

test('an Oneiros opposed roll harms its loser, and a hidden roll waits to be revealed', async () => {
  const { table } = await seated('oneiros', 'Mara', 'Joss')
  const focus = Number(await table.track('Joss', 'Focus (Current)').inputValue())
  await table.act('Mara', 'Opposed roll')
  await table.pick('Joss', 'Focus')
  await table.expectText(table.panel, /For Joss Which trait does Joss resist with/i)
  await table.pick('Focus', 'Yes')
  await table.typeDice([5, 4])
  await table.typeDice([6, 4, 1])
  await table.expectText(table.latest, 'Mara wins on the total, 10 to 9.')
  await table.expectTrack('Joss', 'Focus (Current)', focus - 1)

  await table.act('Mara', 'Try waking')
  await table.typeDice([], 2)
  await table.expectText(table.latest, 'wakes in a familiar bed')
  expect(await table.latest.innerText()).not.toContain('False Awakening')
  await table.button('Reveal the hidden roll').click()
  await table.expectText(table.latest, 'False Awakening')
})

test('Lilang plans an extended destiny, allots her successes, uses it and sees it expire', async () => {
  const { app, table } = await seated('sidereal-astrology', 'Lilang')
  const builder = new Builder(app)
  await table.button('Open Ten good years for Gem').click()
  await table.expectText(table.dialog, /Total cost 16.*Dice 20 Chance 55.7%/)
  await table.button('Enact a destiny').click()
  await table.expectText(table.panel, '55.7%')
  await table.typeDice([10, 10, 9, 9, 8, 8, 7, 7, 6, 6])
  await table.expectText(table.dialog, 'Spare successes 0')
  await table.dialog.getByRole('checkbox', { name: 'Frequent' }).check()
  await table.expectText(table.dialog, 'Trim it to fit')
  await table.dialog.getByRole('button', { name: /^Total cost/ }).click()
  await app.page.locator('.inspector:focus-within').waitFor()
  await app.page.keyboard.press('Escape')
  await table.button('Go on').click()
  await table.expectText(table.panel, /Not allowed for Lilang/i)
  await table.pick('Back')
  await table.dialog.getByRole('checkbox', { name: 'Frequent' }).uncheck()
  await table.button('Go on').click()
  await table.typeDice([9, 7])
  await table.expectTrack('Lilang Hu', 'Cursed scenes owed', 2)
  await table.expectTrack('Lilang Hu', 'Uses left', 1)

  for (let use = 0; use < 2; use++) {
    await table.act('Lilang Hu', 'Use a destiny')
    await table.pick('Ten good years for Gem')
  }
  await table.expectText(table.panel, 'has no uses left')
  await table.pick('Override as GM…')
  await builder.box('GM’s note').fill('A festival day')
  await table.pick('Override')
  await table.expectText(table.latest, 'A festival day')
  await table.button('End scene').click()
  await table.expectText(table.latest, '(Uses left) 0 → 1')

  await table.button('Pass months').click()
  await table.answer(await table.track('Lilang Hu', 'Months left').inputValue())
  await table.expectText(table.latest, 'has run its course')
})

test('a member is changed by a click and in Build, and a damaged one stops nobody else', async () => {
  const { app, table } = await seated('oni', 'Masalius', 'Pim')
  const builder = new Builder(app)
  await table.add('Random', 'Commoner')
  const stranger = app.page.getByRole('region', { name: /^Commoner \w+$/ })
  await table.more(await stranger.getAttribute('aria-label'), 'Rename')
  await table.dialog.getByRole('textbox', { name: 'Name' }).fill('Wren')
  await table.button('Rename').click()
  await table.expectText(table.card('Wren'), /^Wren Commoner · /)
  await table.button('Lower Motes', table.card(MASALIUS)).click({ clickCount: 2 })
  await table.expectText(table.latest, '40 → 38')

  await table.more(MASALIUS, 'Open in Build')
  await builder.box('Character name').fill('Masal')
  await table.show()
  await table.expectTrack('Masal', 'Motes', 38)
  await table.button('Undo').click()
  await table.button('Build').click()
  await expect.poll(() => builder.box('Character name').inputValue()).toBe(MASALIUS)

  await app.close()
  const folder = path.join(app.documents, 'Rulewright/Parties/Friday')
  const file = path.join(
    folder,
    readdirSync(folder).find((name) => name.startsWith('Commoner')),
  )
  const text = readFileSync(file, 'utf8')
  writeFileSync(file, text.slice(0, 200))
  await app.start()
  await app.page.locator('main[aria-busy=false]').waitFor()
  await table.button('Library').click()
  await app.page.getByRole('button', { name: 'Friday' }).click()
  await table.expectText(app.page.getByRole('alert'), /Commoner \w+ is missing from the table/)
  await table.expectTrack(MASALIUS, 'Motes', 38)
  writeFileSync(file, text)
  await table.button('Try again').click()
  await table.card('Wren').waitFor()
})
