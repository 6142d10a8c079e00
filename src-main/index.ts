import { app, dialog } from 'electron'
import { faultLine } from './files/faults'
import { Recents } from './files/recents'
import { recentsFile } from './files/user-places'
import { bookCalls } from './host/book-calls'
import { characterCalls } from './host/character-calls'
import { desktopCalls } from './host/desktop-calls'
import { importCalls } from './host/import-calls'
import { referenceCalls } from './host/reference-calls'
import { partyCalls } from './host/party-calls'
import { shelfCalls } from './host/shelf-calls'
import { editingCalls } from './host/editing-calls'
import { siteCalls } from './host/site-calls'
import { typesetCalls } from './host/typeset-calls'
import { sheetCalls } from './host/sheet-calls'
import { Arrivals } from './window/arrivals'
import { serveCalls } from './window/gate'
import { startLockedDown } from './window/lock-down'
import { createMainWindow } from './window/main-window'
import { pageUrl } from './window/bare-window'

async function openApp(): Promise<void> {
  const arrivals = new Arrivals()
  if (!arrivals.listen()) return app.exit()
  await startLockedDown()
  const recents = new Recents(recentsFile())
  const window = createMainWindow(recents, arrivals)
  serveCalls(window.webContents, {
    ...bookCalls(window, recents, arrivals),
    ...characterCalls(window, recents),
    ...referenceCalls(window),
    ...shelfCalls(window, recents),
    ...importCalls(window, recents),
    ...partyCalls(window, recents),
    ...desktopCalls(window),
    ...siteCalls(window),
    ...editingCalls(recents),
    ...typesetCalls(window),
    ...sheetCalls(window),
    takeArrivals: () => arrivals.take(),
  })
  window.on('closed', () => app.quit())
  await window.loadURL(pageUrl('index.html')).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error
  })
}

// Not awaited: Electron becomes ready only after this module has finished.
openApp().catch((error: unknown) => {
  console.error(faultLine(error))
  dialog.showErrorBox('Rulewright could not start', faultLine(error))
  app.exit(2)
})
