import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { describe, expect, it } from 'vitest'
import { SPELLS_AND_BEASTS } from '../reference/spells-and-beasts'
import { temporaryFolder } from '../temporary-folder'
import { launchApp } from './app'
import { audit } from './audit'
import { openBrowser } from './browser'
import { rulewright } from './command'

describe('the compendium', () => {
  it('finds a list’s spells of one level in two clicks, and a search’s entries', async () => {
    const app = await launchApp({ book: temporaryFolder(SPELLS_AND_BEASTS) })
    const { page } = app
    const view = page.locator('.compendium')
    const names = () => view.getByRole('option').locator('.entry-row > span').allTextContents()
    await page.getByRole('button', { name: 'Compendium' }).click()
    await view.getByRole('group', { name: 'Level' }).getByRole('button', { name: '3' }).click()
    await view.getByRole('button', { name: 'Sailor spells' }).click()
    await expect.poll(names).toEqual(['Rime'])
    await view.getByRole('article').getByText('Rime happens.').waitFor()

    await app.menu('search')
    await page.keyboard.type('threat 5')
    await page.getByRole('button', { name: 'Show all 2 in Beasts' }).click()
    await expect.poll(names).toEqual(['Eel', 'Orca'])
    await view.getByRole('option', { name: 'Orca' }).click()
    await view.locator('.stat-block.frame-end', { hasText: 'The Orca bites.' }).waitFor()
    await audit(app, 'the compendium')

    await view.getByRole('button', { name: 'Show in the book' }).click()
    await page
      .locator('.read-view:not([inert]) .frame-start .marked', { hasText: 'Orca' })
      .waitFor()
  })

  it('is on a site, with the entry beside its list or, on a phone, under its name', async () => {
    const folder = temporaryFolder(SPELLS_AND_BEASTS)
    const site = temporaryFolder()
    expect(await rulewright(site, 'site', folder, '-o', 'out')).toMatchObject({ code: 0 })
    const { page } = await openBrowser()
    const names = () =>
      page.locator('.entries > li > a').evaluateAll((all) => all.map((a) => a.firstChild.data))
    await page.goto(String(pathToFileURL(path.join(site, 'out/index.html'))))
    await page.getByRole('link', { name: 'Compendium' }).click()
    await page
      .getByRole('navigation', { name: 'Collections' })
      .getByRole('link', { name: 'Beasts' })
      .click()
    await page.getByRole('group', { name: 'Threat' }).getByRole('button', { name: '5' }).click()
    await page.getByLabel('Sort by').selectOption('By Hit Points, reversed')
    expect(await names()).toEqual(['Orca', 'Eel'])
    await page.locator('.entries').getByRole('link', { name: 'Orca' }).click()
    await page.locator('.compendium > .entry-pane').getByText('The Orca bites.').waitFor()

    await page.setViewportSize({ width: 360, height: 700 })
    await page.locator('li > .entry-pane').getByText('The Orca bites.').waitFor()
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360)
  })
})
