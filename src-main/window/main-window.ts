import { app, Menu, nativeTheme, screen, type BrowserWindow } from 'electron'
import { flushBeforeClose } from './close-guard'
import { sendEvent, type Handlers } from './gate'
import { menuTemplate, textItems } from './menu'
import { createSecureWindow } from './secure-window'

/** The app's one visible window, with its menu. It has no page yet. */
export function createMainWindow(handlers: Handlers): BrowserWindow {
  // With no screen, Chromium crashes on a window that has a menu, even the default one.
  Menu.setApplicationMenu(null)
  const room = screen.getPrimaryDisplay().workAreaSize
  const window = createSecureWindow(handlers, {
    title: app.name,
    width: Math.min(1440, room.width),
    height: Math.min(920, room.height),
    minWidth: 720,
    minHeight: 480,
    backgroundColor: nativeTheme.shouldUseDarkColors ? '#1c1a19' : '#fcfaf6',
  })
  if (app.commandLine.getSwitchValue('ozone-platform') !== 'headless') {
    const template = menuTemplate((command) => sendEvent(window, 'menuCommand', command))
    Menu.setApplicationMenu(Menu.buildFromTemplate(template))
    window.webContents.on('context-menu', (_, { isEditable, selectionText }) => {
      if (isEditable) Menu.buildFromTemplate(textItems).popup({ window })
      else if (selectionText) Menu.buildFromTemplate([{ role: 'copy' }]).popup({ window })
    })
  }
  flushBeforeClose(window)
  return window
}
