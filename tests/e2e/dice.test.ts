import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { audit } from './audit'
import { openBrowser } from './browser'
import { rulewright } from './command'

const BOOK = {
  'book/a.md': lines(
    '# Gaps\n',
    'The eel has +4 to hit.\n',
    '| d4 | Catch |\n|-|-|\n| **Day** | |\n| 1 | Cod |\n| | |\n| 2 | Ray |\n| 3-4 | Eel |\n| | |\n',
    '## Folded\n',
    '| d6 | Knots | d6 | Knots |\n|-|-|-|-|\n| 1 | 4 | 4 | 9 |\n| 2 | 5 | 5 | 11 |\n| 3 | 6 | 6 | 14 |\n',
    '## Spans\n',
    '<table><tr><th>d8</th><th>Sail</th></tr><tr><td rowspan=2>1-4</td><td>Jib</td></tr><tr><td>Main</td></tr>' +
      '<tr><td>5-8</td><td>Roll on Gaps</td></tr><tfoot><tr><td colspan=2>Or choose</td></tr></tfoot></table>\n',
    '## Parts\n',
    '| d10 | Bird |\n|-|-|\n| 1-2 | Gull |\n| 3-5 | Tern |\n',
    '| d10 | Bird |\n|-|-|\n| 6-8 | Skua |\n| 9-10 | Auk |\n',
    '## Again\n',
    '![[b#Tides]]',
  ),
  'book/b.md': '# Tides\n\n| d12 | Tide |\n|-|-|\n| 1-6 | Ebb |\n| 7-12 | Flood |\n',
}

const OPEN = {
  app: async (folder) => {
    const app = await launchApp({ book: `${folder}/book` })
    const { page } = app
    await page.getByRole('heading', { name: 'Gaps' }).waitFor()
    return { page, key: 'Control+j', leave: () => app.menu('show-library') }
  },
  site: async (folder) => {
    expect(await rulewright(folder, 'site', 'book', '-o', 'site')).toMatchObject({ code: 0 })
    const { page } = await openBrowser()
    await page.goto(`${pathToFileURL(folder)}/site/a.html`)
    return { page, key: 'd', leave: () => page.goto(`${pathToFileURL(folder)}/site/index.html`) }
  },
}

it('has a dice box that everyone can use', async () => {
  const app = await launchApp({ book: temporaryFolder({ 'a.md': '# Sea' }) })
  await app.page.getByRole('button', { name: /^Dice box/ }).click()
  await app.page.getByRole('textbox', { name: 'Dice to roll' }).waitFor()
  await app.page.keyboard.type('d20+5\n4d6kh3\n')
  await audit(app, 'The dice box')
})

describe.each(['app', 'site'])('dice in the %s', (where) => {
  it('mark the row that was rolled, and are kept in the dice box', async () => {
    const { page, key, leave } = await OPEN[where](temporaryFolder(BOOK))
    const last = (part) =>
      page.getByRole('status', { name: 'Last roll' }).locator(part).allInnerTexts()
    const load = (luck) => page.evaluate((to) => void (Math.random = () => to), luck)
    for (const [name, luck, cells, results] of [
      ['Roll d4', 0.3, ['2', 'Ray'], ['Ray']],
      ['Roll d6', 0.6, ['4', '9'], ['9']],
      ['Roll d10', 0.6, ['6-8', 'Skua'], ['Skua']],
      ['Roll d8', 0, ['1-4', 'Jib', 'Main'], ['Jib; Main']],
      ['Roll d8', 0.9, ['5-8', 'Roll on Gaps'], ['Roll on Gaps', 'Eel']],
    ]) {
      await load(luck)
      await page.getByRole('button', { name }).click()
      await expect.poll(() => page.locator('.rolled').allInnerTexts()).toEqual(cells)
      expect(await last('.outcome')).toEqual(results)
    }
    await page.locator('.embed').getByRole('button', { name: 'Roll d12' }).click()
    await expect
      .poll(() => page.locator('.embed .rolled').allInnerTexts())
      .toEqual(['7-12', 'Flood'])
    await page.getByRole('button', { name: '+4 to hit' }).click()
    await expect.poll(() => last('.total')).toEqual(['23'])

    await leave()
    await load(0.5)
    await page.keyboard.press(key)
    await page.getByRole('textbox', { name: 'Dice to roll' }).waitFor()
    await page.keyboard.type('4d6kh3\n')
    await expect.poll(() => last('.total')).toEqual(['12'])
    const earlier = page.getByRole('list', { name: 'Earlier rolls' }).getByRole('listitem')
    expect(await earlier.count()).toBe(7)
    await page.keyboard.type('sword\n')
    await page.getByRole('alert').getByText('These are not dice.').waitFor()
  })
})
