import { app, dialog } from 'electron'
import path from 'node:path'
import { faultLine } from './files/faults'
import { Recents } from './files/recents'
import { characterCalls } from './host/character-calls'
import { desktopCalls } from './host/desktop-calls'
import { nameProfile } from './host/user-folders'
import { startLockedDown } from './window/lock-down'
import { createMainWindow } from './window/main-window'
import { pageUrl } from './window/secure-window'

async function openApp(): Promise<void> {
  nameProfile()
  await startLockedDown()
  const recents = new Recents(path.join(app.getPath('userData'), 'recents.json'))
  const window: Electron.BrowserWindow = createMainWindow({
    ...characterCalls(() => window, recents),
    ...desktopCalls(() => window),
  })
  window.on('closed', () => app.quit())
  await window.loadURL(pageUrl('index.html'))
}

// Not awaited: Electron becomes ready only after this module has finished.
openApp().catch((error: unknown) => {
  console.error(faultLine(error))
  dialog.showErrorBox('Rulewright could not start', faultLine(error))
  app.exit(2)
})
