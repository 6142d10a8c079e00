import { describe, expect, it } from 'vitest'
import { read, voyages } from './reader'

const BOOK = {
  'a.md': `# Start

Mind the Bilge Pump, and read [[Storms]].

${voyages(40)}

# Storms

Reef early.

# Glossary

- **Bilge Pump**: Keeps the sea outside.
- **Anchor**: Holds the ship.
`,
}

describe('cross-references', () => {
  it('links a term by itself, with a card on hover and on focus', async () => {
    const { page, text } = await read(BOOK)
    const card = page.getByRole('tooltip')
    await text.getByRole('link', { name: 'Bilge Pump' }).hover()
    expect(await card.innerText()).toContain('Keeps the sea outside.')
    await page.keyboard.press('Escape')
    await card.waitFor({ state: 'hidden' })

    await text.getByRole('link', { name: 'Bilge Pump' }).focus()
    await page.keyboard.press('Tab')
    await card.getByText('Reef early.').waitFor()
    await page.keyboard.press('Shift+Tab')
    await page.keyboard.press('Enter')
    expect(await text.locator('.marked').innerText()).toContain('Keeps the sea outside.')
  })

  it('lists what refers to a section', async () => {
    const { page, text, current } = await read(BOOK)
    await text.getByRole('link', { name: 'Storms' }).click()
    await text.getByRole('button', { name: '1 reference to Storms' }).click()
    await page.getByRole('dialog').getByRole('button', { name: 'Start' }).click()
    await expect.poll(current).toBe('Start')
  })

  it('keeps an index entry in one column with its sub-entries', async () => {
    const { app, page } = await read({
      'a.md': '# Rigging\n\n## Masts\n\nTall.\n\n## Sheets\n\nTaut.\n\n## Yards\n\nWide.',
    })
    await app.menu('show-index')
    const under = page.getByRole('region', { name: 'Index' }).locator('li li')
    await expect.poll(() => under.count()).toBe(3)
    const lefts = await under.evaluateAll((all) => all.map((li) => li.getBoundingClientRect().x))
    expect(new Set(lefts).size).toBe(1)
  })

  it('has an index and a glossary, to which Back returns', async () => {
    const { app, page, text } = await read(BOOK)
    await app.menu('show-index')
    const index = page.getByRole('region', { name: 'Index' })
    await index.getByRole('searchbox').fill('anch')
    await expect.poll(() => index.getByRole('listitem').count()).toBe(1)
    expect(await index.locator('b').innerText()).toBe('Glossary')
    await index.getByRole('link', { name: 'Anchor' }).click()
    expect(await text.locator('.marked').innerText()).toContain('Holds the ship.')
    await page.keyboard.press('Alt+ArrowLeft')
    await index.getByRole('link', { name: 'Anchor' }).waitFor()

    await page.keyboard.press('Alt+3')
    const terms = page.getByRole('region', { name: 'Glossary' }).locator('dt')
    await expect.poll(() => terms.allInnerTexts()).toEqual(['Anchor', 'Bilge Pump'])
    await page.keyboard.type('sea')
    await expect.poll(() => terms.allInnerTexts()).toEqual(['Bilge Pump'])
  })
})

describe('after a restart', () => {
  it.each([40, 600])('is at the same place in a book of %i sections', async (count) => {
    const { app, page, text, current, heading, topOf } = await read({ 'log.md': voyages(count) })
    await page.keyboard.press('Control+k')
    await page.keyboard.type('voyage 30')
    await page.keyboard.press('Enter')
    await expect.poll(current).toBe('Voyage 30')
    await text.evaluate((view) => {
      view.scrollBy(0, 30)
      return new Promise((resolve) => requestAnimationFrame(() => requestAnimationFrame(resolve)))
    })
    const { y } = await heading('Voyage 31').boundingBox()
    expect(await topOf(heading('Voyage 30'))).toBeLessThan(40)

    await app.restart()
    await app.resize(1024, 700)
    await app.page.getByRole('treeitem', { name: 'Voyage 30', selected: true }).waitFor()
    const again = app.page.getByRole('heading', { name: 'Voyage 31', exact: true })
    await expect.poll(async () => (await again.boundingBox()).y).toBeCloseTo(y, -0.7)
  })

  it('has the theme and the text size that were chosen', async () => {
    const { app, page } = await read(BOOK)
    const look = () =>
      app.page
        .getByText('Mind the')
        .evaluate((p) => [
          getComputedStyle(p).colorScheme,
          parseFloat(getComputedStyle(p).fontSize),
        ])
    const [, size] = await look()
    await page.getByRole('button', { name: 'Theme and text size' }).click()
    await page.getByRole('radio', { name: 'Dark' }).check()
    await app.menu('larger-text')
    await page.getByText('Text at 110%').waitFor()
    await app.restart()
    await expect.poll(look).toEqual(['dark', expect.closeTo(size * 1.1, 1)])
  })
})
