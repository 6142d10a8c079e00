import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'
import { readPdf } from './pdf'

async function openMasalius() {
  const book = path.join(temporaryFolder(), 'oni')
  cpSync('rules-data/oni', book, { recursive: true })
  const app = await launchApp({ book, character: path.join(book, 'characters/masalius.character') })
  const builder = new Builder(app)
  await builder.expectStatus('Legal')

  function rewrite(file: string, from: RegExp, to: string) {
    const text = readFileSync(path.join(book, file), 'utf8')
    expect(text).toMatch(from)
    writeFileSync(path.join(book, file), text.replace(from, to))
  }
  return { app, builder, rewrite }
}

it('builds a legal Noble by clicks and keys, keeps her over a restart, and prints her', async () => {
  const app = await launchApp()
  const builder = new Builder(app)
  const next = () => builder.button('Next').click()
  await builder.start()
  await builder.expectStatus('Incomplete')

  await builder.box('Character name').pressSequentially('Zoë of the Reeds')
  await builder.choose('Primary Approach', 'Lover')
  await builder.choose('Secondary Approach', 'Destroyer')
  await builder.box('Goal').fill('Dance the river back to its source.')
  await builder.box('Primary sub-story').fill('Every ferryman falls for me.')
  await builder.box('Secondary sub-story').fill('No dam stands for long.')
  await builder.region('Concept and Story').getByText('Romantic Knight').waitFor()
  await next()

  await builder.box('Forms 1 name').fill('The Heron')
  await builder.select('Social Priority', 'First')
  await builder.select('Physical Priority', 'Second')
  await builder.select('Mental Priority', 'Third')
  await builder.clickDots({ Strength: 4, Dexterity: 5, Stamina: 4 })
  await builder.clickDots({ Charisma: 7, Manipulation: 5, Appearance: 6 })
  await builder.typeDots({ Perception: 3, Intelligence: 3, Wits: 2 })
  await next()

  await builder.typeDots({ Medicine: 1, Resistance: 2, Ride: 3, Survival: 2, Endurance: 2 })
  await builder.typeDots({ Archery: 3, Brawl: 2, Dodge: 3, Melee: 5, Thrown: 2 })
  await builder.typeDots({ Athletics: 4, Awareness: 4, 'Martial Arts': 3, Performance: 4 })
  await builder.typeDots({ Presence: 6, Socialize: 4, Bureaucracy: 1, Investigation: 1 })
  await builder.clickDots({ Lore: 2, Linguistics: 2, Occult: 1 })
  await builder.expectBudget('Ability pips', '35 of 35')
  await builder.expectBudget('Bonus points', '5 of 15')
  await next()

  await builder.clickDots({ Valor: 4, Compassion: 5, Conviction: 2 })
  await next()

  await builder.clickDots({ 'Dream Harvesting': 3, Artifacts: 4, Servants: 2, 'Dream Well': 2 })
  await next()

  await builder.button('Add to Specialties').click()
  await app.page.keyboard.type('Oars')
  await builder.select('Specialties 1 Ability', 'Melee')
  await builder.clickDots({ Oars: 2 })
  await next()

  await builder.button('Add to Charms').click()
  await app.page.keyboard.type('Reed Whisper')
  await builder.select('Charms 1 Kind', 'Lover Re-Writing')
  await next()

  await builder.expectRating('Willpower', '9 of 10')
  await builder.dots('Moe').press('ArrowRight')
  await next()

  await builder.expectBudget('Bonus points', '15 of 15')
  expect(await app.page.getByRole('list', { name: 'Purchases' }).innerText()).toMatch(
    /Moe\s+2 → 3\s+7/,
  )
  await builder.expectStatus('Legal')
  await next()

  // Quitting at once must not lose these keys.
  await builder.box('Notes').fill('Owes the ferryman.')
  await app.restart()
  await app.page.locator('main[aria-busy=false]').waitFor()
  await app.answerOpenDialog(path.join(app.charactersFolder, 'Zoë of the Reeds.character'))
  await app.menu('open-character')
  await builder.expectStatus('Legal')
  await builder.goTo('Review')
  await builder.button('Print the sheet').click()

  const file = path.join(app.folder, 'sheet.pdf')
  await app.answerSaveDialog(file)
  await builder.button('Save PDF…').click()
  await app.page.getByText(`Saved ${file}`).waitFor()
  const { text } = await readPdf(file)
  for (const words of [
    'Zoë of the Reeds',
    'Romantic Knight',
    'Dance the river back to its source.',
    'The Heron',
    'Oars',
    'Reed Whisper',
    'Owes the ferryman.',
  ]) {
    expect(text).toContain(words)
  }
  const values = {
    Charisma: 7,
    Wits: 2,
    Melee: 5,
    Presence: 6,
    Compassion: 5,
    Willpower: 9,
    Moe: 3,
    'Dream Dust per story': 9,
  }
  for (const [name, value] of Object.entries(values))
    expect(text).toMatch(new RegExp(`${name} ${value}\\b`, 'i'))
})

