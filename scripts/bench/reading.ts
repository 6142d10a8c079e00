import path from 'node:path'
import type { Page } from 'playwright-core'
import type { Benchmark } from './benchmarks'
import { inApp, responsiveness } from './in-app'
import { longBooks } from './peers'

const QUERIES = ['fireball', 'goblin actions', 'opportunty attack', 'saving throw against poison']
const KEY_GAP_MS = 120

export function readingBenchmarks(scratch: string): Benchmark[] {
  return longBooks.map((book) =>
    responsiveness(`a key in search, ${path.basename(book)}`, () => inApp(book, scratch, search)),
  )
}

/** Gives the time from each key until its results are laid out. */
async function search(page: Page): Promise<number[]> {
  await openSearch(page)
  const times = await page.evaluateHandle(() => {
    const taken: number[] = []
    const list = document.querySelector('#search-hits') ?? document.body
    let since = 0
    addEventListener('keydown', ({ timeStamp }) => (since = timeStamp), true)
    new MutationObserver(() => {
      if (list.ariaBusy !== 'false' || since === 0) return
      list.getBoundingClientRect()
      taken.push(performance.now() - since)
      since = 0
    }).observe(list, { attributeFilter: ['aria-busy'] })
    return taken
  })
  for (const query of QUERIES) {
    await page.getByRole('combobox').selectText()
    for (const key of query) {
      await page.keyboard.type(key)
      await page.waitForTimeout(KEY_GAP_MS)
      await page.locator('#search-hits[aria-busy=false]').waitFor({ state: 'attached' })
    }
  }
  const taken = await times.jsonValue()
  if (taken.length !== QUERIES.join('').length) throw new Error('Some keys had no answer.')
  return taken
}

/** Settles when the book's index is made. */
async function openSearch(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('dragon')
  await page.locator('#search-hits[aria-busy=false]').waitFor()
}
