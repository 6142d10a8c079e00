// The main script of an Electron that prints one sheet for the command line, and exits.
import { app, Menu } from 'electron'
import { readFileSync } from 'node:fs'
import type { PageJob } from '@core/host/sheet-page'
import { faultLine } from '../files/faults'
import { printSheet, readySheetWindow } from '../sheet/print-sheet'
import { arrives, handOver, JOB_SWITCH, jobFiles } from '../runtime/job-files'
import { startLockedDown } from '../window/lock-down'

const parent = process.ppid
const folder = process.argv.find((word) => word.startsWith(JOB_SWITCH))?.slice(JOB_SWITCH.length)
if (!folder) throw new Error('A print job needs a folder')
const files = jobFiles(folder)

async function printJob(profile: string): Promise<void> {
  app.setPath('userData', profile)
  app.dock?.hide()
  Menu.setApplicationMenu(null)
  // Or Electron would quit as soon as a failed job dropped its window, before saying why.
  app.on('window-all-closed', () => undefined)
  await startLockedDown()
  readySheetWindow()
  // The command line makes the job while Electron starts.
  if (!(await arrives(files.job, () => process.ppid !== parent))) return
  const { pdf, warnings } = await printSheet(JSON.parse(readFileSync(files.job, 'utf8')) as PageJob)
  // The PDF comes last, since it is what the command line waits for.
  handOver(files.warnings, JSON.stringify(warnings))
  handOver(files.pdf, pdf)
}

void printJob(folder)
  .catch((error: unknown) => handOver(files.fault, faultLine(error)))
  .finally(() => app.exit())
