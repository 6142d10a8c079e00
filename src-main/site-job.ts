// A worker thread of the app, so that exporting a large book does not hold up the window.
import { parentPort, workerData } from 'node:worker_threads'
import { compileBook } from '@core/book/compile-book'
import { compileRules } from '@core/rules/compile-rules'
import { faultLine } from './files/faults'
import type { SiteTask } from './host/site-calls'
import { exportSite } from './site/export-site'

const { job, source } = workerData as SiteTask
try {
  parentPort?.postMessage(await exportSite(job, source, compileRules(compileBook(source))))
} catch (error) {
  parentPort?.postMessage(faultLine(error))
}
