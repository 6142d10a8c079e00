import type { BrowserWindow, BrowserWindowConstructorOptions } from 'electron'
import path from 'node:path'
import { buildFolder } from '../files/installation'
import { createBareWindow } from './bare-window'
import { CALLS_SWITCH } from './channels'
import { serveCalls, type Handlers } from './gate'

/** An empty, sandboxed window whose `window.host` has the calls in `handlers` and no others. */
export function createSecureWindow(
  handlers: Partial<Handlers>,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = createBareWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: path.join(buildFolder, 'preload/preload.cjs'),
      additionalArguments: [CALLS_SWITCH + Object.keys(handlers).join(',')],
    },
  })
  serveCalls(window.webContents, handlers)
  return window
}
