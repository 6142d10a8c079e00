import { once } from 'node:events'
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { UserError } from '@core/common/user-error'
import { buildFolder } from '../files/installation'

/** For a library that reads a stranger's file, and that a forged one can keep busy without end. */
export interface JobLimits {
  seconds: number
  /** What the user is told when they are up, or the job has run out of memory. */
  refusal: string
}

/** Twice what a Word file at the limit of its size needs. */
const MOST_HEAP_MB = 2048
const OUT_OF_MEMORY = 'ERR_WORKER_OUT_OF_MEMORY'

/** Runs a job on a thread of its own. The job posts its result, or its fault as one line. */
export async function runJob<Result extends object>(
  name: 'import-job' | 'site-job' | 'read-sheet-job',
  workerData: unknown,
  patience?: JobLimits,
): Promise<Result> {
  const worker = new Worker(path.join(buildFolder, `main/${name}.js`), {
    workerData,
    resourceLimits: patience && { maxOldGenerationSizeMb: MOST_HEAP_MB },
  })
  const signal = patience && AbortSignal.timeout(patience.seconds * 1000)
  try {
    const [result] = (await once(worker, 'message', { signal })) as [Result | string]
    if (typeof result === 'string') throw new UserError(result)
    return result
  } catch (cause) {
    const isSpent = signal?.aborted || (cause as NodeJS.ErrnoException).code === OUT_OF_MEMORY
    throw patience && isSpent ? new UserError(patience.refusal, { cause }) : cause
  } finally {
    void worker.terminate()
  }
}
