import { mkdtemp, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Page } from 'playwright-core'
import type { Benchmark } from './benchmarks'
import { inApp } from './in-app'

const ROWS = 5000
/** Long enough for what a step sets off, such as saving, to be counted with it. */
const SETTLE_MS = 1000

/** The longest that the window cannot answer, while a player picks from a very long table. */
export function freezeBenchmarks(scratch: string): Benchmark[] {
  const work = async (): Promise<number> => {
    const book = path.join(await mkdtemp(path.join(scratch, 'choice-')), 'wares.md')
    await writeFile(book, bookWithLongChoice())
    return inApp(book, scratch, chooseWare)
  }
  return [{ name: `longest freeze, a choice of ${ROWS} rows`, work, target: 100 }]
}

function bookWithLongChoice(): string {
  const rows = Array.from({ length: ROWS }, (_, n) => `| Ware ${n + 1} | Sold at stall ${n + 1} |`)
  const table = ['| Ware | Means |', '| - | - |', ...rows].join('\n')
  const rules = '```rules\nchoose Ware from Wares\n```'
  return ['# Market', '## Wares', rules, 'Table: Wares', table].join('\n\n')
}

/** Finds things by CSS, because a search by role would itself hold up so long a page. */
async function chooseWare(page: Page): Promise<number> {
  const freeze = await page.evaluateHandle(recordLongestFreeze)
  const click = async (selector: string): Promise<void> => {
    await page.locator(selector).first().click()
    await page.waitForTimeout(SETTLE_MS)
  }
  await click('button:has-text("New character")')
  await click('[aria-haspopup=dialog][aria-label^="Ware:"]')
  await page.keyboard.type('stall 4321', { delay: 100 })
  await click('[role=dialog] :text-is("Ware 4321")')
  await page.locator('main p:text-is("Sold at stall 4321")').first().waitFor()
  return freeze.evaluate(({ longest }) => longest)
}

/** Runs in the page: the longest gap between the ticks of a timer that is always due. */
function recordLongestFreeze(): { longest: number } {
  const freeze = { longest: 0 }
  let last = performance.now()
  setInterval(() => {
    const now = performance.now()
    freeze.longest = Math.max(freeze.longest, now - last)
    last = now
  })
  return freeze
}
