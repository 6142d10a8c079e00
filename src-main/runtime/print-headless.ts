import { existsSync, renameSync, writeFileSync } from 'node:fs'
import { mkdtemp, readFile, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { PageJob } from '@core/host/sheet-page'
import { UserError } from '@core/user-error'
import { buildFolder } from '../files/installation'
import { electronCommand } from './electron-command'
import { JOB_SWITCH, jobFiles } from './job-files'
import { runElectron } from './run-electron'

/**
 * Prints from plain Node. Electron starts before `work` does, so the two overlap. `work` may print
 * once, and what it gives is the result.
 */
export async function withPrinter<Result>(
  work: (print: (job: PageJob) => Promise<Uint8Array>) => Promise<Result>,
): Promise<Result> {
  const command = await electronCommand(path.join(buildFolder, 'main/print-job.js'), {
    headless: true,
  })
  const folder = await mkdtemp(path.join(tmpdir(), 'rulewright-'))
  const files = jobFiles(folder)
  command.parameters.push(`--${JOB_SWITCH}=${folder}`)
  const running = runElectron(command)
  const ended = running.catch(() => undefined)

  // At once, since the caller may keep Node busy. Renamed, so that Electron never reads half of it.
  function send(job: PageJob | null): void {
    writeFileSync(`${files.job}.part`, JSON.stringify(job))
    renameSync(`${files.job}.part`, files.job)
  }

  try {
    return await work(async (job) => {
      send(job)
      await running
      if (existsSync(files.fault)) throw new UserError(await readFile(files.fault, 'utf8'))
      if (!existsSync(files.pdf)) throw new UserError('Printing was stopped. No file was written.')
      return readFile(files.pdf)
    })
  } finally {
    if (!existsSync(files.job)) send(null)
    await ended
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
