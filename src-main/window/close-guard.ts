import { dialog, type BrowserWindow, type Event } from 'electron'
import { setTimeout } from 'node:timers/promises'
import { requestFlush } from './gate'

const PATIENCE_MS = 15_000

/** Holds the window open until its page has saved, or until the user gives that work up. */
export function flushBeforeClose(window: BrowserWindow): void {
  let asking = false
  function holdUntilSaved(event: Event): void {
    if (window.webContents.isCrashed() || window.webContents.isLoadingMainFrame()) return
    event.preventDefault()
    if (asking) return
    asking = true
    void mayClose(window).then((close) => {
      asking = false
      if (close) window.destroy()
    })
  }
  window.on('close', holdUntilSaved)
  // Windows sends no 'close' when it shuts down or signs the user out. It waits for an app that
  // refuses, and the app ends as soon as it has saved.
  window.on('query-session-end', holdUntilSaved)
}

async function mayClose(window: BrowserWindow): Promise<boolean> {
  const fault = await Promise.race([
    requestFlush(window.webContents),
    setTimeout(PATIENCE_MS, 'The window is not answering.', { ref: false }),
  ])
  if (fault === undefined) return true
  const { response } = await dialog.showMessageBox(window, {
    type: 'warning',
    message: 'Your latest changes are not saved.',
    detail: fault,
    buttons: ['Keep the window open', 'Close without saving'],
    defaultId: 0,
    cancelId: 0,
  })
  return response === 1
}
