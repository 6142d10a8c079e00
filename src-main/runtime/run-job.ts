import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { wrap } from 'comlink'
import { BackgroundWorker, type TimeLimit } from '@core/common/background-worker'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'
import { createEndpoint } from './endpoint'

/** Twice what a Word file at the limit of its size needs. */
const MOST_HEAP_MB = 2048

/**
 * Calls the function that a script in `jobs/` exposes, on a thread of its own. Give a `limit` for
 * work on a stranger's file: it caps the thread's memory too.
 */
export async function runJob<Job extends (...inputs: never[]) => Promise<unknown>>(
  script: `${string}-job`,
  inputs: Parameters<Job>,
  limit?: TimeLimit,
): Promise<Awaited<ReturnType<Job>>> {
  const thread = new Worker(path.join(buildFolder, `main/${script}.js`), {
    resourceLimits: limit && { maxOldGenerationSizeMb: MOST_HEAP_MB },
  })
  const job = wrap<(...inputs: unknown[]) => unknown>(createEndpoint(thread))
  const worker = new BackgroundWorker(job, () => void thread.terminate())
  thread.on('error', (error: NodeJS.ErrnoException) => {
    const isOverLimit = limit && error.code === 'ERR_WORKER_OUT_OF_MEMORY'
    worker.stop(isOverLimit ? new UserError(limit.message) : error)
  })
  try {
    return (await worker.call(() => job(...inputs), limit)) as Awaited<ReturnType<Job>>
  } finally {
    worker.stop()
  }
}
