import { mkdirSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { sailor, SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'

const tab = (page, name) =>
  page.getByRole('navigation', { name: 'Workspaces' }).getByRole('button', { name })
const shown = (page) => page.locator('.top-bar [aria-current]').innerText()
const shelf = (page, name) => page.getByRole('region', { name })

async function showLibrary({ page }) {
  await page.locator('main[aria-busy=false]').waitFor()
  await tab(page, 'Library').click()
  await page.getByRole('heading', { name: 'Library' }).waitFor()
}

describe('the first launch', () => {
  it('opens the bundled book in Read, one click from a new character', async () => {
    const { page } = await launchApp()
    await page.getByRole('heading', { name: 'Oni of Oniboshi' }).waitFor()
    expect(await shown(page)).toBe('Read')
    await page.getByRole('button', { name: 'Start a character' }).click()
    await expect.poll(() => shown(page)).toBe('Build')
  })

  it('shows players, GMs and writers where to start, with the text still in view', async () => {
    const { page } = await launchApp()
    const step = (who) => page.getByRole('group', { name: who }).getByRole('button').first()
    await page.locator('main[aria-busy=false]').waitFor()
    for (const [who, field] of [
      ['GMs', 'combobox'],
      ['Writers', 'textbox'],
    ]) {
      await step(who).click()
      await page.getByRole('dialog').getByRole(field).first().press('Escape')
    }
    const title = await page.getByRole('heading', { name: 'Oni of Oniboshi' }).boundingBox()
    expect(title.y).toBeLessThan(350)
    await step('Players').click()
    await expect.poll(() => shown(page)).toBe('Build')
  })

  it('has the bundled book with its credit and examples, and says what to do next', async () => {
    const app = await launchApp()
    const { page } = app
    await showLibrary(app)
    const card = page.getByRole('article', { name: 'Oni of Oniboshi', exact: true })
    expect(await card.innerText()).toContain('John Biles')
    expect(await shelf(page, 'Your characters').innerText()).toContain('No characters yet')
    expect(await shelf(page, 'Your books').innerText()).toContain('Open a folder of')

    await card.getByRole('button', { name: 'Masalius' }).click()
    await expect.poll(() => shown(page)).toBe('Build')
  })
})

describe('the library', () => {
  it('remembers a folder that was opened, and says so in one line if it has gone', async () => {
    const book = temporaryFolder(SMALL_GAME)
    const app = await launchApp()
    const { page } = app
    await showLibrary(app)
    await app.answerOpenDialog(book)
    await page.getByRole('button', { name: 'Open a folder…' }).click()
    await page.getByRole('heading', { name: 'Crew' }).waitFor()

    await showLibrary(app)
    const card = page.getByRole('article', { name: 'Oni of Oniboshi', exact: true })
    await card.getByRole('button', { name: 'Read the book' }).click()
    await expect.poll(() => shown(page)).toBe('Read')
    await showLibrary(app)
    const recent = shelf(page, 'Your books').getByRole('button', { name: /^Skiffs/ })
    await recent.waitFor()

    rmSync(book, { recursive: true })
    await recent.click()
    const message = await page.getByRole('alert').innerText()
    expect(message).toContain(path.basename(book))
    expect(message.trim()).not.toContain('\n')
    await recent.waitFor({ state: 'detached' })
  })

  it("lists the user's characters, a damaged one with its fault", async () => {
    const app = await launchApp({ book: temporaryFolder(SMALL_GAME) })
    mkdirSync(app.charactersFolder, { recursive: true })
    writeFileSync(path.join(app.charactersFolder, 'ysolde.character'), sailor())
    writeFileSync(path.join(app.charactersFolder, 'torn.character'), sailor().slice(0, 60))
    await showLibrary(app)

    const characters = shelf(app.page, 'Your characters')
    expect(await characters.getByRole('button', { name: /^torn/ }).innerText()).toContain(
      'torn.character',
    )
    await characters.getByRole('button', { name: /^Ysolde Skiffs/ }).click()
    await expect.poll(() => shown(app.page)).toBe('Build')
  })

  it('keeps a pale accent readable, in light and in dark', async () => {
    const { page } = await launchApp({
      book: temporaryFolder({ 'book.md': "---\ntitle: Lemons\naccent: '#ffff66'\n---\n# Peel\n" }),
    })
    const heading = page.getByRole('heading', { name: 'Peel' })
    for (const colorScheme of ['light', 'dark']) {
      await page.emulateMedia({ colorScheme })
      const [text, paper] = await heading.evaluate((element) =>
        [getComputedStyle(element).color, getComputedStyle(document.body).backgroundColor].map(
          (colour) => {
            const canvas = new OffscreenCanvas(1, 1).getContext('2d')
            canvas.fillStyle = colour
            canvas.fillRect(0, 0, 1, 1)
            return [...canvas.getImageData(0, 0, 1, 1).data]
          },
        ),
      )
      const [darker, lighter] = [luminance(text), luminance(paper)].sort((a, b) => a - b)
      expect((lighter + 0.05) / (darker + 0.05)).toBeGreaterThan(4.5)
      expect(text[2], 'still a yellow').toBeLessThan(text[0] - 40)
    }
  })
})

function luminance(channels) {
  const [red, green, blue] = channels.map((value) => ((value / 255 + 0.055) / 1.055) ** 2.4)
  return 0.2126 * red + 0.7152 * green + 0.0722 * blue
}
