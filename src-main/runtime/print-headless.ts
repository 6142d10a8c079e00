import { mkdtemp, rm } from 'node:fs/promises'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { wrap } from 'comlink'
import { BackgroundWorker } from '@core/common/background-worker'
import type { PageJob } from '@core/host/sheet-page'
import type { MadePdf } from '@core/publish/sheet/model'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'
import { electronCommand } from './electron-command'
import { createEndpoint } from './endpoint'
import { startElectron, waitForElectron } from './run-electron'

/** What `jobs/print-job.ts` exposes. Node's channel to a child process carries JSON. */
export type HeadlessPrinter = (job: PageJob) => Promise<{ base64: string; warnings: string[] }>

/** Electron exits when its channel closes. One that has hung is killed after this long. */
const EXIT_GRACE_MS = 3000

/** Lets `work` print from plain Node. Electron starts before `work` does, so the two overlap. */
export async function withPrinter<Result>(
  work: (print: (job: PageJob) => Promise<MadePdf>) => Promise<Result>,
): Promise<Result> {
  const command = await electronCommand(path.join(buildFolder, 'main/print-job.js'), {
    headless: true,
  })
  const profile = await mkdtemp(path.join(tmpdir(), 'rulewright-'))
  command.parameters.push(`--profile-folder=${profile}`)
  const child = startElectron(command, 'ipc')
  const endpoint = createEndpoint({
    // A message can fail only if Electron has stopped, and its exit says why.
    postMessage: (message) => child.send(message, () => undefined),
    on: (event, receive) => child.on(event, receive),
  })
  const worker = new BackgroundWorker(wrap<HeadlessPrinter>(endpoint), () => {
    if (child.connected) child.disconnect()
    setTimeout(() => child.kill('SIGKILL'), EXIT_GRACE_MS).unref()
  })
  const exited = waitForElectron(child).then(
    () => worker.stop(new UserError('Printing was stopped. No file was written.')),
    (error: unknown) => worker.stop(error),
  )

  try {
    return await work(async (job) => {
      const { base64, warnings } = await worker.call((print) => print(job))
      return { pdf: Buffer.from(base64, 'base64'), warnings }
    })
  } finally {
    worker.stop()
    await exited
    // Windows may hold a process's files after it has ended. The work's outcome matters more.
    await rm(profile, { recursive: true, force: true, maxRetries: 5 }).catch(() => undefined)
  }
}
