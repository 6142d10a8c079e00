import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { readPdf } from './pdf'

const SMALL = {
  'book.md': '---\ntitle: Harbour Lights\nchapters: [tides.md, ships.md]\n---\n',
  'tides.md': '# Tides\n\nThe sea comes in.\n\n> [!gm]\n> The pilot is a spy.\n',
  'ships.md': '# Ships\n\nMind the [[Tides]].\n',
}

async function open(book, workspace) {
  const app = await launchApp({ book })
  await app.page.locator('main[aria-busy=false]').waitFor()
  await app.menu(workspace)
  const preview = app.page.getByRole('region', { name: 'Preview', exact: true })
  const shows = (text) => preview.filter({ hasText: text }).waitFor({ timeout: 90_000 })
  return { app, page: app.page, preview, shows }
}

const typesetters = (app) =>
  app.electron.evaluate(({ app: electron }) =>
    electron.getAppMetrics().flatMap(({ name, pid }) => (name === 'Typesetting' ? pid : [])),
  )

describe('the book in the Print workspace', () => {
  it('follows its options and the Markdown, and saves and prints what it shows', async () => {
    const book = temporaryFolder(SMALL)
    const { app, page, preview, shows } = await open(book, 'show-print')
    await shows('The sea comes in')
    expect(await preview.textContent()).not.toContain('spy')
    await page.getByRole('switch', { name: 'GM notes' }).click()
    await shows('The pilot is a spy')
    writeFileSync(path.join(book, 'ships.md'), '# Ships\n\nThey float. \u{10fffd}\n')
    await page.getByText('No font on this computer has').waitFor()

    const saved = path.join(app.folder, 'book.pdf')
    await app.answerSaveDialog(saved)
    await page.getByRole('radio', { name: 'A5' }).check()
    await page.getByRole('button', { name: 'Save PDF' }).click()
    await page.getByText('Saved').and(page.getByText('book.pdf')).waitFor()
    const { pages, text } = await readPdf(saved)
    expect(pages[0].height).toBeCloseTo(595, 0)
    expect(text).toContain('They float.')

    await page.evaluate(() => {
      window.print = () => (window.sent = document.querySelectorAll('.pages-to-print img').length)
    })
    await page.getByRole('button', { name: 'Print…' }).click()
    await expect.poll(() => page.evaluate(() => window.sent)).toBe(pages.length)
  })

  it('ends its process when cancelled, and starts again after that or a crash', async () => {
    const long = Array.from({ length: 3000 }, (_, n) => `## Part ${n}\n\n${'Tide. '.repeat(60)}`)
    const book = temporaryFolder({ ...SMALL, 'ships.md': `# Ships\n\n${long.join('\n\n')}` })
    const { app, page, shows } = await open(book, 'show-print')
    await page.getByRole('button', { name: 'Cancel' }).click()
    await page.getByText('Typesetting was cancelled.').waitFor()
    await expect.poll(() => typesetters(app)).toEqual([])

    await page.getByRole('button', { name: 'Typeset the book' }).click()
    await expect.poll(() => typesetters(app)).toHaveLength(1)
    process.kill((await typesetters(app))[0], 'SIGKILL')
    await page.getByRole('alert').filter({ hasText: 'Typesetting stopped' }).waitFor()
    writeFileSync(path.join(book, 'ships.md'), SMALL['ships.md'])
    await shows('The sea comes in')
  })

  it('binds the blank sheet in at the back', async () => {
    const { app, page, shows } = await open('rules-data/oni', 'show-print')
    await page.getByRole('radio', { name: 'Book' }).check()
    const signOn = (holder) => getComputedStyle(holder, '::before').content
    const undrawn = page.getByRole('region', { name: 'Page 20', exact: true }).locator('.holder')
    expect(await undrawn.evaluate(signOn)).toContain('Drawing the page')
    await shows('Contents')
    const saved = path.join(app.folder, 'oni.pdf')
    await app.answerSaveDialog(saved)
    await page.getByRole('button', { name: 'Save PDF' }).click()
    await page.getByText('Saved').and(page.getByText('oni.pdf')).waitFor()
    expect((await readPdf(saved)).pages.at(-1).text).toMatch(/Page (\d) of \1/)
  })
})

describe('the Pages preview', () => {
  it('shows the chapter that is being edited, as it is typed', async () => {
    const book = temporaryFolder(SMALL)
    const { page, preview, shows } = await open(book, 'show-write')
    await page.getByRole('radio', { name: 'Pages' }).check()
    await shows('The sea comes in')
    await page.locator('.cm-line', { hasText: 'The sea comes in' }).click()
    await page.keyboard.press('End')
    await page.keyboard.type(' Then it leaves.')
    await shows('The sea comes in. Then it leaves.')
    expect(await preview.textContent()).not.toContain('Mind the')
  })
})
