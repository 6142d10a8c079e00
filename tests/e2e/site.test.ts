import { existsSync, readdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { linkFaults } from '../site/pages'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { openBrowser, serve } from './browser'
import { rulewright } from './command'

const PIXEL = Buffer.from('R0lGODlhAQABAIAAAAAAAP///ywAAAAAAQABAAACAUwAOw==', 'base64')
const columns = Array.from({ length: 14 }, (_, at) => `Heading${at}`)
const FILES = {
  'tides/book.md': lines('---', 'id: tides', 'title: Tides', '---'),
  'tides/1 Sailing.md': lines(
    '# Sailing\n',
    'A crew has `Hands = 12` hands. A Squall deals 2d6+1. See [the reef](<2 Perils.md#reef>).\n',
    '![A chart](<art/Sea chart.gif>) ![A flag](art/flag.svg) ![Far](https://pictures.invalid/a.png)\n',
    '> [!gm]\n> The mate is a selkie. ![Her](art/selkie.gif)\n',
    `| ${columns.join(' | ')} |\n${'|-'.repeat(14)}|\n${'|1'.repeat(14)}|\n`,
    '## Weather\n',
    '| d4 | Wind |\n|-|-|\n| 1-2 | Calm |\n| 3+ | Gale |',
  ),
  'tides/2 Perils.md': lines(
    '# Perils\n',
    'Open water.\n\n'.repeat(60),
    '## Reef\n',
    'Coral tears the hull.\n',
    'Barnacles follow.',
  ),
  'tides/3 Glossary.md': lines(
    '# Glossary\n',
    '- **Squall**: A sudden wind.',
    '- **Keel**: The spine.',
  ),
  'tides/art/Sea chart.gif': PIXEL,
  'tides/art/selkie.gif': PIXEL,
  'tides/art/flag.svg': '<svg xmlns="http://www.w3.org/2000/svg" width="9" height="9"/>',
}

async function openSite(way = 'from disk') {
  const folder = temporaryFolder(FILES)
  expect(await rulewright(folder, 'site', 'tides', '-o', 'site')).toMatchObject({ code: 0 })
  const base = `${way === 'from disk' ? pathToFileURL(folder) : await serve(folder)}/site/`
  const browser = await openBrowser()
  await browser.page.goto(`${base}index.html`)
  return { ...browser, base }
}

const filesIn = (folder) =>
  new Map(
    readdirSync(folder, { recursive: true })
      .filter((name) => name.includes('.'))
      .map((name) => [name, readFileSync(path.join(folder, name), 'utf8')]),
  )
const isInView = (locator) =>
  locator.evaluate((node) => {
    const { top, bottom } = node.getBoundingClientRect()
    return top >= 0 && bottom <= innerHeight
  })

describe('a site in a browser', () => {
  it.each(['from disk', 'from a host'])('reads, links and searches %s', async (way) => {
    const { page, requests, base } = await openSite(way)
    await page.getByRole('link', { name: 'Start reading' }).click()
    await page.getByText('A crew has 12 hands').waitFor()
    const widths = () =>
      page.locator('img').evaluateAll((all) => all.map((img) => img.naturalWidth))
    await expect.poll(widths).toEqual([1, 9])
    const fonts = () =>
      page.evaluate(() => [...document.fonts].filter((f) => f.status === 'loaded').length)
    await expect.poll(fonts).toBeGreaterThan(1)

    await page.getByRole('link', { name: 'Squall' }).hover()
    await page.getByRole('tooltip').getByText('A sudden wind.').waitFor()
    await page.getByRole('link', { name: 'the reef' }).click()
    await expect.poll(() => isInView(page.getByRole('heading', { name: 'Reef' }))).toBe(true)
    await page.getByText('1 section refers here').click()
    await page.locator('.backlinks').getByRole('link', { name: 'Sailing' }).click()
    await page.waitForURL(/sailing/)

    expect(requests.filter((url) => url.includes('search'))).toEqual([])
    await page.keyboard.press('Control+k')
    await page.keyboard.type('barnac')
    await page.getByRole('option', { name: /Barnacles follow/ }).waitFor()
    await page.keyboard.press('Enter')
    await page.waitForURL(/perils/)
    expect(await page.locator(':target').textContent()).toBe('Barnacles follow.')

    await page.getByRole('link', { name: 'Index' }).click()
    await page.getByRole('link', { name: 'Keel' }).click()
    await page.locator(':target', { hasText: 'The spine.' }).waitFor()
    expect(requests.filter((url) => !url.startsWith(base) && !url.startsWith('data:'))).toEqual([])
  })

  it('rolls dice and tables, and remembers the theme', async () => {
    const { page } = await openSite()
    const background = () => page.evaluate(() => getComputedStyle(document.body).backgroundColor)
    const light = await background()
    await page.getByRole('button', { name: /light and dark/ }).click()
    await page.getByRole('link', { name: 'Start reading' }).click()
    await page.waitForURL(/sailing/)
    expect(await background()).not.toBe(light)

    await page.evaluate(() => (Math.random = () => 0.99))
    await page.getByRole('button', { name: '2d6+1' }).click()
    expect(await page.locator('.roll .total').textContent()).toBe('13')
    await page.getByRole('button', { name: 'Roll d4' }).click()
    expect(await page.locator('.roll .outcome').textContent()).toBe('Gale')
    expect(await page.locator('.rolled').allTextContents()).toEqual(['3+', 'Gale'])
  })

  it('fits a phone, with the contents behind a button', async () => {
    const { page } = await openSite()
    await page.setViewportSize({ width: 340, height: 700 })
    const contents = page.getByRole('navigation', { name: 'Contents' })
    for (const name of ['Sailing', 'Index', 'Perils', 'Contents']) {
      await contents.waitFor({ state: 'hidden' })
      await page.getByRole('button', { name: 'Contents' }).click()
      await contents.getByRole('link', { name }).click()
      await page
        .getByRole('heading', { level: 1, name: name.replace('Contents', 'Tides') })
        .waitFor()
      await page.waitForLoadState()
      expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(
        340,
      )
    }
  })

  it('gives the sentences of a wide table room on a phone', async () => {
    const heads = 'Boat|Crew|Speed|Cargo|Draught|Maker|Notes'
    const row = `Punt|Two|Sluggish|Barrels|Shallow|Boatyard|${'It leaks at the seams. '.repeat(5)}`
    const folder = temporaryFolder({ 'boats.md': `# Boats\n\n${heads}\n${'-|'.repeat(7)}\n${row}` })
    await rulewright(folder, 'site', 'boats.md', '-o', 'site')
    const { page } = await openBrowser()
    await page.setViewportSize({ width: 340, height: 700 })
    await page.goto(`${pathToFileURL(folder)}/site/boats.html`)
    const { x, width } = await page.getByRole('cell', { name: 'It leaks' }).boundingBox()
    expect(width).toBeGreaterThan(280)
    expect(x + width).toBeLessThanOrEqual(340)
    await page.getByRole('cell', { name: 'Speed Sluggish' }).waitFor()
  })

  it('takes an older link to where its passage is now', async () => {
    const terms = '## Winds\n### Kinds\n- **Squall**: Sudden.\n- **Breeze**: Gentle.'
    const long = 'Open water. '.repeat(6000)
    const folder = temporaryFolder({
      'b/rules.md': `# Start\n# Sailing\n${long}\n${terms}\n# Port\n## Quay\n### Cranes\nTall.`,
      'b/more.md': '# More',
    })
    await rulewright(folder, 'site', 'b', '-o', 'site')
    const { page } = await openBrowser()
    const base = `${pathToFileURL(folder)}/site/`
    for (const [older, now] of [
      ['sailing.html#winds--kinds.breeze', 'winds.html#winds--kinds.breeze'],
      ['rules-port.html#quay', 'port.html#quay'],
      ['winds.html#winds.12', 'winds.html#winds'],
      ['rules.html#dock--cranes', 'port.html#quay--cranes'],
    ]) {
      await page.goto(base + older, { waitUntil: 'commit' })
      await expect.poll(() => page.url(), { timeout: 30_000 }).toBe(base + now)
      await page.locator(':target').waitFor()
    }
  })

  it('forbids a page to load from another host', async () => {
    const { page, errors } = await openSite('from a host')
    const other = await serve(temporaryFolder({ 'a.gif': PIXEL }))
    await page.evaluate((src) => void Object.assign(new Image(), { src }), `${other}/a.gif`)
    await expect.poll(() => errors.join()).toContain('Content Security Policy')
    errors.splice(0)
  })
})

describe('exporting a site', () => {
  it('takes what is for the GM, pictures too, out of a site that had it', async () => {
    const folder = temporaryFolder(FILES)
    const everything = () => [...filesIn(path.join(folder, 'site'))].join()
    await rulewright(folder, 'site', 'tides', '-o', 'site', '--with-gm')
    expect(everything()).toContain('art-selkie.gif')
    await rulewright(folder, 'site', 'tides', '-o', 'site')
    expect(everything()).not.toContain('selkie')
  })

  it('shows house rules over their base, with its pictures', async () => {
    const folder = temporaryFolder({
      ...FILES,
      'ours/book.md': lines('---', 'id: ours', 'extends: tides', '---'),
      'ours/changes.md': lines('# Our table', '', 'We sail with `Hands = 20`.'),
    })
    expect(await rulewright(folder, 'site', 'ours', '-o', 'site')).toMatchObject({ code: 0 })
    const files = filesIn(path.join(folder, 'site'))
    expect(linkFaults(files)).toEqual([])
    expect(files.get('1-sailing.html')).toMatch(/>20<.*<img[^>]*images\//s)
    expect((await rulewright(folder, 'site', 'ours', '-o', 'tides/site')).code).toBe(2)
  })

  it('refuses to write into the book, or to a file', async () => {
    const folder = temporaryFolder({ ...FILES, taken: '' })
    const inBook = await rulewright(folder, 'site', 'tides', '-o', 'tides/site')
    expect(inBook).toMatchObject({ code: 2, stderr: expect.stringContaining('inside the book') })
    expect(existsSync(path.join(folder, 'tides/site'))).toBe(false)
    const onFile = await rulewright(folder, 'site', 'tides', '-o', 'taken')
    expect(onFile).toMatchObject({ code: 2, stderr: expect.stringContaining('not a folder') })
  })

  it('works from the app’s menu, into a folder of its own', async () => {
    const folder = temporaryFolder(FILES)
    const app = await launchApp({ book: path.join(folder, 'tides') })
    await app.page.getByRole('img', { name: 'A chart' }).waitFor()
    await app.answerOpenDialog(folder)
    await app.menu('export-site')
    await app.page.getByRole('switch', { name: 'Include notes for the GM' }).click()
    await app.page.getByRole('button', { name: 'Choose a folder' }).click()
    await app.page.getByText('Exported 6 pages').first().waitFor()
    expect(filesIn(path.join(folder, 'Tides site')).get('1-sailing.html')).toContain('selkie')
  })
})
