import { expect, test } from 'vitest'
import { rulesBlock, table as tableOf } from '../game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { audit } from './audit'
import { Builder } from './builder'
import { PlayTable } from './table'
import { launchWriter } from './writer'

const GAME = [
  '# Duels\n\nFight well.\n',
  tableOf(
    'Skills',
    'Skill | Means',
    'Rowing | Pulling an oar all day',
    'Knots | Tying what must stay tied',
  ),
  rulesBlock(
    'budget Points up to 4',
    'budget Experience as ledger',
    'for each of Skills',
    '  rate this up to 3',
    '    pay with Points',
    'choose Height as number default 1',
    'choose Port as text default "Merrow"',
    'track Purse starting at 0 as money',
    'list Boats starting at 1',
    'track Motes starting at 40 up to 55',
    'action Cast',
    '  ask Price as number',
    '  lower Motes by Price',
    'action Weigh',
    '  ask Load as number',
    '  say "Eight weigh {Load * 8}."',
    'action Strike',
    '  roll Blow = d20',
    '  roll Parry = d6 hoping Parry > Blow saying "she fends it off"',
    '  ask Press as tick saying "Press on, with a lead of {Blow - Parry}?"',
    '  roll Harm = d4 + Blow',
  ),
].join('\n')
const FILES = {
  'game.md': `---\nid: duels\n---\n${GAME}`,
  'characters/marin.character':
    'rulewright: 1\nname: Marin\nbook: { id: duels }\ndots:\n  Skills.Rowing: { Points: 3 }\nend: true\n',
}

async function seated() {
  const app = await launchApp({ book: temporaryFolder(FILES) })
  const table = new PlayTable(app)
  await table.start('Friday', 'Marin')
  return { app, table, page: app.page }
}

test('nothing that follows a hidden roll shows until it is revealed', async () => {
  const { app, table } = await seated()
  const leaks = /chance|Parry|lead|Press|Harm|Blow|17/
  await table.act('Marin', 'Strike')
  await table.panel.getByRole('switch', { name: 'Hidden' }).click()
  await table.typeDice([17])
  await table.expectText(table.panel, 'The next step is hidden')
  expect(await table.panel.innerText()).not.toMatch(leaks)
  await audit(app, 'a hidden step')
  await table.pick('Roll unseen')
  expect(await table.panel.innerText()).not.toMatch(leaks)
  await table.pick('Look at this step')
  await table.expectText(table.panel, 'with a lead of')
  await table.pick('Yes')
  await table.expectText(table.panel, 'The next step is hidden')
  await table.pick('Roll unseen')
  await table.expectText(table.latest, 'Marin: Strike')
  expect(await table.latest.innerText()).not.toMatch(leaks)
  await table.button('Reveal the hidden roll').click()
  await table.expectText(table.latest, /Blow 17.*Parry.*Press: yes.*Harm/)
})

test('tracks, prices and awards take only what they can mean, and Review shows a track’s value', async () => {
  const { app, table, page } = await seated()
  const type = async (box, text) => {
    await box.focus()
    await box.selectText()
    await page.keyboard.type(text)
    await page.keyboard.press('Enter')
  }
  for (const [text, value] of [
    ['-5', 35],
    ['+2', 37],
    ['2.5', 37],
    ['31', 31],
  ]) {
    await type(table.track('Marin', 'Motes'), text)
    await table.expectTrack('Marin', 'Motes', value)
  }
  await page.getByText('Motes needs a whole number from 0 to 55. It stays at 37.').waitFor()

  await table.act('Marin', 'Cast')
  await table.answer('-5')
  await table.expectText(table.panel, 'Price needs a whole number, 0 or more.')
  await table.pick('Cancel')
  await table.button('Award').click()
  await type(table.dialog.getByRole('spinbutton', { name: 'Points' }), '1000000000')
  await table.expectText(table.dialog, 'to 1,000,000')
  await page.keyboard.press('Escape')

  await table.more('Marin', 'Open in Build')
  const motes = page.getByRole('spinbutton', { name: 'Motes' })
  for (const [text, value] of [
    ['2.5', '31'],
    ['-11', '20'],
  ]) {
    await type(motes, text)
    await expect.poll(() => motes.inputValue()).toBe(value)
  }
  await new Builder(app).goTo('Review')
  await page.getByRole('button', { name: /^Motes: 20 of 55/ }).waitFor()
  const glance = page.getByRole('region', { name: 'At a glance' })
  for (const name of [/^Port: Merrow/, /^Purse: 0/, /Boat 1/]) {
    await glance.getByRole('button', { name }).waitFor()
  }
})

test('a number box keeps every key of a fraction, and steps with the arrows', async () => {
  const { table, page } = await seated()
  const load = table.panel.getByRole('spinbutton', { name: 'Load' })
  for (const [text, total] of [
    ['1/8', 1],
    ['1 1/2', 12],
    ['0,5', 4],
  ]) {
    await table.act('Marin', 'Weigh')
    await load.pressSequentially('x')
    await load.press('Enter')
    expect(await load.evaluate((box) => box.validationMessage)).toContain('Load needs a number')
    await load.press('Backspace')
    await load.pressSequentially(text)
    await load.press('Enter')
    await table.expectText(table.latest, `Eight weigh ${total}.`)
  }

  await table.more('Marin', 'Open in Build')
  const height = page.getByRole('spinbutton', { name: 'Height' })
  await height.selectText()
  await height.pressSequentially('1 1/2')
  await height.press('ArrowUp')
  await expect.poll(() => height.inputValue()).toBe('2.5')
  await height.selectText()
  await height.pressSequentially('7 ft')
  await height.blur()
  await page.getByText('Height needs a number').waitFor()
  expect(await height.inputValue()).toBe('2.5')
})

test('a row that is typed over is reported, and can be treated as a rename', async () => {
  const writer = await launchWriter(FILES)
  const { page } = writer
  await writer.editor.locator('.cm-line', { hasText: 'Rowing' }).click()
  await writer.press('Home', 'ArrowRight', 'ArrowRight', ...Array(6).fill('Delete'))
  await page.keyboard.type('Sculling')
  await writer.onDisk('game.md').toContain('Sculling')
  await writer.button(/^Problems/).click()
  await writer.button('Treat it as a rename…').click()
  await expect
    .poll(() => page.getByRole('dialog').getByRole('combobox').inputValue())
    .toBe('Sculling')
  await writer.button(/^Make 1 change/).click()
  await writer.onDisk('game.md').toContain('renamed Skills["Rowing"] to Sculling')
  await page.getByText('No problems. Any').waitFor()
})
