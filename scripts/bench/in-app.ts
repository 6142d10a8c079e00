import { mkdtemp } from 'node:fs/promises'
import path from 'node:path'
import { _electron, type ElectronApplication, type Page } from 'playwright-core'
import { installFolder } from '@main/files/installation'
import { electronCommand } from '@main/runtime/electron-command'

/** The baseline for whatever has to be answered at once. */
export const FRAME = { baselineName: 'a frame', baseline: async (): Promise<number> => 16 }

/** Opens a book in the released app, with a new profile in `scratch`, and lets `use` drive it. */
export async function inApp<Result>(
  book: string,
  scratch: string,
  use: (page: Page, app: ElectronApplication) => Promise<Result>,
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
    return await use(page, app)
  } finally {
    await app.close()
  }
}

export function percentile(times: number[], share: number): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length * share)] ?? NaN
}
