import { createQueue, type Queue } from '@core/common/queue'
import { shallowReactive, toRaw } from 'vue'
import { messageOf } from './notice-store'

const PAUSE_MS = 500
/** Unbroken typing delays a save no longer than this. */
const LONGEST_WAIT_MS = 3000
const RETRY_MS = 5000

export interface SaveStatus {
  phase: 'saved' | 'saving' | 'failed'
  /** Why the last save failed, in one line. */
  fault?: string
}

export interface Autosave<Work = void> {
  status: Readonly<SaveStatus>
  /** Saves this version soon, in place of any that is still waiting. */
  schedule(work: Work): void
  /** Saves now. It never rejects: a failure is in `status`. */
  flush(): Promise<void>
  /** Runs a task between saves, never during one. */
  enqueue: Queue
}

/** Calls `write` after a pause in the changes, one call at a time, and retries while it throws. */
export function createAutosave<Work = void>(write: (work: Work) => Promise<void>): Autosave<Work> {
  const status = shallowReactive<SaveStatus>({ phase: 'saved' })
  const enqueue = createQueue()
  let waiting: { work: Work } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let deadline = Infinity

  async function writeWaiting(): Promise<void> {
    const writing = waiting
    if (!writing) return
    try {
      await write(writing.work)
      if (waiting === writing) waiting = undefined
      Object.assign(status, { phase: waiting ? 'saving' : 'saved', fault: undefined })
    } catch (error) {
      Object.assign(status, { phase: 'failed', fault: messageOf(error) })
      // The cause may pass by itself, as when another program releases the file.
      if (waiting === writing) flushAfter(RETRY_MS)
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    deadline = Infinity
    return enqueue(writeWaiting)
  }

  function flushAfter(delay: number): void {
    clearTimeout(timer)
    timer = setTimeout(flush, delay)
  }

  function schedule(work: Work): void {
    waiting = { work }
    // Read untracked, or an effect that saves would run again after each save, for ever.
    if (toRaw(status).phase === 'saved') status.phase = 'saving'
    deadline = Math.min(deadline, Date.now() + LONGEST_WAIT_MS)
    flushAfter(Math.min(PAUSE_MS, deadline - Date.now()))
  }

  return { status, schedule, flush, enqueue }
}
