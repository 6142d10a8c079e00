import type { Party } from '@core/party/model'
import { changedFiles } from '@core/party/party-files'
import type { Rules } from '@core/rules/model'
import { shallowReactive } from 'vue'
import { host } from '../shell/host'
import { messageOf } from '../shell/notice-store'

const SAVE_DELAY_MS = 300

/** Keeps one party and its folder in step. */
export interface PartySaver {
  folder: string
  state: Readonly<{ phase: 'saved' | 'saving' | 'failed'; fault?: string }>
  schedule(rules: Rules, party: Party): void
  /** Settles when every change is on disk or has failed, as `state` then tells. */
  flush(): Promise<void>
}

export function startSaving(
  folder: string,
  opened: Party,
  onCopyKept: (fileName: string) => void,
): PartySaver {
  const state = shallowReactive<{ phase: 'saved' | 'saving' | 'failed'; fault?: string }>({
    phase: 'saved',
  })
  let saved = opened
  let waiting: { rules: Rules; party: Party } | undefined
  let timer: ReturnType<typeof setTimeout> | undefined
  let queue = Promise.resolve()

  async function write(): Promise<void> {
    const writing = waiting
    if (!writing) return
    const { rules, party } = writing
    try {
      // A save that failed may have written some files, so the next one writes them all.
      const files = {
        ...changedFiles(rules, party, saved),
        ...(state.fault && changedFiles(rules, party)),
      }
      const copies = await host.saveParty(folder, files)
      copies.forEach((copy) => onCopyKept(copy))
      saved = party
      if (waiting === writing) waiting = undefined
      Object.assign(state, { phase: waiting ? 'saving' : 'saved', fault: undefined })
    } catch (error) {
      Object.assign(state, { phase: 'failed', fault: messageOf(error) })
    }
  }

  function flush(): Promise<void> {
    clearTimeout(timer)
    return (queue = queue.then(write))
  }

  function schedule(rules: Rules, party: Party): void {
    waiting = { rules, party }
    if (state.phase !== 'failed') state.phase = 'saving'
    clearTimeout(timer)
    timer = setTimeout(() => void flush(), SAVE_DELAY_MS)
  }

  return { folder, state, schedule, flush }
}
