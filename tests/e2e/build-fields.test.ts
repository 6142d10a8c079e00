import { expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { Builder } from './builder'

const BOOK = `# Lighthouse

## Keeper

\`\`\`rules
choose Age as number
choose Afraid as tick
roll Luck = 2d6
roll Tide = 1d4
\`\`\`

## Stores

\`\`\`rules
budget Coins up to Age
rate Oil up to 40
  pay with Coins
rate Cat up to 1
  pay with Coins costing 5
track Nerve up to 6
list Boats
  choose Oars from [2, 4] default 2
list Crates
  list Tins
\`\`\`
`

it('builds from a book that it has never seen, with every other kind of field', async () => {
  const app = await launchApp({ book: temporaryFolder({ 'lighthouse.md': BOOK }) })
  const { page } = app
  const builder = new Builder(app)
  await builder.start()

  await builder.goTo('Stores')
  await builder.button('Go to Age →').click()
  await page.getByRole('spinbutton', { name: 'Age' }).and(page.locator(':focus')).waitFor()
  await page.keyboard.type('30')
  await builder.choose('Afraid', 'No')
  await builder.button('Roll all 2').click()
  await builder.expectStatus('Legal')

  await builder.box('Luck, die 1').fill('6')
  await builder.box('Luck, die 2').fill('5')
  await builder.box('Luck, die 2').fill('7')
  expect(await builder.box('Luck, die 2').getAttribute('aria-invalid')).toBe('true')
  await builder.button(/^Luck: 11\b/).waitFor()
  await builder.button('Clear Afraid').click()
  await builder.expectStatus('Incomplete')

  await builder.goTo('Stores')
  await page.getByRole('spinbutton', { name: 'Oil' }).fill('12')
  await page.getByRole('checkbox', { name: 'Cat' }).check()
  await builder.expectBudget('Coins', '17 of 30')
  await builder.clickDots({ Nerve: 4 })
  await builder.expectRating('Nerve', '4 of 6')

  await builder.button('Add to Boats').click()
  await builder.choose('Boats 1 Oars', '4')
  await builder.button('Clear Boats 1 Oars').click()
  await page.getByRole('radio', { name: '2', checked: true }).waitFor()

  await builder.button('Add to Crates').click()
  await builder.button('Add to Tins').click()
  await builder.box('Tins 1 name').fill('Sardines')
  await builder.button('Remove Sardines').click()
  await builder.box('Tins 1 name').waitFor({ state: 'detached' })
  await builder.button('Undo').click()
  expect(await builder.box('Tins 1 name').inputValue()).toBe('Sardines')
})
