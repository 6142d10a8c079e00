import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { openBrowser } from './browser'
import { rulewright } from './command'

const TEXT = '# ים\n\n| סירה | צוות |\n|-|-|\n| דוגית | שניים |\n'
const STATED = {
  'sea/book.md': '---\nlanguage: he\n---\n',
  'sea/rules/a.md': TEXT,
  'sea/b.md': '# רוח',
}

async function expectFirstColumnOnRight(page) {
  const leftOf = async (name) => (await page.getByRole('cell', { name }).boundingBox()).x
  expect(await leftOf('דוגית')).toBeGreaterThan(await leftOf('שניים'))
}

describe('a book in a right-to-left script', () => {
  it('is read from the right, even if it states no language', async () => {
    const { page } = await launchApp({ book: temporaryFolder({ 'a.md': TEXT }) })
    await expectFirstColumnOnRight(page)
  })

  it('has a site that runs from the right, with its folders in the contents', async () => {
    const folder = temporaryFolder(STATED)
    expect(await rulewright(folder, 'site', 'sea', '-o', 'site')).toMatchObject({ code: 0 })
    const { page } = await openBrowser()
    await page.goto(`${pathToFileURL(folder)}/site/index.html`)
    const contents = page.getByRole('navigation', { name: 'Contents' })
    await contents.getByRole('link', { name: 'Rules' }).click()
    await contents.getByRole('link', { name: 'ים' }).waitFor()
    expect((await contents.boundingBox()).x).toBeGreaterThan(640)
    await expectFirstColumnOnRight(page)
  })
})