it('follows the Markdown: fewer pips make a character illegal, and a new row can be rated', async () => {
  const { builder, rewrite } = await openMasalius()
  rewrite('approaches.md', /(\| Noble .*?)35/, '$130')
  await builder.expectStatus('Illegal')
  await builder.expectBudget('Ability pips', '35 of 30')
  await builder.goTo('Review')
  await builder
    .region('Broken rules')
    .getByRole('button', { name: /Ability pips/ })
    .click()
  await builder.working.getByText(/creation\.md, line \d+/).waitFor()
  await builder.passage.getByText('A Noble then places 30 Ability pips').waitFor()

  await builder.goTo('Abilities')
  rewrite('traits.md', /^\| Endurance /m, '| Juggling | Lover | Keeping it all in the air. |\n$&')
  await builder.expectRating('Juggling', '2 of 6')
})

it('keeps the dots of a renamed row until they are moved', async () => {
  const { app, builder, rewrite } = await openMasalius()
  rewrite('traits.md', /^\| Archery /m, '| Bowmanship ')
  await builder.expectStatus('Illegal')
  await builder.goTo('Review')
  await builder.button(/^Move .*Archery/).click()
  await app.page.getByRole('menuitem', { name: 'Bowmanship' }).click()
  await builder.expectStatus('Legal')
  await builder.goTo('Abilities')
  await builder.expectRating('Bowmanship', '3 of 5')
})

it('answers the keyboard on a row of dots, and undoes a click or a run of typing at a time', async () => {
  const { app, builder } = await openMasalius()
  const name = builder.box('Character name')
  await name.focus()
  await name.press('End')
  await name.pressSequentially(' II')
  await builder.goTo('Abilities')
  await builder.clickDots({ Archery: 3 })
  await builder.expectRating('Archery', '2 of 5')

  for (const [key, rating] of [
    ['Home', 1],
    ['ArrowLeft', 1],
    ['End', 5],
    ['ArrowUp', 6],
  ]) {
    await builder.dots('Archery').press(key)
    await builder.expectRating('Archery', `${rating} of 5`)
  }
  await builder.expectShapes('Archery', 'free spent spent bought bought over-cap')

  for (const rating of [5, 1, 2, 3]) {
    await app.page.keyboard.press('Control+z')
    await builder.expectRating('Archery', `${rating} of 5`)
  }
  await app.menu('undo')
  await expect.poll(() => name.inputValue()).toBe('Masalius the Godborn')
  expect(await builder.button('Undo').isDisabled()).toBe(true)
  await app.page.keyboard.press('Control+y')
  await expect.poll(() => name.inputValue()).toBe('Masalius the Godborn II')
  await app.page.keyboard.press('Control+Shift+Z')
  await builder.expectRating('Archery', '2 of 5')
})

