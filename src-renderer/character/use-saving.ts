import { computed, onWatcherCleanup, watch } from 'vue'
import { host } from '../shell/host'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore, type Notice } from '../shell/notice-store'
import type { Autosave } from './autosave'
import type { History } from './history'

interface Saving {
  /** Says whether all the work is on disk. A failure is shown as a notice, and never thrown. */
  save(): Promise<boolean>
  saveAs(): Promise<void>
}

/** Sees that work which is not on disk is never lost in silence, nor the window closed on it. */
export function useSaving(
  held: () => { autosave: Autosave; history: History } | undefined,
): Saving {
  const navigation = useNavigationStore()
  const notices = useNoticeStore()
  const remedy = { label: 'Save as…', run: saveAs }

  const fault = computed(() => {
    const open = held()
    if (open?.autosave.state.phase !== 'failed') return undefined
    const name = open.history.present.name.trim() || 'Your character'
    return `${name} is not saved. ${open.autosave.state.fault}`
  })

  /** Writes what is waiting, and throws if the work is not on disk. */
  async function flush(): Promise<void> {
    await held()?.autosave.flush()
    if (fault.value !== undefined) throw new Error(fault.value)
  }

  async function save(): Promise<boolean> {
    try {
      await flush()
      return true
    } catch (error) {
      notices.showError(error, remedy)
      return false
    }
  }

  async function saveAs(): Promise<void> {
    await held()?.autosave.saveAs()
  }

  // Build has a bar of its own for this.
  watch(
    () => navigation.workspace !== 'build' && fault.value,
    (message) => {
      if (!message) return
      const notice: Notice = { message, tone: 'error', action: remedy }
      notices.add(notice)
      onWatcherCleanup(() => notices.dismiss(notice))
    },
  )
  host.beforeClose(flush)

  return { save, saveAs }
}
