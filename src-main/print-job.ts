// The main script of an Electron that prints one sheet for the command line, and exits.
import { app, Menu } from 'electron'
import { existsSync } from 'node:fs'
import { readFile, writeFile } from 'node:fs/promises'
import { setTimeout } from 'node:timers/promises'
import type { PageJob } from '@core/host/sheet-page'
import { faultLine } from './files/faults'
import { printSheet, readySheetWindow } from './print/print-sheet'
import { JOB_SWITCH, jobFiles } from './runtime/job-files'
import { startLockedDown } from './window/lock-down'

const POLL_IN_MS = 5
const parent = process.ppid
const files = jobFiles(app.commandLine.getSwitchValue(JOB_SWITCH))

async function printJob(): Promise<void> {
  app.setPath('userData', files.profile)
  app.dock?.hide()
  Menu.setApplicationMenu(null)
  // Or Electron would quit as soon as a failed job dropped its window, before saying why.
  app.on('window-all-closed', () => undefined)
  await startLockedDown()
  readySheetWindow()
  const job = await awaitJob()
  if (job) await writeFile(files.pdf, await printSheet(job))
}

/** The command line makes the job while Electron starts. Null if it gave up, or is gone. */
async function awaitJob(): Promise<PageJob | null> {
  while (!existsSync(files.job)) {
    if (process.ppid !== parent) return null
    await setTimeout(POLL_IN_MS)
  }
  return JSON.parse(await readFile(files.job, 'utf8')) as PageJob | null
}

void printJob()
  .catch((error: unknown) => writeFile(files.fault, faultLine(error)))
  .finally(() => app.exit())
