import { defineStore } from 'pinia'
import { shallowRef } from 'vue'

export interface Notice {
  message: string
  /** An error stays until it is dismissed; the others leave by themselves. */
  tone: 'info' | 'error'
  action?: { label: string; run(): unknown }
  /** A file or folder that the desktop offers to show. */
  savedPath?: string
}

const MOST_SHOWN = 3

/** One-line messages, shown over every workspace. */
export const useNoticeStore = defineStore('notices', () => {
  const notices = shallowRef<Notice[]>([])

  function add(notice: Notice): void {
    const others = notices.value.filter(({ message }) => message !== notice.message)
    notices.value = [...others, notice].slice(-MOST_SHOWN)
  }

  function show(message: string, action?: Notice['action']): void {
    add({ message, tone: 'info', action })
  }

  function showSaved(message: string, savedPath: string): void {
    add({ message, tone: 'info', savedPath })
  }

  /** Takes a message, or whatever was thrown. */
  function showError(error: unknown, action?: Notice['action']): void {
    add({ message: messageOf(error), tone: 'error', action })
  }

  /** Runs what the user asked for. A failure is shown, and never thrown. */
  async function attempt(work: () => unknown): Promise<void> {
    try {
      await work()
    } catch (error) {
      showError(error)
    }
  }

  function dismiss(notice: Notice): void {
    notices.value = notices.value.filter((other) => other !== notice)
  }

  return { notices, add, show, showSaved, showError, attempt, dismiss }
})

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error)
}
