import { mkdtemp, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Page } from 'playwright-core'
import type { Benchmark } from './benchmarks'
import { inApp, responsiveness } from './in-app'

const ENTRIES = 5000
const KINDS = ['beast', 'spirit', 'machine', 'plant', 'horror']
const SIZES = ['Small', 'Large', 'Huge']
const QUERIES = ['threat 5', 'creature 12', 'hp > 200 spirit']
const GAP_MS = 120

export function filteringBenchmarks(scratch: string): Benchmark[] {
  const sample = async (): Promise<number[]> => {
    const book = path.join(await mkdtemp(path.join(scratch, 'entries-')), 'creatures.md')
    await writeFile(book, ['# Creatures', ...Array.from({ length: ENTRIES }, entry)].join('\n\n'))
    return inApp(book, scratch, filter)
  }
  return [responsiveness(`a filter, ${ENTRIES} entries`, sample)]
}

function entry(_: unknown, n: number): string {
  return [
    `## Creature ${n}`,
    `*${SIZES[n % SIZES.length]} ${KINDS[n % KINDS.length]}*`,
    `**Armor** ${8 + (n % 17)}\n**Hit Points** ${1 + (n % 401)}\n**Threat** ${n % 29}`,
    `It waits at milestone ${n}, and bites for 2d6.`,
  ].join('\n\n')
}

/** Gives the time from each key or click until the list and its entry are laid out. */
async function filter(page: Page): Promise<number[]> {
  await page.keyboard.press('Alt+6')
  const box = page.locator('.compendium .filter-box')
  await box.waitFor({ timeout: 120_000 })
  const times = await page.evaluateHandle(() => {
    const taken: number[] = []
    // The window hears an event last, by when Vue has updated the page.
    const record = ({ timeStamp }: Event): void => {
      document.body.getBoundingClientRect()
      taken.push(performance.now() - timeStamp)
    }
    addEventListener('input', record)
    addEventListener('click', record)
    return taken
  })
  for (const chip of await page.locator('.compendium .chip').all())
    await chip.click({ delay: GAP_MS })
  for (const query of QUERIES) {
    await box.selectText()
    await page.keyboard.type(query, { delay: GAP_MS })
  }
  return times.jsonValue()
}
