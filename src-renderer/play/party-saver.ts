import type { Party } from '@core/party/model'
import { changedFiles } from '@core/party/party-files'
import type { Rules } from '@core/rules/model'
import { shallowReactive } from 'vue'
import { host } from '../host'
import { messageOf } from '../notice-store'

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
    try {
      const copies = await host.saveParty(folder, changedFiles(writing.rules, writing.party, saved))
      copies.forEach((copy) => onCopyKept(copy))
      saved = writing.party
      if (waiting === writing) waiting = undefined
      Object.assign(state, { phase: waiting ? 'saving' : 'saved', fault: undefined })
    } catch (error) {
      // Some files may have been written, so the next try trusts none of them.
      const members = saved.members.map((one) => ({ ...one, character: { ...one.character } }))
      saved = { ...saved, members, log: [] }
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
