import path from 'node:path'
import type { Page } from 'playwright-core'
import type { Comparison } from './comparisons'
import { FRAME, inApp, percentile } from './in-app'
import { longBooks } from './peers'

const QUERIES = ['fireball', 'goblin actions', 'opportunty attack', 'saving throw against poison']
const KEY_GAP_MS = 120
const SCROLL = { frames: 240, pixels: 60 }

export function readingComparisons(scratch: string): Comparison[] {
  return longBooks.flatMap((book) => {
    const slowest = (use: (page: Page) => Promise<number[]>) => async (): Promise<number> =>
      percentile(await inApp(book, scratch, use), 0.95)
    const name = path.basename(book)
    return [
      { name: `search, 95% of keys, ${name}`, work: slowest(search), ...FRAME },
      { name: `scrolling, 95% of frames, ${name}`, work: slowest(scroll), ...FRAME },
    ]
  })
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

/** Gives the time that the page works on each frame of a fast scroll through unseen text. */
async function scroll(page: Page): Promise<number[]> {
  await openSearch(page)
  await page.keyboard.press('Enter')
  await page.locator('.marked').waitFor()
  return page.getByRole('article').evaluate(async (view, { frames, pixels }) => {
    const taken: number[] = []
    const afterFrame = new MessageChannel()
    let start: number | undefined
    // The scroll event opens a frame's work, and a message is taken only after its painting.
    addEventListener('scroll', () => (start ??= performance.now()), true)
    for (let frame = 0; frame < frames; frame++) {
      view.scrollTop += pixels
      await new Promise(requestAnimationFrame)
      start ??= performance.now()
      afterFrame.port2.postMessage(0)
      await new Promise((resolve) => (afterFrame.port1.onmessage = resolve))
      taken.push(performance.now() - start)
      start = undefined
    }
    return taken
  }, SCROLL)
}

/** Settles when the book's index is made. */
async function openSearch(page: Page): Promise<void> {
  await page.keyboard.press('ControlOrMeta+k')
  await page.keyboard.type('dragon')
  await page.locator('#search-hits[aria-busy=false]').waitFor()
}
