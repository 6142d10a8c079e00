import { execFile } from 'node:child_process'
import { cp, mkdir, readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { compileBook } from '@core/compile/compile-book'
import { CHARACTER_EXTENSION, formatCharacter } from '@core/character/file-format'
import { generateCharacter } from '@core/character/generate/generate'
import { compileRules } from '@core/compile/compile-rules'
import { bundledBooks } from '@main/files/folder-listing'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import { cacheFolder } from '@main/files/user-places'
import type { Comparison } from './comparisons'
import { inApp } from './in-app'
import { corpus, hasPeers } from './peers'

const CHARACTERS_A_COPY = 50
const EDITS = 1000
const REPORT_MEMORY = `data:text/javascript,process.on('exit', () => console.error(process.resourceUsage().maxRSS))`

/** Ten times the input against once, and the memory of the whole app. */
export function scaleComparisons(scratch: string): Comparison[] {
  if (!hasPeers) return []
  const site = path.join(scratch, 'scaled-site')
  const books = new Map<number, Promise<string>>()
  const bookOf = (copies: number): Promise<string> => {
    const book = books.get(copies) ?? generatedBook(copies, scratch)
    books.set(copies, book)
    return book
  }
  const run = async (
    copies: number,
    command: string,
    more: string[],
  ): Promise<{ ms: number; MB: number }> => {
    const words = [
      '--import',
      REPORT_MEMORY,
      path.join(installFolder, 'bin/rulewright.js'),
      command,
      await bookOf(copies),
      ...more,
    ]
    // Or one run would be timed clearing away the other's pages.
    await rm(site, { recursive: true, force: true })
    // Each run is of a book that must be parsed.
    await rm(path.join(cacheFolder(), 'last-book'), { force: true })
    const start = performance.now()
    const { stderr } = await promisify(execFile)(process.execPath, words, { maxBuffer: 1e9 })
    return { ms: performance.now() - start, MB: Number(stderr.trim().split('\n').at(-1)) / 1024 }
  }
  const commands: [string, string[]][] = [
    ['check', []],
    ['search', ['fireball']],
    ['site', ['-o', site]],
  ]
  const tenfold = commands.flatMap(([command, more]) =>
    (command === 'check' ? (['ms', 'MB'] as const) : (['ms'] as const)).map((unit) => ({
      name: `ten times the book, ${command}${unit === 'MB' ? ', memory' : ''}`,
      unit,
      work: async () => (await run(10, command, more))[unit],
      baselineName: 'once the book',
      baseline: async () => (await run(1, command, more))[unit],
    })),
  )
  if (process.platform !== 'linux') return tenfold
  const memory = {
    unit: 'MB',
    baselineName: 'the allowance',
    baseline: async (): Promise<number> => 600,
  } as const
  return [
    ...tenfold,
    { name: 'memory, dnd5-single open', work: () => appMemory(0, scratch), ...memory },
    {
      name: `memory, most in ${EDITS / 10} edits`,
      work: () => appMemory(EDITS / 10, scratch),
      ...memory,
    },
    { name: `memory, most in ${EDITS} edits`, work: () => appMemory(EDITS, scratch), ...memory },
  ]
}

/** The first bundled book, with so many copies of a 1.5 MB text and fifty characters for each. */
async function generatedBook(copies: number, scratch: string): Promise<string> {
  const [game = ''] = await bundledBooks()
  const book = path.join(scratch, `times-${copies}`)
  await cp(game, book, { recursive: true })
  await mkdir(path.join(book, 'more'))
  const text = await readFile(corpus('dnd5-single/5esrd.md'), 'utf8')
  for (let copy = 0; copy < copies; copy++) {
    // Marked throughout, or the copies would be parsed only once.
    await writeFile(
      path.join(book, `more/${copy}.md`),
      text.replace(/^#+ .*\S/gm, `$& ${copy + 1}`),
    )
  }
  const rules = compileRules(compileBook(await readBook(game)))
  for (let seed = 0; seed < copies * CHARACTERS_A_COPY; seed++) {
    const file = path.join(book, `characters/${seed}${CHARACTER_EXTENSION}`)
    await writeFile(file, formatCharacter(generateCharacter(rules, seed).character))
  }
  return book
}

/** The most memory that the app has, of samples taken during the edits and after them. */
async function appMemory(edits: number, scratch: string): Promise<number> {
  const book = path.join(scratch, 'memory.md')
  await writeFile(book, await readFile(corpus('dnd5-single/5esrd.md')))
  return inApp(book, scratch, async (page, app) => {
    if (edits > 0) {
      await page.getByRole('button', { name: 'Write', exact: true }).click()
      await page.getByRole('textbox', { name: /^Text of/ }).press('End')
    }
    const pids: number[] = await app.evaluate((electron) =>
      electron.app.getAppMetrics().map(({ pid }: { pid: number }) => pid),
    )
    const samples: number[] = []
    for (let edit = 1; edit <= edits; edit++) {
      await page.keyboard.press(edit % 2 ? 'x' : 'Backspace')
      if (edit % 25 !== 0) continue
      // A pause lets saving and compiling run.
      await page.waitForTimeout(700)
      samples.push(await proportionalSetSize(pids))
    }
    await page.waitForTimeout(3000)
    return Math.max(...samples, await proportionalSetSize(pids))
  })
}

/** Of all these processes, in MB. */
async function proportionalSetSize(pids: number[]): Promise<number> {
  const sizes = await Promise.all(pids.map((pid) => readFile(`/proc/${pid}/smaps_rollup`, 'utf8')))
  return sizes.reduce((sum, text) => sum + Number(/^Pss: +(\d+)/m.exec(text)?.[1]) / 1024, 0)
}
