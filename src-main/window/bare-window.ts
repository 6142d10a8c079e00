import { BrowserWindow, type BrowserWindowConstructorOptions } from 'electron'
import { APP_SCHEME, PAGE_HOST } from '@core/host/addresses'

/** An empty, sandboxed window. Unless it is given a preload script, its page can call nothing. */
export function createBareWindow(options: BrowserWindowConstructorOptions): BrowserWindow {
  return new BrowserWindow({
    ...options,
    webPreferences: {
      ...options.webPreferences,
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      spellcheck: false,
    },
  })
}

/** The address, for `loadURL`, of an HTML file in src-renderer. */
export function pageUrl(page: string): string {
  return `${APP_SCHEME}://${PAGE_HOST}/${page}`
}
