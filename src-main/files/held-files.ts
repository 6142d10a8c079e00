import { renameSync } from 'node:fs'
import { setTimeout } from 'node:timers/promises'

/** About three seconds in all. An antivirus or a sync service seldom holds a file for longer. */
const PAUSES_MS = [10, 40, 100, 250, 400, 800, 1400]

/** When one of these is refused, it is for want of permission. */
const PERMISSION_CALLS = /^(?:access|open|mkdir|mkdtemp|scandir|l?stat|realpath|chmod|chown)$/

/** Windows gives EBUSY on opening a file that another program holds, and EPERM on replacing it. */
export function isHeldElsewhere(error: unknown): boolean {
  const { code, syscall = '' } = error as NodeJS.ErrnoException
  if (code === 'EACCES') return process.platform === 'win32' && syscall === 'rename'
  return code === 'EBUSY' || (code === 'EPERM' && !PERMISSION_CALLS.test(syscall))
}

/** Tries `work` again while another program holds its file, for as long as `isStillWanted`. */
export async function retryWhileHeld<Result>(
  work: () => Result | Promise<Result>,
  isStillWanted: () => boolean | Promise<boolean> = () => true,
): Promise<Result> {
  for (const pause of PAUSES_MS) {
    try {
      return await work()
    } catch (error) {
      if (!isHeldElsewhere(error)) throw error
      await setTimeout(pause)
      if (!(await isStillWanted())) throw error
    }
  }
  return work()
}

/** Blocks its thread while it waits, so it is not for the one that serves the window. */
export function renameWhenFreeSync(from: string, to: string): void {
  for (const pause of PAUSES_MS) {
    try {
      return renameSync(from, to)
    } catch (error) {
      if (!isHeldElsewhere(error)) throw error
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, pause)
    }
  }
  renameSync(from, to)
}
