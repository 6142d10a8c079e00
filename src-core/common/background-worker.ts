import { UserError } from './user-error'

/** How long a call may take, and what the user is told when it has taken longer. */
export interface TimeLimit {
  seconds: number
  message: string
}

/**
 * A thread, process or hidden page that is called through `remote`, which is usually Comlink's proxy.
 * One that has died or hung never answers, so stopping it fails the calls that are still waiting.
 */
export class BackgroundWorker<Api> {
  private readonly stopping = new AbortController()

  constructor(
    readonly remote: Api,
    private readonly kill: () => void,
  ) {}

  get isStopped(): boolean {
    return this.stopping.signal.aborted
  }

  /** Waiting and later calls fail with the first `reason` given. Call it after a crash too. */
  stop(reason?: unknown): void {
    if (this.isStopped) return
    this.stopping.abort(reason)
    this.kill()
  }

  /** A call that passes its `limit` stops the worker. */
  async call<Result>(ask: (remote: Api) => Promise<Result>, limit?: TimeLimit): Promise<Result> {
    const { signal } = this.stopping
    signal.throwIfAborted()
    const timer =
      limit && setTimeout(() => this.stop(new UserError(limit.message)), limit.seconds * 1000)
    let onStop = (): void => undefined
    try {
      return await new Promise<Result>((resolve, reject) => {
        onStop = () => reject(signal.reason)
        signal.addEventListener('abort', onStop)
        ask(this.remote).then(resolve, (error) => reject(restoreUserError(error)))
      })
    } finally {
      clearTimeout(timer)
      signal.removeEventListener('abort', onStop)
    }
  }
}

/** An error keeps its name and message when it crosses threads, but not its class. */
function restoreUserError(error: unknown): unknown {
  return error instanceof Error && error.name === 'UserError' ? new UserError(error.message) : error
}
