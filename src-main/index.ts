import { app, dialog, type BrowserWindow } from 'electron'
import { faultLine } from './files/faults'
import { readBook } from './files/read-book'
import { Recents } from './files/recents'
import { recentsFile } from './files/user-places'
import { bookCalls } from './host/book-calls'
import { characterCalls } from './host/character-calls'
import { desktopCalls } from './host/desktop-calls'
import { shelfCalls } from './host/shelf-calls'
import { nameProfile } from './host/user-folders'
import { printSheet, printSheetOnPaper } from './print/print-sheet'
import { startLockedDown } from './window/lock-down'
import { createMainWindow } from './window/main-window'
import { pageUrl } from './window/secure-window'

async function openApp(): Promise<void> {
  nameProfile()
  await startLockedDown()
  const recents = new Recents(recentsFile())
  const window: BrowserWindow = createMainWindow({
    ...bookCalls(() => window, recents),
    ...characterCalls(() => window, recents),
    ...shelfCalls(() => window, recents),
    ...desktopCalls(() => window),
    renderSheet: async ({ bookLocation, ...job }) =>
      printSheet({ ...job, source: await readBook(bookLocation) }),
    printSheet: async ({ bookLocation, ...job }) =>
      printSheetOnPaper({ ...job, source: await readBook(bookLocation) }),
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
