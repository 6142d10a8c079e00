// The main script of an Electron that prints one sheet for the command line, and exits.
import { app, Menu } from 'electron'
import { readFile, writeFile } from 'node:fs/promises'
import type { SheetJob } from '@core/host/sheet-page'
import { faultLine } from './files/faults'
import { printSheet } from './print/print-sheet'
import { JOB_SWITCH, jobFiles } from './runtime/job-files'
import { startLockedDown } from './window/lock-down'

const files = jobFiles(app.commandLine.getSwitchValue(JOB_SWITCH))

async function printJob(): Promise<void> {
  app.setPath('userData', files.profile)
  app.dock?.hide()
  Menu.setApplicationMenu(null)
  // Or Electron would quit as soon as a failed job dropped its window, before saying why.
  app.on('window-all-closed', () => undefined)
  await startLockedDown()
  const job = JSON.parse(await readFile(files.job, 'utf8')) as SheetJob
  await writeFile(files.pdf, await printSheet(job))
}

void printJob()
  .catch((error: unknown) => writeFile(files.fault, faultLine(error)))
  .finally(() => app.exit())