it('opens the working and the passage of a number', async () => {
  const { app, builder } = await openMasalius()
  await builder.goTo('Backgrounds')
  await builder.dots('Servants').locator('[data-dot="4"]').hover()
  await builder
    .region('Backgrounds')
    .first()
    .getByText(/At 4:.*250/)
    .waitFor()
  await builder.dots('Servants').press('?')
  await builder.working.getByText('2,000').waitFor()
  await app.page.keyboard.press('Escape')
  await app.page.keyboard.press('3')
  await builder.expectRating('Servants', '3 of 5')

  await builder.goTo('Review')
  await builder.button(/^Dream Dust per story: 9/).click()
  await builder.passage.getByRole('heading', { name: 'Dream Harvesting' }).waitFor()
  await builder.working.getByText('Dream Dust per story').first().waitFor()
})

it('keeps the work when an Approach changes', async () => {
  const { builder } = await openMasalius()
  await builder.choose('Secondary Approach', 'Builder')
  await builder.goTo('Abilities')
  await builder.expectRating('Archery', '2 of 4')
  await builder.expectRating('Survival', '3 of 5')
  await builder.expectBudget('Ability pips', '35 of 35')
  await builder.goTo('Concept and Story')
  await builder.choose('Secondary Approach', 'Destroyer')
  await builder.expectStatus('Legal')
})

it('lets the GM waive a problem, override a number and change a ruling', async () => {
  const { app, builder } = await openMasalius()
  await builder.goTo('Derived values')
  await builder.clickDots({ Moe: 3 })
  await builder.expectStatus('Illegal')
  const problem = builder
    .region('Problems in this step')
    .getByRole('button', { name: /Bonus points/ })
    .first()
  await problem.click()
  await builder.button('Waive as GM…').click()
  await builder.box('GM’s note').fill('A gift from his father')
  await app.page.keyboard.press('Enter')
  await builder.expectStatus('Legal, 1 waived')
  await problem.getByText('A gift from his father').click()
  await builder.button('Lift the waiver').click()
  await builder.expectStatus('Illegal')

  await builder.region('Budgets').getByRole('button', { name: 'Bonus points' }).click()
  await builder.button('Override as GM…').click()
  await app.page.getByLabel('New value').fill('22')
  await builder.box('GM’s note').fill('A veteran')
  await builder.button('Override').click()
  await builder.expectBudget('Bonus points', '22 of 22')
  await builder.goTo('Review')
  await builder.region('Overridden by the GM').getByRole('button').click()
  await builder.button('Lift the override').click()
  await builder.expectStatus('Illegal')

  await builder.goTo('Rulings')
  await app.page.getByRole('spinbutton', { name: 'Bonus point total' }).fill('22')
  await builder.passage.getByRole('heading', { name: 'How many bonus points' }).waitFor()
  await builder.expectStatus('Legal')
})

it('pays for a dot by hand with the mouse or the keyboard, or else works it out', async () => {
  const { app, builder } = await openMasalius()
  await builder.goTo('Abilities')
  await builder.expectShapes('Melee', 'free spent spent bought bought past-cap')
  await builder.dots('Melee').locator('[data-dot="4"]').click({ button: 'right' })
  await app.page.getByRole('menuitemradio', { name: 'Ability pips' }).click()
  await builder.expectShapes('Melee', 'free spent spent spent bought past-cap')
  await builder.expectBudget('Ability pips', '36 of 35')

  await builder.dots('Occult').press('Enter')
  await app.page.getByRole('menuitemradio', { name: 'Bonus points' }).press('Enter')
  await builder.expectBudget('Bonus points', '16 of 15')
  await expect.poll(() => app.page.locator(':focus').getAttribute('aria-label')).toBe('Occult')

  await app.page.getByRole('switch', { name: 'Pay by hand' }).click()
  await builder.expectBudget('Bonus points', '14 of 15')
  await builder.expectRating('Melee', '5 of 5')
})
