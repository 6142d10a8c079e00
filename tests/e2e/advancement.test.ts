import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { rulesBlock, table } from '../game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'
import { readPdf } from './pdf'

it('finishes a character for her player, and keeps what was chosen', async () => {
  const builder = new Builder(await launchApp())
  await builder.start()
  await builder.choose('Primary Approach', 'Lover')
  await builder.choose('Secondary Approach', 'Destroyer')
  await builder.goTo('Abilities')
  await builder.clickDots({ Craft: 4 })
  await builder.button('Finish for me').click()
  await builder.expectStatus('Legal')
  await builder.goTo('Abilities')
  await builder.expectRating('Craft', '4 of 4')
  await builder.goTo('Concept and Story')
  await builder.region('Concept and Story').getByText('Romantic Knight').waitFor()
})

it('withdraws the offer to undo a finish once something else has changed', async () => {
  const app = await launchApp()
  const builder = new Builder(app)
  await builder.start()
  await builder.button('Finish for me').click()
  const offer = app.page.getByText('Your choices are kept')
  await offer.hover()
  await builder.box('Character name').fill('Wren')
  await offer.waitFor({ state: 'detached' })
})

it('tells a player what the rules changed while her character was closed, once', async () => {
  const book = path.join(temporaryFolder(), 'oni')
  cpSync('rules-data/oni', book, { recursive: true })
  const character = path.join(temporaryFolder(), 'pim.character')
  cpSync('rules-data/oni/characters/pim.character', character)
  const app = await launchApp({ book, character })
  const builder = new Builder(app)
  await builder.box('Character name').fill('Pim')
  await builder.expectSavedAs('pim.character')

  await app.close()
  const file = path.join(book, 'backgrounds.md')
  writeFileSync(
    file,
    readFileSync(file, 'utf8').replace(/^(\|\s+2 \|\s+)5 \| Decently/m, '$16 | Decently'),
  )
  await app.start({ book, character })
  const changes = () => builder.region('Changes in the rules')
  await changes().getByText('Dream Dust per story was 5, and is now 6.').waitFor()
  await builder.button('Got it').click()
  await app.restart({ book, character })
  await builder.expectStatus('Legal')
  expect(await changes().count()).toBe(0)
})

it("a long list of options can be browsed, with each one's prerequisites", async () => {
  const book = path.join(temporaryFolder(), 'spells.md')
  const spells = ['Ember', 'Frost', 'Gale', 'Haze', 'Ivy', 'Jinx'].map(
    (name) => `${name} | | Calls up a little ${name}`,
  )
  writeFileSync(
    book,
    [
      '# Spells\n',
      table(
        'Spells',
        'Spell | Needs | Does',
        ...spells,
        'Blaze | Ember | Sets the whole room alight',
      ),
    ].join('\n') +
      rulesBlock(
        'list Known starting at 1',
        '  choose Pick from Spells default none',
        '  require Ready: Pick.Needs is none or Pick.Needs in Known.Pick else "Learn {Pick.Needs} first."',
      ),
  )
  const builder = new Builder(await launchApp({ book }))
  await builder.start()
  await builder.button(/^Browse/).click()
  await builder.working.getByRole('searchbox').fill('room')
  await builder.working
    .getByRole('button', { name: /Blaze.*whole room.*Learn Ember first/ })
    .click()
  await builder.expectStatus('Illegal')
})

it('awards experience, buys dots and a Charm, reprints and undoes, with creation unmoved', async () => {
  const app = await launchApp({
    book: 'rules-data/oni',
    character: 'rules-data/oni/characters/masalius.character',
  })
  const builder = new Builder(app)
  await builder.goTo('Advancement')
  await builder.button('Finish creation').click()
  await app.page.getByRole('spinbutton', { name: 'Points' }).fill('40')
  await builder.box('What for').fill('The siege')
  await builder.button('Award').click()
  await builder.goTo('Abilities')
  await builder.clickDots({ Melee: 6 })
  await builder.goTo('Virtues')
  await builder.clickDots({ Valor: 5 })
  await builder.goTo('Charms')
  await builder.button(/^Add/).click()
  await builder.box('Charms 11 name').fill('A Duel Postponed')
  await builder.expectBudget('Experience', '31 of 40')
  await builder.expectStatus('Legal')
  await builder.goTo('Advancement')
  await builder.goTo('Bonus points')
  await builder.button(/^Bonus points: .*15 of 15/).waitFor()

  const pdf = path.join(app.folder, 'veteran.pdf')
  await app.answerSaveDialog(pdf)
  await app.menu('show-print')
  await builder.button(/^Save PDF/).click()
  const printed = async () => (await readPdf(pdf).catch(() => undefined))?.text
  await expect.poll(printed).toMatch(/Melee 6.*Valor 5.*A Duel Postponed/s)

  await app.menu('show-build')
  for (let step = 0; step < 4; step++) await builder.button('Undo').click()
  await builder.expectBudget('Experience', '0 of 40')
  await builder.goTo('Abilities')
  await builder.expectRating('Melee', '5 of 7')
  await builder.button(/^Ability pips: .*35 of 35/).waitFor()
})
