import { mkdtemp } from 'node:fs/promises'
import path from 'node:path'
import { _electron, type Page } from 'playwright-core'
import { installFolder } from '@main/files/installation'
import { electronCommand } from '@main/runtime/electron-command'
import type { Benchmark } from './benchmarks'
import { percentile } from './timed'

/** A benchmark of keys or clicks, which `sample` makes and times. 95% must take one frame at most. */
export function responsiveness(name: string, sample: () => Promise<number[]>): Benchmark {
  return { name, work: async () => percentile(await sample(), 0.95), target: 16 }
}

/** Opens a book in the released app, with a new profile in `scratch`, and lets `use` drive it. */
export async function inApp<Result>(
  book: string,
  scratch: string,
  use: (page: Page) => Promise<Result>,
): Promise<Result> {
  const folder = await mkdtemp(path.join(scratch, 'profile-'))
  const entry = path.join(installFolder, 'out/main/index.js')
  const command = await electronCommand(entry, { headless: true })
  const app = await _electron.launch({
    executablePath: command.executable,
    args: [...command.parameters, `--book=${book}`],
    env: { ...command.env, RULEWRIGHT_USER_DATA: folder, RULEWRIGHT_DOCUMENTS: folder },
  })
  try {
    const page = await app.firstWindow()
    await page.setViewportSize({ width: 1440, height: 900 })
    await page.locator('main[aria-busy=false]').waitFor()
    return await use(page)
  } finally {
    await app.close()
  }
}
