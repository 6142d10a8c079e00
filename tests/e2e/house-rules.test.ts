import { appendFileSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { STARS, page } from '../house-rules/shelf'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'

const MAP = '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>'
const house = (version, cost) =>
  page(
    { id: 'house', title: 'House', version, extends: 'stars' },
    `Dots cost \`College cost = ${cost}\`.\n`,
    '## Luck\n\nLuck is earned.',
  )
const shelf = () =>
  temporaryFolder({
    ...STARS,
    'stars/book.md': `${STARS['stars/book.md']}\n![The sky](map.svg)\n`,
    'stars/map.svg': MAP,
    'stars/characters/ada.character': 'rulewright: 1\nname: Ada\nbook: { id: stars }\nend: true\n',
    'house/book.md': house(1, 4),
  })
const click = ({ page }, name) => page.getByRole('button', { name }).click()
const see = ({ page }, text) => page.getByText(text).first().waitFor()
const seeMap = ({ page }) =>
  page.waitForFunction(() => document.querySelector('img[alt="The sky"]')?.naturalWidth === 40)

test('house rules are marked, follow their base, and take over its characters', async () => {
  const folder = shelf()
  const app = await launchApp({ book: path.join(folder, 'house') })
  await see(app, 'A College dot costs 4 of')
  await seeMap(app)
  await app.page.getByText('Show what it was').nth(1).click()
  await see(app, 'Two dots cost 8')

  appendFileSync(path.join(folder, 'stars/book.md'), '\nA late thought.\n')
  await see(app, 'A late thought.')

  await app.menu('show-build')
  await click(app, 'Open an example')
  await app.page.getByRole('menuitem', { name: 'Ada' }).click()
  await click(app, 'Move to these rules')
  await expect
    .poll(() => readFileSync(path.join(folder, 'stars/characters/ada.character'), 'utf8'), {
      timeout: 30_000,
    })
    .toContain('id: house')
})

test('a new book is made from a template, and house rules over it', async () => {
  const app = await launchApp()
  await see(app, 'Start a character')
  await app.menu('show-library')
  await click(app, 'New book…')
  await app.page.getByLabel('Title').fill('Long Road')
  await app.page.getByLabel('Small point-buy game').check()
  await click(app, 'Create book')
  await see(app, 'travellers on a long road')

  await app.menu('new-book')
  await app.page.getByLabel('Title').fill('Our Road')
  await app.page.getByLabel('House rules').check()
  await click(app, 'Create book')
  await app.page.getByRole('textbox', { name: 'Text of book.md' }).getByText('Our Road').waitFor()
  await app.menu('show-read')
  await see(app, '0 changes to Long Road')
  expect(
    readFileSync(path.join(app.documents, 'Rulewright/Books/Our Road/book.md'), 'utf8'),
  ).toContain('extends: long-road')
})

test('a book is shared between two clean profiles, and then updated', async () => {
  const folder = shelf()
  const files = ['1', '2'].map((name) => path.join(temporaryFolder(), `${name}.rulewright`))
  const writer = await launchApp({ book: path.join(folder, 'house') })
  async function share(file, change) {
    await writer.answerSaveDialog(file)
    await click(writer, 'Share this version')
    await see(writer, change)
    await click(writer, 'Save the file…')
    await writer.page.getByRole('dialog').waitFor({ state: 'detached' })
  }
  await see(writer, 'A College dot costs 4 of')
  await share(files[0], 'the first version that was shared')
  writeFileSync(path.join(folder, 'house/book.md'), house(2, 6))
  await see(writer, 'A College dot costs 6 of')
  await share(files[1], 'Changed College cost from 4 to 6')
  await writer.close()

  const reader = await launchApp({ shared: files[0] })
  await see(reader, 'Added House 1 to your books.')
  await see(reader, 'A College dot costs 4 of')
  await seeMap(reader)
  await reader.answerOpenDialog(files[1])
  await reader.menu('open-shared-book')
  await see(reader, 'A College dot costs 6 of')
  await reader.page.getByRole('treeitem', { name: 'What changed in version 2' }).click()
  await see(reader, 'Changed College cost from 4 to 6')

  await reader.menu('show-library')
  await reader.page
    .getByRole('region', { name: 'Older versions' })
    .getByText('House 1', { exact: true })
    .click()
  await see(reader, 'A College dot costs 4 of')
})
