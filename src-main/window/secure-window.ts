import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import path from 'node:path'
import { APP_SCHEME, PAGE_HOST } from '@core/host/addresses'
import { buildFolder } from '../files/installation'
import { CALLS_SWITCH } from './channels'
import { serveCalls, type Handlers } from './gate'

/** An empty, sandboxed window whose `window.host` has the calls in `handlers` and no others. */
export function createSecureWindow(
  handlers: Partial<Handlers>,
  options: BrowserWindowConstructorOptions,
): BrowserWindow {
  const window = new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      preload: path.join(buildFolder, 'preload/preload.cjs'),
      additionalArguments: [CALLS_SWITCH + Object.keys(handlers).join(',')],
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
  serveCalls(window.webContents, handlers)
  return window
}

/** The address, for `loadURL`, of an HTML file in src-renderer. */
export function pageUrl(page: string): string {
  return `${APP_SCHEME}://${PAGE_HOST}/${page}`
}
