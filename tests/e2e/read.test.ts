import { renameSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { read, repeated, voyages } from './reader'

describe('reading', () => {
  it('has a screenful of a long book to show before the rest', async () => {
    const book = temporaryFolder({ 'log.md': `# Flags\n\n${voyages(600)}` })
    const { page } = await launchApp({ book })
    const { sections } = await page.evaluate((location) => window.host.readExcerpt(location), book)
    expect(sections[0].title).toBe('Flags')
    expect(sections.length).toBeLessThan(100)
  })

  it('shows a picture in the first screenful, while the rest is still being read', async () => {
    const { app, text } = await read({
      'flag.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
      'log.md': `# Flags\n\n![Our flag](flag.svg)\n\n${voyages(600)}`,
    })
    const flag = text.getByRole('img', { name: 'Our flag' })
    await expect.poll(() => flag.evaluate((image) => image.naturalWidth)).toBe(40)
    expect(app.complaints).toEqual([])
  })

  it('sets ladders, callouts and pictures, and keeps markup as text', async () => {
    const { text } = await read({
      'art/flag.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="40" height="20"/>',
      'boats.md': `# Boats

Table: Hull

0. A raft
1. A skiff
2. A sloop

> [!ruling] Leaks
> Bail first, and \`<b>ask</b>\` later.

![Our flag](art/flag.svg)
`,
    })
    const rung = text.getByRole('listitem').filter({ hasText: 'A skiff' })
    expect(await rung.getByRole('img', { name: 'Rating 1' }).locator('.filled').count()).toBe(1)
    expect(await text.locator('[data-callout=ruling]').innerText()).toContain('<b>ask</b>')
    const flag = text.getByRole('img', { name: 'Our flag' })
    await expect.poll(() => flag.evaluate((image) => image.naturalWidth)).toBe(40)
  })

  it('shows a value with its arithmetic, and folds the rules away', async () => {
    const { page, text } = await read({
      ...SMALL_GAME,
      'pay.md': '# Pay\n\nA veteran has `= Training * 3` coins.\n',
    })
    const rule = text.getByText('budget Skill points = Training')
    expect(await rule.isVisible()).toBe(false)
    await text.getByText('Show the rule').click()
    expect(await rule.isVisible()).toBe(true)

    await text.getByRole('button', { name: '12', exact: true }).click()
    const trace = page.getByRole('dialog')
    expect(await trace.innerText()).toMatch(/Training 4 . 3/)
    await trace.getByRole('button', { name: 'Read the rule for Training', exact: true }).click()
    await expect.poll(() => text.locator('.marked').innerText()).toContain('A sailor has')
  })

  it('opens a web link outside, and marks a dead one', async () => {
    const { app, text } = await read({
      'a.md': '# Charts\n\n[Tides](https://example.org/tides) and [Atlantis](atlantis.md).\n',
    })
    const opened = await app.interceptDesktop()
    await text.getByRole('link', { name: 'Tides' }).click()
    await expect.poll(opened).toEqual(['https://example.org/tides'])
    expect(await text.locator('[data-dead]').innerText()).toBe('Atlantis')
    expect(await text.getByRole('link', { name: 'Atlantis' }).count()).toBe(0)
  })
})

describe('a long book', () => {
  const LONG = {
    'log.md': `# Start\n\nSee [[Voyage 900]], or buy [[Tar]].\n\n${voyages(1500)}\n`,
    'stores.md': `# Stores

${repeated(200, (n) => `Crate ${n} is empty.`)}

| Item | Price |
| ---- | ----- |
| Rope | 1     |
| Tar  | 2     |
`,
  }

  it('renders only what is near, and jumps there and back exactly', async () => {
    const { page, text, heading, topOf, current } = await read(LONG)
    await heading('Voyage 1').waitFor()
    const start = await topOf(heading('Start'))
    const spaceAbove = await heading('Start').evaluate((h) => getComputedStyle(h).marginTop)

    await text.getByRole('link', { name: 'Voyage 900' }).click()
    await expect.poll(current).toBe('Voyage 900')
    const landed = await topOf(heading('Voyage 900'))
    expect(Math.abs(landed - parseFloat(spaceAbove))).toBeLessThan(2)
    expect(await text.getByRole('heading').count()).toBeLessThan(30)

    await page.getByRole('button', { name: /^Back/ }).click()
    await expect.poll(() => topOf(heading('Start'))).toBe(start)
    await page.keyboard.press('Alt+ArrowRight')
    await expect.poll(() => topOf(heading('Voyage 900'))).toBeCloseTo(landed, -0.5)
  })

  it('lands on a table row far down a section', async () => {
    const { text, topOf } = await read(LONG)
    await text.getByRole('link', { name: 'Tar' }).click()
    const row = text.locator('tr.marked')
    expect(await row.innerText()).toMatch(/Tar\s+2/)
    expect(await topOf(row)).toBeGreaterThan(0)
    expect(await topOf(row)).toBeLessThan(400)
  })

  it('holds the text still when scrolling up into what was never rendered', async () => {
    const { text, heading, topOf, current } = await read(LONG)
    await text.getByRole('link', { name: 'Voyage 900' }).click()
    await expect.poll(current).toBe('Voyage 900')
    const before = await topOf(heading('Voyage 900'))
    const first = () => text.getByRole('heading').first().innerText()
    const firstBefore = await first()

    await text.evaluate((view) => view.scrollBy(0, -1000))
    await expect.poll(first).not.toBe(firstBefore)
    await expect.poll(() => topOf(heading('Voyage 900'))).toBeCloseTo(before + 1000, -0.5)
    await expect.poll(current).toMatch(/^Voyage 89\d$/)
  })

  it('is steered by keyboard, and keeps its place through another workspace', async () => {
    const { app, page, contents, heading, topOf, current } = await read(LONG)
    await contents.focus()
    for (const key of ['End', 'ArrowUp', 'ArrowUp', 'Enter']) await page.keyboard.press(key)
    await expect.poll(current).toBe('Voyage 1499')
    const before = await topOf(heading('Voyage 1499'))

    await app.menu('show-library')
    await page.getByRole('heading', { name: 'Library' }).waitFor()
    await app.menu('show-read')
    await expect.poll(() => topOf(heading('Voyage 1499'))).toBeCloseTo(before, -0.5)
  })
})

describe('a book that changes on disk', () => {
  const FILES = {
    ...SMALL_GAME,
    'log.md': `${voyages(12)}\n\n# Pay\n\nA veteran has \`= Training * 3\` coins.\n`,
  }

  it('shows a changed number everywhere, at the same reading place', async () => {
    const { text, contents, heading, topOf, current, rewrite } = await read(FILES)
    await contents.getByRole('treeitem', { name: 'Pay' }).click()
    await text.getByRole('button', { name: '12', exact: true }).waitFor()
    const before = await topOf(heading('Pay'))

    rewrite('crew.md', '`Training = 4`', `\`Training = 7\`\n\n${repeated(80, () => 'More.')}`)
    await text.getByRole('button', { name: '21', exact: true }).waitFor()
    await expect.poll(() => topOf(heading('Pay'))).toBeCloseTo(before, -0.5)
    expect(await current()).toBe('Pay')
  })

  it('lists a mistake, goes to its line, and forgets it once mended', async () => {
    const { page, text, contents, rewrite } = await read(FILES)
    await contents.getByRole('treeitem', { name: 'Pay' }).click()
    rewrite('crew.md', 'Rowing * 2', 'Rowng * 2')
    await page.getByRole('button', { name: /^Book: \d+ error/ }).click()
    await page.getByRole('button', { name: /Did you mean "Rowing".*crew\.md:17/ }).click()

    const line = text.locator('.marked')
    await expect.poll(() => line.innerText()).toBe('let Speed = Rowng * 2')
    expect(await line.isVisible()).toBe(true)
    expect(
      await text
        .getByText(/Did you mean "Rowing"/)
        .first()
        .isVisible(),
    ).toBe(true)

    rewrite('crew.md', 'Rowng', 'Rowing')
    await page.getByRole('button', { name: 'Book: no problems' }).waitFor()
  })

  it('counts a failing example as a problem', async () => {
    const { page, rewrite } = await read(FILES)
    rewrite('crew.md', 'Speed is 6', 'Speed is 7')
    await page.getByRole('button', { name: 'Book: 1 error' }).click()
    expect(await page.getByRole('dialog').innerText()).toContain('crew.md:21')
  })

  it('says why a book’s only page cannot be read', async () => {
    const app = await launchApp({ book: temporaryFolder({ 'a.md': Buffer.from('é', 'latin1') }) })
    await app.page.getByRole('main').getByText('save it again as UTF-8').waitFor()
  })

  it('keeps the last good book while its folder is gone, and says why', async () => {
    const { page, book, heading } = await read(FILES)
    const elsewhere = path.join(temporaryFolder(), 'moved')
    renameSync(book, elsewhere)
    const fault = page.getByRole('alert').filter({ hasText: 'as it last loaded' })
    expect(await fault.innerText()).toContain(path.basename(book))
    expect(await heading('Crew').isVisible()).toBe(true)

    renameSync(elsewhere, book)
    // The watcher may notice first, and take the button away.
    await fault.getByRole('button').evaluateAll((buttons) => buttons.forEach((b) => b.click()))
    await fault.waitFor({ state: 'detached' })
  })
})
