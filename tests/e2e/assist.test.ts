import { expect, it } from 'vitest'
import { rulesBlock, table } from '../game'
import { launchWriter, PATIENTLY, type Writer } from './writer'

const GAME = [
  '# Tides\n\nA sailor has 12 coins, and `Points = 4` points. See [[Skills]].\n\n## Skills\n\nRowing wins races.\n',
  table(
    'Skills',
    'Skill | Means',
    'Rowing | Pulling an oar all day',
    'Knots | Tying what must stay tied',
  ),
  rulesBlock(
    'budget Points',
    'for each of Skills',
    '  rate this up to 3',
    '    pay with Points',
    'let Speed = Rowing * 2',
    'show Speed',
    'example "A strong rower"',
    '  given Rowing = 3',
    '  expect Speed is 6',
  ),
].join('\n')
const SAILOR =
  'rulewright: 1\nname: Marin\nbook: { id: tides }\ndots:\n  Skills.Rowing: { Points: 3 }\n  Skills.Knots: { Points: 1 }\nend: true\n'

const launch = () => launchWriter({ 'game.md': GAME, 'characters/marin.character': SAILOR })

/** The middle of a word in the editor, on the line that holds `context`. */
async function pointAt(writer: Writer, context: string, word: string) {
  const line = writer.editor.locator('.cm-line', { hasText: context }).first()
  await line.scrollIntoViewIfNeeded()
  return line.evaluate((element, wanted) => {
    const texts = document.createTreeWalker(element, NodeFilter.SHOW_TEXT)
    while (texts.nextNode() && !texts.currentNode.textContent.includes(wanted));
    const range = document.createRange()
    const start = texts.currentNode.textContent.indexOf(wanted)
    range.setStart(texts.currentNode, start)
    range.setEnd(texts.currentNode, start + wanted.length)
    const { x, y, width, height } = range.getBoundingClientRect()
    return [x + width / 2, y + height / 2] as const
  }, word)
}

it('completes a name, underlines a slip, and mends it with a quick fix', async () => {
  const writer = await launch()
  const { page } = writer
  await page.mouse.click(...(await pointAt(writer, 'show Speed', 'Speed')))
  await writer.press('End', 'Enter')
  await page.keyboard.type('let Grip = Kn')
  await page.getByRole('option', { name: /Knots/, selected: true }).waitFor()
  await page.getByRole('option', { name: /Knots/ }).click()
  await page.keyboard.type(' + Rwoing * 1')
  await expect
    .poll(() => page.locator('.cm-lintRange-error').allInnerTexts(), PATIENTLY)
    .toEqual(['Rwoing'])
  await writer.button(/^Problems/).click()
  await writer.button('Change to "Rowing"').click()
  await writer.onDisk('game.md').toContain('show Speed\nlet Grip = Knots + Rowing * 1\n')
  await page.getByText('No problems.', { exact: false }).waitFor()
})

it("tells a name's meaning and value, and leads to its definition and uses", async () => {
  const writer = await launch()
  const { page } = writer
  await page.mouse.move(...(await pointAt(writer, 'show Speed', 'Speed')))
  await page.getByText('Speed: 6').waitFor()
  await writer.button('Find uses').click()
  await page.getByRole('list', { name: 'Uses' }).getByText('show Speed').waitFor()
  await page.mouse.click(...(await pointAt(writer, 'let Speed', 'Rowing')))
  await writer.press('F12')
  await expect
    .poll(() =>
      page.evaluate(() => getSelection().anchorNode.parentElement.closest('.cm-line').textContent),
    )
    .toContain('| Rowing |')
})

it('renames a row everywhere in one step that can be undone, and the saved character follows', async () => {
  const writer = await launch()
  const { page } = writer
  await page.mouse.click(...(await pointAt(writer, '| Rowing', 'Rowing')))
  await writer.press('F2')
  await page.getByRole('textbox', { name: 'New name' }).fill('Oar and Paddle')
  await writer.button('Make 5 changes').waitFor()
  await writer.button('Make 5 changes').click()
  await writer
    .onDisk('game.md')
    .toMatch(
      /Oar and Paddle wins races.*\| Oar and Paddle \|.*Speed = Oar And Paddle.*renamed Skills\["Rowing"\] to Oar And Paddle/s,
    )
  await writer.button(/^What does this edit do/).click()
  await page.getByText('Your edits change none of 1 saved character.').waitFor()
  await writer.editor.focus()
  await writer.press('Control+z')
  await writer.onDisk('game.md').toBe(GAME)
})

it('shows whom an edit makes illegal, and which example it breaks', async () => {
  const writer = await launch()
  const { page } = writer
  await writer.preview.getByText('✓ A strong rower').waitFor()
  await page.locator('.cm-example-holds').waitFor()
  await page.mouse.dblclick(...(await pointAt(writer, 'A sailor has', '4')))
  await page.keyboard.type('3')
  await page.mouse.dblclick(...(await pointAt(writer, 'let Speed', '2')))
  await page.keyboard.type('5')
  await writer.button(/^What does this edit do/).click()
  const marin = page.getByRole('region', { name: 'Marin' })
  await marin.getByText('Legal → Illegal').waitFor()
  await marin.getByText('Speed: 6 → 15').waitFor()
  await writer.preview.getByText('does not hold: Speed is 15').waitFor()
  expect(await page.locator('.cm-example-holds').count()).toBe(0)
})

it('names a number with one click, and inserts a pattern that works', async () => {
  const writer = await launch()
  const { page } = writer
  await page.mouse.move(...(await pointAt(writer, 'A sailor has', '12')))
  await writer.button('Make 12 a named value').click()
  await writer.onDisk('game.md').toContain('has `Coins = 12` coins')
  await page.keyboard.type('Purse')
  await writer.button('Rules').click()
  await page.getByRole('menuitem', { name: /Insert a pattern/ }).click()
  await writer.button(/^Track/).click()
  await writer.onDisk('game.md').toContain('track Stamina left')
  await page.keyboard.type('Breath')
  await writer.press('Tab')
  await page.keyboard.type('7')
  await writer
    .onDisk('game.md')
    .toContain(
      '`Purse = 12` coins, and `Points = 4` points. See [[Skills]].\n\n```rules\ntrack Breath up to 7\n```\n\n## Skills',
    )
})
