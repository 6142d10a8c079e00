import { existsSync } from 'node:fs'
import { mkdtemp, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import MarkdownIt from 'markdown-it'
import type { Page } from 'playwright-core'
import { bundledBooksFolder } from '@main/files/installation'
import { readOwnFiles } from '@main/files/read-own-files'
import type { Comparison } from './comparisons'
import { FRAME, inApp, percentile } from './in-app'
import { corpus } from './peers'

const LARGE_BOOK = corpus('dnd5-single/5esrd.md')
const LARGE_BOOK_LENGTH = 1_500_000
const KEY_GAP_MS = 80
/** Each is followed by a pause, so that saving and compiling run into the next as they would. */
const BURSTS = ['zq the tide rises', ' and the tide falls', ' by night']
const PAUSE_MS = 650

/** Milliseconds from each key until the editor, and until the preview, has laid it out. */
interface Timings {
  key: number[]
  preview: number[]
}

/** Typing at the start, in the middle and at the end of one file of 1.5 MB, in the released app. */
export async function typingComparisons(scratch: string): Promise<Comparison[]> {
  const isReal = existsSync(LARGE_BOOK)
  const text = isReal ? await readFile(LARGE_BOOK, 'utf8') : await repeatedProse()
  const name = isReal ? 'dnd5-single' : 'repeated prose'
  const markdown = new MarkdownIt({ html: true })
  return [
    {
      name: `typing, 95% of keys, ${name}`,
      work: async () => ofAllKeys((await typeInto(text, scratch)).key, 0.95),
      ...FRAME,
    },
    {
      name: `typing to preview, ${name}`,
      work: async () => ofAllKeys((await typeInto(text, scratch)).preview, 0.5),
      baselineName: 'markdown-it',
      async baseline() {
        const start = performance.now()
        markdown.render(text)
        return performance.now() - start
      },
    },
  ]
}

async function repeatedProse(): Promise<string> {
  const { files } = await readOwnFiles(bundledBooksFolder)
  const prose = files
    .map(({ text }) => text.replace(/^---[^]*?^---|^```[^]*?^```|`/gm, ''))
    .join('\n')
  return prose.repeat(Math.ceil(LARGE_BOOK_LENGTH / prose.length))
}

async function typeInto(text: string, scratch: string): Promise<Timings> {
  const folder = await mkdtemp(path.join(scratch, 'typing-'))
  const book = path.join(folder, 'large.md')
  await writeFile(book, text)
  return inApp(book, scratch, async (page) => {
    await page.getByRole('button', { name: 'Write', exact: true }).click()
    await page.getByRole('tab', { name: 'Outline' }).click()
    const timings = await page.evaluateHandle(recordTimings)
    for (const share of [0, 0.5, 1]) await typeUnderHeading(page, share)
    return timings.jsonValue()
  })
}

/** Starts a paragraph under the heading that is `share` of the way through the outline. */
async function typeUnderHeading(page: Page, share: number): Promise<void> {
  const outline = page.locator('[role=listbox]')
  await outline.evaluate((list, far) => (list.scrollTop = far * list.scrollHeight), share)
  await page.waitForTimeout(PAUSE_MS)
  await outline.click()
  for (const key of ['End', 'Enter', 'Enter']) await page.keyboard.press(key)
  await page.waitForTimeout(2 * PAUSE_MS)
  for (const burst of BURSTS) {
    await page.keyboard.type(burst, { delay: KEY_GAP_MS })
    await page.waitForTimeout(PAUSE_MS)
  }
}

/** Runs in the page. Times start when the key was sent, so waiting for a busy page counts. */
function recordTimings(): Timings {
  const timings: Timings = { key: [], preview: [] }
  const waiting: Record<keyof Timings, { since: number; text: string }[]> = { key: [], preview: [] }
  let typed = ''
  addEventListener(
    'keydown',
    ({ key, timeStamp }) => {
      typed = key.length === 1 ? typed + key : ''
      if (!/^[a-z]$/.test(key) || typed.length < 2) return
      for (const list of Object.values(waiting)) list.push({ since: timeStamp, text: typed })
    },
    true,
  )

  function settle(kind: keyof Timings, selector: string): void {
    const pane = document.querySelector(selector)
    const shown = pane?.textContent ?? ''
    pane?.getBoundingClientRect()
    const arrived = waiting[kind].filter(({ text }) => shown.includes(text))
    waiting[kind] = waiting[kind].filter((one) => !arrived.includes(one))
    timings[kind].push(...arrived.map(({ since }) => performance.now() - since))
  }

  // A message is taken only after the key's task, with all that the key set off in it.
  const afterKey = new MessageChannel()
  afterKey.port1.onmessage = () => settle('key', '.cm-content')
  addEventListener('input', () => afterKey.port2.postMessage(0), true)
  const changes = { subtree: true, childList: true, characterData: true }
  const preview = document.querySelector('.text-preview') ?? document
  new MutationObserver(() => settle('preview', '.text-preview')).observe(preview, changes)
  return timings
}

function ofAllKeys(times: number[], share: number): number {
  const letters = BURSTS.join('').replaceAll(' ', '').length - 1
  if (times.length !== 3 * letters) throw new Error(`Only ${times.length} keys were shown.`)
  return percentile(times, share)
}
