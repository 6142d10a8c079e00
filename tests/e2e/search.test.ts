import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { read, voyages } from './reader'

const BOOK = {
  'log.md': `# Start\n\nFear the kraken.\n\n${voyages(300)}\n\n# Kraken\n\nIt has ten arms.\n`,
  'stores.md':
    '# Stores\n\nRum first.\n\nA **café** au lait for the kraken, and a cafe au\nlait for us.\n',
}

const highlighted = (page, name) =>
  page.evaluate((key) => [...(CSS.highlights.get(key) ?? [])].map(String), name)

describe('search', () => {
  it('forgives a typo, ranks the definition first, and goes there on Enter', async () => {
    const { page, current } = await read(BOOK)
    await page.keyboard.press('Control+k')
    await page.keyboard.type('krakn')
    await page.keyboard.press('Enter')
    await expect.poll(current).toBe('Kraken')
    expect(await page.getByRole('dialog').count()).toBe(0)
  })

  it('shows a snippet, and marks the words where it lands, from any workspace', async () => {
    const { app, page, text } = await read(BOOK)
    await app.menu('show-library')
    await app.menu('search')
    await page.getByRole('combobox').fill('lait')
    const hit = page.getByRole('option', { name: /Stores/ })
    expect(await hit.locator('mark').first().textContent()).toBe('lait')
    await hit.click()
    expect(await text.locator('.marked').innerText()).toContain('for the kraken')
    await expect.poll(() => highlighted(page, 'found')).toEqual(['lait', 'lait'])
  })

  it('follows an edit, says when nothing matches, and closes on Escape', async () => {
    const { page, rewrite } = await read(BOOK)
    await page.keyboard.press('Control+k')
    await page.keyboard.type('biscuit')
    await page.getByText('Nothing matches “biscuit”').waitFor()
    rewrite('stores.md', 'Rum', 'Biscuit')
    await page.getByRole('option', { name: /Biscuit first/ }).waitFor()
    await page.keyboard.press('Escape')
    await page.getByRole('dialog').waitFor({ state: 'detached' })
    await page.keyboard.press('Control+k')
    await page.getByRole('option', { name: /Biscuit first/ }).waitFor()
  })

  it('covers the other books in the Library, and opens the one that has the rule', async () => {
    const { app, page, current, heading } = await read(BOOK)
    await app.answerOpenDialog(temporaryFolder({ 'a.md': '# Camels\n\nThey spit.\n' }))
    await app.menu('open-book-folder')
    await heading('Camels').waitFor()
    await page.keyboard.press('Control+k')
    await page.keyboard.type('kraken')
    await page.getByText('Nothing matches').waitFor()
    await page.getByRole('radio', { name: 'All books' }).check()
    await page.getByRole('option', { name: /It has ten arms/ }).click()
    await expect.poll(current).toBe('Kraken')
  })
})

describe('find in page', () => {
  it('steps through text that was not rendered, across styles, accents and line ends', async () => {
    const { page, text } = await read(BOOK)
    expect(await text.getByText('Rum first').count()).toBe(0)
    await page.keyboard.press('Control+f')
    await page.getByRole('textbox', { name: 'Find in page' }).fill('CAFE au lait')
    await page.getByText('1 of 2').waitFor()
    await expect.poll(() => highlighted(page, 'current')).toEqual(['café au lait'])
    const { y } = await text.getByText('and a cafe').boundingBox()
    expect(y).toBeGreaterThan(90)
    expect(y).toBeLessThan(680)

    await page.keyboard.press('Enter')
    await expect.poll(() => highlighted(page, 'current')).toEqual(['cafe au\nlait'])
    await page.keyboard.press('Enter')
    await page.getByText('1 of 2').waitFor()
    await page.keyboard.type('(')
    await page.getByText('Not found').waitFor()
    await page.keyboard.press('Escape')
    await expect.poll(() => text.evaluate((view) => view === document.activeElement)).toBe(true)
  })
})
