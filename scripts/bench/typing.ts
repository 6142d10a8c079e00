import { existsSync } from 'node:fs'
import { mkdtemp, readFile, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { Page } from 'playwright-core'
import { bundledBooksFolder } from '@main/files/installation'
import { readOwnFiles } from '@main/files/read-own-files'
import type { Benchmark } from './benchmarks'
import { inApp, responsiveness } from './in-app'
import { corpus } from './peers'

const LARGE_BOOK = corpus('dnd5-single/5esrd.md')
const LARGE_BOOK_LENGTH = 1_500_000
const KEY_GAP_MS = 80
/** Each is followed by a pause, so that saving and compiling run into the next as they would. */
const BURSTS = ['zq the tide rises', ' and the tide falls', ' by night']
const PAUSE_MS = 650

/** Typing at the start, in the middle and at the end of one file of 1.5 MB, in the released app. */
export async function typingBenchmarks(scratch: string): Promise<Benchmark[]> {
  const isReal = existsSync(LARGE_BOOK)
  const text = isReal ? await readFile(LARGE_BOOK, 'utf8') : await repeatedProse()
  const name = isReal ? 'dnd5-single' : 'repeated prose'
  return [responsiveness(`a key in the editor, ${name}`, () => typeInto(text, scratch))]
}

async function repeatedProse(): Promise<string> {
  const { files } = await readOwnFiles(bundledBooksFolder)
  const prose = files
    .map(({ text }) => text.replace(/^---[^]*?^---|^```[^]*?^```|`/gm, ''))
    .join('\n')
  return prose.repeat(Math.ceil(LARGE_BOOK_LENGTH / prose.length))
}

async function typeInto(text: string, scratch: string): Promise<number[]> {
  const folder = await mkdtemp(path.join(scratch, 'typing-'))
  const book = path.join(folder, 'large.md')
  await writeFile(book, text)
  return inApp(book, scratch, async (page) => {
    await page.getByRole('button', { name: 'Write', exact: true }).click()
    await page.getByRole('tab', { name: 'Outline' }).click()
    const timings = await page.evaluateHandle(recordTimings)
    for (const share of [0, 0.5, 1]) await typeUnderHeading(page, share)
    const times = await timings.jsonValue()
    const letters = BURSTS.join('').replaceAll(' ', '').length - 1
    if (times.length !== 3 * letters) throw new Error(`Only ${times.length} keys were shown.`)
    return times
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
function recordTimings(): number[] {
  const times: number[] = []
  let waiting: { since: number; text: string }[] = []
  let typed = ''
  addEventListener(
    'keydown',
    ({ key, timeStamp }) => {
      typed = key.length === 1 ? typed + key : ''
      if (/^[a-z]$/.test(key) && typed.length > 1) waiting.push({ since: timeStamp, text: typed })
    },
    true,
  )

  // A message is taken only after the key's task, with all that the key set off in it.
  const afterKey = new MessageChannel()
  afterKey.port1.onmessage = () => {
    const editor = document.querySelector('.cm-content')
    const shown = editor?.textContent ?? ''
    editor?.getBoundingClientRect()
    const arrived = waiting.filter(({ text }) => shown.includes(text))
    waiting = waiting.filter((key) => !arrived.includes(key))
    times.push(...arrived.map(({ since }) => performance.now() - since))
  }
  addEventListener('input', () => afterKey.port2.postMessage(0), true)
  return times
}
