import { spawn } from 'node:child_process'
import { once } from 'node:events'
import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundledBooks, exampleCharacters } from '@main/files/folder-listing'
import { installFolder } from '@main/files/installation'
import { electronCommand } from '@main/runtime/electron-command'
import { bookComparisons } from './books'
import { siteComparisons } from './sites'
import { typingComparisons } from './typing'
import { longBooks, readingComparisons } from './reading'

/** Does the work once, and gives the milliseconds that count. */
export type Timed = () => Promise<number>

export interface Comparison {
  name: string
  work: Timed
  baselineName: string
  baseline: Timed
  /** What both give, if it is not a time. */
  unit?: 'ms' | 'MB'
}

/** Everything that is measured. `scratch` is an empty folder for output and profiles. */
export async function listComparisons(scratch: string): Promise<Comparison[]> {
  const bin = path.join(installFolder, 'bin/rulewright.js')
  const app = pathToFileURL(path.join(installFolder, 'out/main/index.js'))
  const pdf = path.join(scratch, 'sheet.pdf')
  const env = { RULEWRIGHT_USER_DATA: path.join(scratch, 'profile'), RULEWRIGHT_DOCUMENTS: scratch }

  const node = (...parameters: string[]): Timed => timed(process.execPath, parameters, process.env)
  async function electron(script: string, ...switches: string[]): Promise<Timed> {
    const entry = path.join(import.meta.dirname, 'electron', script)
    const command = await electronCommand(entry, { headless: true })
    const parameters = [...command.parameters, ...switches]
    return timed(command.executable, parameters, { ...command.env, ...env })
  }

  const bareNode = { baselineName: 'node -e 0', baseline: node('-e', '0') }
  const emptyPrint = {
    baselineName: 'an empty Electron print',
    baseline: await electron('empty-app.js', `--pdf=${pdf}`),
  }
  const emptyWindow = {
    baselineName: 'an empty Electron window',
    baseline: await electron('until-readable.js', '--main=./empty-app.js'),
  }

  const comparisons: Comparison[] = []
  for (const book of [...(await bundledBooks()), ...longBooks]) {
    const launch = await electron('until-readable.js', `--main=${app}`, `--book=${book}`)
    const name = `launch to readable text, ${path.basename(book)}`
    comparisons.push({ name, work: launch, ...emptyWindow })
  }
  comparisons.push(...readingComparisons(scratch))
  for (const book of await bundledBooks()) {
    const name = path.basename(book)
    comparisons.push({ name: `check ${name}`, work: node(bin, 'check', book), ...bareNode })
    const odds = node(bin, 'odds', book, '--pool', '9', '--need', '3')
    comparisons.push({ name: `odds, ${name}`, work: odds, ...bareNode })
    const [character] = await exampleCharacters(book)
    if (!character) continue
    comparisons.push(
      { name: `character, ${name}`, work: node(bin, 'character', character), ...bareNode },
      { name: `sheet, ${name}`, work: node(bin, 'sheet', character, '-o', pdf), ...emptyPrint },
    )
  }
  comparisons.push(...siteComparisons(scratch, (...words) => node(bin, ...words)))
  comparisons.push(...bookComparisons(scratch, (...words) => node(bin, ...words)))
  return [...comparisons, ...(await typingComparisons(scratch))]
}

/** Times a program from its start to its exit. One that fails ends the benchmark. */
function timed(program: string, parameters: string[], env: NodeJS.ProcessEnv): Timed {
  return async () => {
    const start = performance.now()
    const child = spawn(program, parameters, { env, stdio: 'ignore', timeout: 120_000 })
    const [code] = await once(child, 'exit')
    if (code !== 0 || child.killed) throw new Error(`Failed: ${program} ${parameters.join(' ')}`)
    return performance.now() - start
  }
}
