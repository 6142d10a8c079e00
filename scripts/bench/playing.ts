import path from 'node:path'
import type { Page } from 'playwright-core'
import { bundledBooks } from '@main/files/folder-listing'
import type { Benchmark } from './benchmarks'
import { inApp, responsiveness } from './in-app'

const CLICK_GAP_MS = 150
const CLICKS = 60

/** Building and playing, in the first bundled book. */
export async function playingBenchmarks(scratch: string): Promise<Benchmark[]> {
  const [book = ''] = await bundledBooks()
  const name = path.basename(book)
  return [
    responsiveness(`a click on a dot, ${name}`, () => inApp(book, scratch, clickDots)),
    responsiveness(`a roll, ${name}`, () => inApp(book, scratch, roll)),
  ]
}

/** In a finished character, where every click has the whole split worked out again. */
async function clickDots(page: Page): Promise<number[]> {
  await page.getByRole('button', { name: 'New character' }).first().click()
  await page.getByRole('button', { name: 'Finish for me' }).click()
  const steps = page.getByRole('navigation', { name: 'Steps' }).getByRole('button')
  const sliders = page.getByRole('slider')
  for (let step = 0; (await sliders.count()) < 20; step++) await steps.nth(step).click()
  const times = await page.evaluateHandle(recordClicks)
  for (let click = 0; click < CLICKS; click++) {
    await sliders
      .nth((click * 7) % 20)
      .locator(`[data-dot="${1 + (click % 4)}"]`)
      .click()
    await page.waitForTimeout(CLICK_GAP_MS)
  }
  return times.jsonValue()
}

/** The first action, with its first options, over and over. Only the rolls are counted. */
async function roll(page: Page): Promise<number[]> {
  const button = (name: string | RegExp): ReturnType<Page['getByRole']> =>
    page.getByRole('button', { name, exact: true }).first()
  await button('Play').click()
  await page.getByRole('textbox', { name: 'Party name' }).fill('Bench')
  await button('Start a party').click()
  await button('Add').click()
  await page.getByRole('group', { name: 'Examples' }).getByRole('button').first().click()
  const times = await page.evaluateHandle(recordClicks)
  const panel = page.getByRole('region', { name: 'Action', exact: true })
  const rolls: number[] = []
  while (rolls.length < CLICKS / 3) {
    await button('Act').click()
    await page.locator('.action-picker button').first().click()
    for (await panel.waitFor(); await panel.isVisible(); await page.waitForTimeout(CLICK_GAP_MS)) {
      const dice = panel.getByRole('button', { name: /^Roll \d+/ })
      const isRoll = await dice.isVisible()
      await (
        isRoll ? dice : panel.getByRole('button', { name: /^(?!Back|Cancel|Read)/ }).first()
      ).click()
      if (isRoll) rolls.push(await times.evaluate((all) => all.at(-1) ?? NaN))
    }
  }
  return rolls
}

/** Runs in the page: the time from each click until what it changed is laid out. */
function recordClicks(): number[] {
  const taken: number[] = []
  let since = 0
  addEventListener('click', () => (since = performance.now()), true)
  // Vue has rendered by the time that the click has bubbled this far.
  addEventListener('click', () => {
    document.body.getBoundingClientRect()
    taken.push(performance.now() - since)
  })
  return taken
}
