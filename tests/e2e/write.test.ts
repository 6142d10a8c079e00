import { cpSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { BUILD_FOLDERS, root, setUp } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { launchWriter, Writer } from './writer'

const LONG = Array.from(
  { length: 300 },
  (_, n) => `## Reef ${n}\n\nShoal ${n} lies **far** out at sea.\n`,
).join('\n')

describe('the preview', () => {
  it('shows typing, which is saved, and which Read follows', async () => {
    const writer = await launchWriter({ 'tides.md': '# Tides\n\nThey rise.\n' })
    await writer.append('\nThey **fall**.')
    await writer.preview.locator('strong', { hasText: 'fall' }).waitFor()
    await writer.onDisk('tides.md').toBe('# Tides\n\nThey rise.\n\nThey **fall**.')
    await writer.page.getByText('Saved', { exact: true }).waitFor()
    await writer.button('Read').click()
    await writer.page.getByRole('article', { name: "The book's text" }).getByText('fall').waitFor()
  })

  it('scrolls with the text both ways, and a click leads to the source', async () => {
    const writer = await launchWriter({ 'reefs.md': LONG })
    const { page } = writer
    const middleOf = (selector) =>
      page.locator(selector).evaluate((pane) => {
        const { top, height } = pane.getBoundingClientRect()
        const below = [...pane.querySelectorAll('.cm-line, h1')].find(
          (line) =>
            /Reef/.test(line.textContent) && line.getBoundingClientRect().top > top + height * 0.4,
        )
        return Number(/\d+/.exec(below?.textContent))
      })
    const apart = async () =>
      Math.abs((await middleOf('.cm-scroller')) - (await middleOf('.text-preview')))

    for (const [pane, least] of [
      ['.cm-scroller', 30],
      ['.text-preview', 60],
    ]) {
      await page.locator(pane).hover()
      await page.mouse.wheel(0, 6000)
      await expect.poll(() => middleOf('.cm-scroller')).toBeGreaterThan(least)
      await expect.poll(apart).toBeLessThan(2)
    }

    const reef = await middleOf('.text-preview')
    await writer.preview
      .getByText(`Shoal ${reef} lies`)
      .locator('strong')
      .click({ position: { x: 1, y: 8 } })
    await page.keyboard.type('very ')
    await writer.preview.getByText(`Shoal ${reef} lies very far out`).waitFor()
  })

  it('shows a sheet that changes with the rules, and Edit this leads to a problem', async () => {
    const writer = await launchWriter({
      'a.md': '# Sea\n\nCalm.\n',
      'b.md': '# Crew\n\n```rules\nchoose Home port as text\n```\n',
    })
    const { page } = writer
    await page.getByText('Sheet', { exact: true }).click()
    await writer.chapter('b.md').click()
    await writer.append('\n```rules\nchoose Lucky charm as text\n```\n\nSee [[Nowhere]]')
    await page
      .getByRole('region', { name: 'Preview of the sheet' })
      .getByText('Lucky charm')
      .waitFor()

    await writer.button('Read').click()
    await writer.button('Edit this').click()
    await page.getByText('a.md, line 1').waitFor()
    await writer.button('Library').click()
    await writer.button('Book: 1 warning').click()
    await writer.button('Edit this').click()
    await page.getByText('b.md, line 11').waitFor()
  })

  it('comes back with the text intact when its workers die', async () => {
    const writer = await launchWriter({ 'a.md': '# Sea\n\nCalm.\n' })
    await writer.preview.getByText('Calm.').waitFor()
    for (const worker of writer.page.workers()) {
      if (worker.url().includes('compile'))
        await worker.evaluate(() => void setTimeout(() => close()))
    }
    await writer.append('\n## Storm')
    await writer.onDisk('a.md').toContain('## Storm')
    await writer.preview.getByRole('heading', { name: 'Storm' }).waitFor()
    await writer.page.getByRole('tab', { name: 'Outline' }).click()
    await writer.page.getByRole('option', { name: 'Storm' }).waitFor()
  })
})

describe('books that are not hers', () => {
  it('keeps the base of house rules read-only, and previews her own pages', async () => {
    const shelf = temporaryFolder({
      'sea/book.md': '---\nid: sea\n---\n',
      'sea/tides.md': '# Tides\n\nThey rise.\n',
      'mine/book.md': '---\nid: mine\nextends: sea\n---\n',
      'mine/changes.md': '# Tides\n\nThey fall.\n',
    })
    const writer = new Writer(await launchApp({ book: path.join(shelf, 'mine') }), shelf)
    await writer.show()
    await writer.chapter('changes.md').click()
    await writer.preview.getByText('They fall.').waitFor()
    await writer.chapter('@sea/tides.md').click()
    await writer.append('No.')
    await writer.page.getByText('Read-only: this belongs').waitFor()
    expect(await writer.text()).toBe('# Tides\n\nThey rise.\n')
  })

  it('edits a copy of a book that came with an installed app', async () => {
    await setUp('checked')
    const installedIn = temporaryFolder({ 'rules-data/sea/book.md': '# Sea\n' })
    const build = BUILD_FOLDERS.checked
    cpSync(path.join(root, build), path.join(installedIn, build), { recursive: true })
    writeFileSync(path.join(installedIn, 'package.json'), '{"type":"module"}')
    const app = await launchApp({ installedIn, book: path.join(installedIn, 'rules-data/sea') })
    const writer = new Writer(app, path.join(app.documents, 'Rulewright/Books/sea'))
    await app.page.locator('main[aria-busy=false]').waitFor()
    await writer.button('Write').click()
    await writer.button('Edit a copy').click()
    await writer.append('Mine.')
    await writer.onDisk('book.md').toBe('# Sea\nMine.')
    expect(readFileSync(path.join(installedIn, 'rules-data/sea/book.md'), 'utf8')).toBe('# Sea\n')
  })
})
