import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { HARBOUR_TEXT } from '../import/small-texts'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { audit } from './audit'
import { Importer } from './importer'
import { PlayTable } from './table'
import { launchWriter } from './writer'

async function tour(options = {}) {
  const app = await launchApp(options)
  const { page } = app
  await page.locator('main[aria-busy=false]').waitFor()
  const button = (name) => page.getByRole('button', { name, exact: true }).first()
  const item = (name) => page.getByRole('menuitem', { name })

  async function screen(name, landmark) {
    await landmark.first().waitFor()
    await audit(app, name)
  }

  async function overlay(name, opening, role = 'dialog') {
    await opening
    await screen(name, page.getByRole(role))
    await page.keyboard.press('Escape')
    await page.getByRole(role).waitFor({ state: 'detached' })
  }
  return { app, page, button, item, screen, overlay }
}

const MASALIUS = 'Masalius the Godborn'

function ownCopy() {
  const book = path.join(temporaryFolder(), 'oni')
  cpSync('rules-data/oni', book, { recursive: true })
  writeFileSync(path.join(book, 'notes.md'), '# Notes\n\nSee [nothing](nowhere.md).\n')
  return book
}

describe('no serious axe finding and no control out of reach', () => {
  it('in the Library, Read and their dialogs', async () => {
    const { app, page, button, screen, overlay } = await tour()
    const view = page.locator('.read-view:not([inert])')
    await screen('Read', page.getByRole('heading', { name: 'Oni of Oniboshi' }))
    await button('Hide the welcome').click()
    await overlay('Theme', button('Theme and text size').click())
    await app.menu('search')
    await page.getByRole('dialog').locator('input').first().fill('willpower')
    await screen('Search', page.getByRole('option'))
    await page.keyboard.press('Enter')
    await screen('A found passage', view.locator('p'))
    await app.menu('pin')
    await app.menu('find-in-page')
    await screen('Find in page', page.locator('.find-bar'))
    for (const name of ['index', 'glossary', 'tables', 'screen']) {
      await app.menu(`show-${name}`)
      await screen(`Read's ${name}`, view.locator('button, a'))
    }
    await app.menu('show-library')
    await screen('Library', page.getByRole('article'))
    for (const command of ['new-book', 'share-book', 'export-site']) {
      await overlay(command, app.menu(command))
    }
    await new Importer(app).review(path.join(temporaryFolder({ 'a.txt': HARBOUR_TEXT }), 'a.txt'))
    await screen('Import', button('Create the book'))
    await new Importer(app).createBook()
    await overlay('borrow-rules', app.menu('borrow-rules'))
  })

  it('in Build and Print', async () => {
    const { app, page, button, screen, overlay } = await tour()
    await app.menu('show-build')
    await screen('Build with no character', button('New character'))
    await button('New character').click()
    await screen('A new character', page.locator('.status-chip'))
    await app.menu('show-library')
    await page.getByRole('button', { name: 'Masalius' }).first().click()
    const steps = page.getByRole('navigation', { name: 'Steps' }).getByRole('button')
    await steps.first().waitFor()
    for (const [at, step] of (await steps.all()).entries()) {
      await step.click()
      await audit(app, `Step ${at + 1}`)
    }
    await steps.filter({ hasText: 'Specialties' }).click()
    await overlay('Options', button(/^Browse /).click())
    await overlay('Character menu', button('Character menu').click(), 'menu')
    await overlay(
      'A budget',
      page
        .getByRole('button', { name: /^Bonus points:/ })
        .first()
        .click(),
    )
    await app.menu('show-print')
    await screen('Print a sheet', page.locator('main canvas'))
    await page.getByText('Book', { exact: true }).click()
    await screen('Print the book', page.locator('main canvas'))
  })

  it('in Write', async () => {
    const { app, page, button, item, screen, overlay } = await tour({ book: ownCopy() })
    await overlay('Problems', page.locator('.top-bar .indicator').click())
    await app.menu('show-write')
    await screen('Write', page.locator('.cm-line'))
    await page.locator('.side').getByText('creation.md').click()
    await screen('A chapter with rules', page.locator('.cm-line'))
    await overlay('New chapter', button('New chapter').click())
    await overlay('History', button('History').click())
    await overlay('Spelling', button(/^Spelling/).click())
    await button('Rules').click()
    await overlay('Patterns', item(/pattern/).click())
    for (const tab of await page
      .getByRole('tablist', { name: 'Side pane' })
      .getByRole('tab')
      .all()) {
      await tab.click()
      await audit(app, `Write's ${await tab.innerText()}`)
    }
  })

  it('in Write’s rename and conflict dialogs', async () => {
    const writer = await launchWriter({ 'a.md': '# Tides\n\nThe Tides rise. See [[Tides]].\n' })
    const { app, page } = writer
    await writer.editor.focus()
    await writer.press('Control+Home', 'End', 'F2')
    await page.getByRole('textbox', { name: 'New name' }).fill('Waves')
    await writer.button(/^Make [1-9]/).waitFor()
    await audit(app, 'Rename')
    await writer.press('Escape')

    await writer.changeElsewhereAtNextSave('a.md', '# Theirs\n')
    await writer.append('Mine.')
    await writer.button('Compare').waitFor()
    await audit(app, 'A conflict')
    await writer.button('Compare').click()
    await page.getByRole('textbox', { name: 'Differences' }).waitFor()
    await audit(app, 'Two versions')
  })

  it('in Play’s forms', async () => {
    const { app, page, button, item, screen, overlay } = await tour()
    const table = new PlayTable(app)
    await table.start('Friday', 'Masalius')
    await overlay(
      'Quick target',
      table.add('Quick target', 'Mortal').then(() => button('Add to the party').waitFor()),
    )
    await button('Add to…').click()
    await overlay('An entry', item('Mutations').click())
    await overlay('Rename', table.more(MASALIUS, 'Rename'))

    const file = path.join(app.folder, 'back.character')
    const example = readFileSync('rules-data/oni/characters/masalius.character', 'utf8')
    writeFileSync(file, example.replace(MASALIUS, 'Masal').replace(/^( +Goal:) .*/m, '$1 Rest'))
    await table.more(MASALIUS, 'Rename')
    await table.dialog.getByRole('textbox', { name: 'Name' }).fill('Godborn')
    await button('Rename').click()
    await app.answerOpenDialog(file)
    await table.more('Godborn', 'Merge')
    await screen('Merge', page.getByRole('radio', { name: 'Take the player’s' }))
  })

  it('in Play', async () => {
    const { app, page, button, screen, overlay } = await tour()
    const table = new PlayTable(app)
    await table.show()
    await screen('Play with no party', button('Start a party'))
    await table.start('Friday', 'Masalius')
    await screen('A party', button('Act'))
    for (const name of ['Add', 'Award', 'Rulings', 'Act']) await overlay(name, button(name).click())
    await overlay('More', button('More').click(), 'menu')
    await button('Act').click()
    await page.getByRole('dialog').getByRole('button').first().click()
    await screen('An action', table.panel)
  })
})

it('leaves room for the step and for the text in a small window at 200% zoom', async () => {
  const { app, page } = await tour({ book: ownCopy() })
  const shareOf = async (selector) => {
    const { width, height } = await page.locator(selector).boundingBox()
    return (width * height) / (512 * 350)
  }
  await app.resize(512, 350)
  await app.menu('new-character')
  await page.getByRole('button', { name: 'Attributes' }).first().click()
  await expect.poll(() => shareOf('.build-page')).toBeGreaterThan(0.45)
  await app.menu('show-write')
  await expect.poll(() => shareOf('.editor-pane')).toBeGreaterThan(0.55)
})
