import { app, dialog, type BrowserWindow } from 'electron'
import { withTexts } from '@core/editing/with-texts'
import type { SheetRequest } from '@core/host/contract'
import type { SheetJob } from '@core/host/sheet-page'
import { faultLine } from './files/faults'
import { readBook } from './files/read-book'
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
import { printSheet, printSheetOnPaper } from './print/print-sheet'
import { startLockedDown } from './window/lock-down'
import { createMainWindow } from './window/main-window'
import { pageUrl } from './window/secure-window'

async function openApp(): Promise<void> {
  await startLockedDown()
  const recents = new Recents(recentsFile())
  const window: BrowserWindow = createMainWindow({
    ...bookCalls(() => window, recents),
    ...characterCalls(() => window, recents),
    ...referenceCalls(() => window),
    ...shelfCalls(() => window, recents),
    ...importCalls(() => window, recents),
    ...partyCalls(() => window),
    ...desktopCalls(() => window),
    ...siteCalls(() => window),
    ...editingCalls(recents),
    ...typesetCalls(() => window, renderSheet),
    renderSheet,
    printSheet: async (request) => printSheetOnPaper(await jobFor(request)),
  })
  window.on('closed', () => app.quit())
  await window.loadURL(pageUrl('index.html')).catch((error: unknown) => {
    // Closing the window while it loads is no failure.
    if (!window.isDestroyed()) throw error
  })
}

async function renderSheet(request: SheetRequest): Promise<Uint8Array> {
  return printSheet(await jobFor(request))
}

async function jobFor({ bookLocation, edits = [], ...job }: SheetRequest): Promise<SheetJob> {
  return { ...job, source: withTexts(await readBook(bookLocation), edits) }
}

// Not awaited: Electron becomes ready only after this module has finished.
openApp().catch((error: unknown) => {
  console.error(faultLine(error))
  dialog.showErrorBox('Rulewright could not start', faultLine(error))
  app.exit(2)
})
