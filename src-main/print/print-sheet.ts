import type { BrowserWindow } from 'electron'
import type { SheetJob, SheetPage } from '@core/host/sheet-page'
import { UserError } from '@core/user-error'
import { createSecureWindow, pageUrl } from '../window/secure-window'

const PATIENCE_IN_SECONDS = 90
const LAY_OUT: keyof SheetPage = 'layOutSheet'

interface SheetWindow {
  window: BrowserWindow
  loaded: Promise<void>
}

/** Kept between jobs, with its fonts and the compiler's cache of sections. */
let kept: SheetWindow | undefined
let lastJob: Promise<unknown> = Promise.resolve()

/** The sheet as a PDF. Jobs run one at a time; one that fails does not hold up the next. */
export function printSheet(job: SheetJob): Promise<Uint8Array> {
  const pdf = lastJob.then(() => {
    if (!kept || kept.window.isDestroyed()) kept = openSheetWindow()
    const sheetWindow = kept
    return watched(sheetWindow.window, async () => {
      await layOut(sheetWindow, job)
      return sheetWindow.window.webContents.printToPDF({
        preferCSSPageSize: true,
        printBackground: true,
        generateTaggedPDF: true,
        generateDocumentOutline: true,
      })
    })
  })
  lastJob = pdf.catch(() => undefined)
  return pdf
}

/** Sends the same pages to a printer, through the system's dialog. Cancelling is no failure. */
export async function printSheetOnPaper(job: SheetJob): Promise<void> {
  // A window of its own, so that the preview keeps working while the dialog is open.
  const sheetWindow = openSheetWindow()
  const { window } = sheetWindow
  try {
    await watched(window, () => layOut(sheetWindow, job))
    const pageSize = job.paper === 'a4' ? 'A4' : 'Letter'
    const failure = await new Promise<string>((resolve) => {
      window.once('closed', () => resolve('its page stopped'))
      window.webContents.print({ pageSize, printBackground: true }, (printed, reason) =>
        resolve(printed ? '' : reason),
      )
    })
    if (failure && !/cancel/i.test(failure)) {
      throw new UserError(
        `The sheet was not printed (${failure}). Check the printer, or save the PDF and print that.`,
      )
    }
  } finally {
    discard(window)
  }
}

function openSheetWindow(): SheetWindow {
  const window = createSecureWindow(
    {},
    { show: false, webPreferences: { backgroundThrottling: false } },
  )
  window.removeMenu()
  window.webContents.once('render-process-gone', () => discard(window))
  return { window, loaded: window.loadURL(pageUrl('sheet.html')) }
}

async function layOut({ window, loaded }: SheetWindow, job: SheetJob): Promise<void> {
  await loaded
  const fault: unknown = await window.webContents.executeJavaScript(
    `${LAY_OUT}(${JSON.stringify(job)})`,
  )
  if (typeof fault === 'string') throw new UserError(fault)
}

/** Calls to a page that has crashed or hung never settle, so give up on it, and drop its window. */
async function watched<Result>(
  window: BrowserWindow,
  work: () => Promise<Result>,
): Promise<Result> {
  const timer = setTimeout(() => discard(window), PATIENCE_IN_SECONDS * 1000)
  let giveUp = (): void => undefined
  const lost = new Promise<never>((_, reject) => {
    giveUp = () =>
      reject(new UserError('Making the sheet stopped before it was finished. Try again.'))
  })
  window.once('closed', giveUp)
  try {
    return await Promise.race([work(), lost])
  } catch (error) {
    if (!(error instanceof UserError)) discard(window)
    throw error
  } finally {
    clearTimeout(timer)
    window.off('closed', giveUp)
  }
}

function discard(window: BrowserWindow): void {
  if (!window.isDestroyed()) window.destroy()
}
