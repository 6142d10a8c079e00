import { existsSync } from 'node:fs'
import { mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import type { SheetJob } from '@core/host/sheet-page'
import { UserError } from '@core/user-error'
import { buildFolder } from '../files/installation'
import { electronCommand } from './electron-command'
import { JOB_SWITCH, jobFiles } from './job-files'
import { runElectron } from './run-electron'

/** Prints a sheet from plain Node. `meanwhile` runs while Electron works, and gives its result. */
export async function printHeadless<Result>(
  job: SheetJob,
  meanwhile: () => Promise<Result>,
): Promise<[pdf: Uint8Array, Result]> {
  const command = await electronCommand(path.join(buildFolder, 'main/print-job.js'), {
    headless: true,
  })
  const folder = await mkdtemp(path.join(tmpdir(), 'rulewright-'))
  const files = jobFiles(folder)
  try {
    await writeFile(files.job, JSON.stringify(job))
    command.parameters.push(`--${JOB_SWITCH}=${folder}`)
    const [, result] = await Promise.all([runElectron(command), meanwhile()])
    if (existsSync(files.fault)) throw new UserError(await readFile(files.fault, 'utf8'))
    if (!existsSync(files.pdf)) throw new UserError('Printing was stopped. No file was written.')
    return [await readFile(files.pdf), result]
  } finally {
    await rm(folder, { recursive: true, force: true, maxRetries: 5 })
  }
}
