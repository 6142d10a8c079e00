import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { PageJob } from '@core/host/sheet-page'
import type { MadePdf } from '@core/publish/sheet/model'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'
import { electronCommand } from './electron-command'
import { arrives, handOver, JOB_SWITCH, jobFiles } from './job-files'
import { runElectron } from './run-electron'

/**
 * Prints from plain Node. Electron starts before `work` does, so the two overlap. `work` may print
 * once, and what it gives is the result.
 */
export async function withPrinter<Result>(
  work: (print: (job: PageJob) => Promise<MadePdf>) => Promise<Result>,
): Promise<Result> {
  const command = await electronCommand(path.join(buildFolder, 'main/print-job.js'), {
    headless: true,
  })
  const folder = await mkdtemp(path.join(tmpdir(), 'rulewright-'))
  const files = jobFiles(folder)
  command.parameters.push(JOB_SWITCH + folder)
  const finished = new AbortController()
  const running = runElectron(command, finished.signal)
  let hasEnded = false
  const ended = running.catch(() => undefined).then(() => (hasEnded = true))

  try {
    return await work(async (job) => {
      handOver(files.job, JSON.stringify(job))
      if (await arrives(files.pdf, () => hasEnded)) {
        const warnings = JSON.parse(await readFile(files.warnings, 'utf8')) as string[]
        return { pdf: await readFile(files.pdf), warnings }
      }
      await running
      if (existsSync(files.fault)) throw new UserError(await readFile(files.fault, 'utf8'))
      throw new UserError('Printing was stopped. No file was written.')
    })
  } finally {
    // Its profile is thrown away, so nothing is gained by waiting while it shuts down in good order.
    finished.abort()
    await ended
    // Windows may hold a killed process's files for longer. The work's outcome matters more.
    await rm(folder, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
  }
}
