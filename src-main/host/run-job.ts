import { once } from 'node:events'
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import { UserError } from '@core/user-error'
import { buildFolder } from '../files/installation'

/** Runs a job on a thread of its own. The job posts its result, or its fault as one line. */
export async function runJob<Result extends object>(
  name: 'import-job' | 'site-job',
  workerData: unknown,
): Promise<Result> {
  const worker = new Worker(path.join(buildFolder, `main/${name}.js`), { workerData })
  const [result] = (await once(worker, 'message')) as [Result | string]
  if (typeof result === 'string') throw new UserError(result)
  return result
}
