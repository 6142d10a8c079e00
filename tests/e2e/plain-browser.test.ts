import { writeFileSync } from 'node:fs'
import path from 'node:path'
import { lezer } from '@lezer/generator/rollup'
import vue from '@vitejs/plugin-vue'
import { build } from 'vite'
import { expect, it } from 'vitest'
import { alias, checks } from '../../vite.shared'
import { rulesBlock, table } from '../game'
import { temporaryFolder } from '../temporary-folder'
import { openBrowser, serve } from './browser'

const GAME = [
  '# Magic\n\nEvery witch knows one spell.\n',
  rulesBlock(
    'choose Known from Spells',
    'track Mana up to 40',
    'action Cast',
    '  ask Spell from Spells',
    '  lower Mana by Spell.Cost',
  ),
  table(
    'Spells',
    'Spell | Cost | Does',
    ...Array.from({ length: 5000 }, (_, at) => `Hex ${at + 1} | 3 | Sours ${at + 1} pails of milk`),
  ),
].join('\n')

/** Builds `plain-page`, and opens it in a browser that has no preload script. */
async function openPlainPage() {
  const outDir = temporaryFolder()
  await build({
    configFile: false,
    logLevel: 'error',
    root: path.join(import.meta.dirname, 'plain-page'),
    plugins: [vue(), lezer()],
    resolve: { alias },
    build: { outDir, minify: false, rolldownOptions: { checks } },
  })
  writeFileSync(path.join(outDir, 'game.md'), GAME)
  const { page } = await openBrowser()
  await page.goto(`${await serve(outDir)}/index.html`)
  return page
}

it('builds, shows, plays and stores a character with no desktop, choosing among 5,000 rows', async () => {
  const page = await openPlainPage()
  const button = (name) => page.getByRole('button', { name, exact: true })
  const rendered = () => page.locator('button, option, tr').count()
  const sheet = () => page.locator('#app > main').innerText()
  expect(await page.evaluate(() => 'host' in window)).toBe(false)

  await button('New character').click()
  await page.getByRole('textbox', { name: 'Character name' }).fill('Agnes')
  await page.getByRole('complementary', { name: 'The rules' }).getByText('4,950 more').waitFor()

  await button('Known: Choose…').click()
  await button(/^Hex 1 Sours/).hover()
  expect(await rendered()).toBeLessThan(300)
  await page.mouse.wheel(0, 1_000_000)
  await button(/^Hex 5000 Sours/).click()
  await expect.poll(sheet).toMatch(/Agnes[^]*Hex 5000/)

  await button('Cast').click()
  await button('Hex 1').waitFor()
  expect(await rendered()).toBeLessThan(300)
  await page.getByRole('textbox', { name: 'Find an option' }).fill('4321')
  await button('Hex 4321').click()
  await expect.poll(() => page.evaluate(() => localStorage.getItem('mine'))).toContain('Mana: 37')

  await page.reload()
  await button('Known: Hex 5000').waitFor()
  expect(page.workers()).toEqual([])
})
