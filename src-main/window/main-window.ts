import { app, dialog, Menu, nativeTheme, screen, type BrowserWindow } from 'electron'
import path from 'node:path'
import { hostCalls } from '@core/host/contract'
import { themeOf } from '@core/publish/theme/theme'
import { buildFolder, iconFile } from '../files/installation'
import type { Recents } from '../files/recents'
import type { Arrivals } from './arrivals'
import { createBareWindow } from './bare-window'
import { CALLS_SWITCH } from './channels'
import { flushBeforeClose } from './close-guard'
import { sendEvent } from './gate'
import { menuTemplate, textItems } from './menu'
import { recentItems } from './recent-items'
import { fitOnScreen, lastPlace, rememberPlace } from './window-place'

/** The app's one visible window, with its menu. It has no page yet. */
export function createMainWindow(recents: Recents, arrivals: Arrivals): BrowserWindow {
  // With no screen, Chromium crashes on a window that has a menu, even the default one.
  Menu.setApplicationMenu(null)
  const last = lastPlace()
  const screens = screen.getAllDisplays().map(({ workArea }) => workArea)
  const window = createBareWindow({
    ...fitOnScreen(last?.bounds, screen.getPrimaryDisplay().workArea, screens),
    title: app.name,
    icon: iconFile,
    minWidth: 720,
    minHeight: 480,
    backgroundColor: themeOf().colours.surface[nativeTheme.shouldUseDarkColors ? 1 : 0],
    webPreferences: {
      preload: path.join(buildFolder, 'preload/preload.cjs'),
      additionalArguments: [CALLS_SWITCH + Object.keys(hostCalls).join(',')],
    },
  })
  if (last?.maximized) window.maximize()
  if (app.commandLine.getSwitchValue('ozone-platform') !== 'headless') {
    addMenus(window, recents, arrivals)
  }
  arrivals.showIn(window)
  rememberPlace(window)
  flushBeforeClose(window)
  window.webContents.on('render-process-gone', () => {
    // Chromium is still clearing the page away, and a reload now would bring the whole app down.
    setImmediate(() => void offerToReopen(window, recents, arrivals))
  })
  return window
}

/** Electron leaves the window of a page that has crashed open, blank and deaf to the menu. */
async function offerToReopen(
  window: BrowserWindow,
  recents: Recents,
  arrivals: Arrivals,
): Promise<void> {
  if (window.isDestroyed()) return
  const { response } = await dialog.showMessageBox(window, {
    type: 'error',
    message: 'The window has stopped, perhaps for want of memory.',
    detail: 'Everything that was saved is safe. The last few seconds of work may be missing.',
    buttons: ['Reopen', 'Quit'],
    defaultId: 0,
    cancelId: 1,
  })
  if (window.isDestroyed()) return
  if (response === 1) return window.close()
  // The page starts on the book of the launch, which may not be the one that was open.
  const [book] = recents.list('books')
  window.webContents.once('did-finish-load', () => {
    if (book) arrivals.add([{ kind: 'book', path: book }])
  })
  window.webContents.reload()
}

function addMenus(window: BrowserWindow, recents: Recents, arrivals: Arrivals): void {
  // A menu's items cannot be changed, so a new recent file takes a new menu.
  function setMenu(): void {
    const recent = recentItems(recents, (arrival) => arrivals.add([arrival]))
    const template = menuTemplate((command) => sendEvent(window, 'menuCommand', command), recent)
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
  }
  setMenu()
  recents.on('changed', setMenu)
  window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
    if (isEditable) Menu.buildFromTemplate(textItems).popup({ window })
    else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window })
  })
}
