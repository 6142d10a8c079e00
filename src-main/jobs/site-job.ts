// A worker thread of the app, so that exporting a large book does not hold up the window.
import { parentPort, workerData } from 'node:worker_threads'
import { editionToExport } from '@core/players-edition/players-edition'
import { faultLine } from '../files/faults'
import type { SiteTask } from '../host/site-calls'
import { exportSite } from '../site/export-site'

const { job, source } = workerData as SiteTask
try {
  parentPort?.postMessage(await exportSite(job, editionToExport(source, job)))
} catch (error) {
  parentPort?.postMessage(faultLine(error))
}
