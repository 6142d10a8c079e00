import type { BrowserWindow } from 'electron'
import type { LaidOut, PageJob, SheetPage, SheetStage } from '@core/host/sheet-page'
import { BackgroundWorker } from '@core/common/background-worker'
import { createQueue } from '@core/common/queue'
import { missingLetterWarnings } from '@core/publish/sheet/missing-letters'
import type { MadePdf } from '@core/publish/sheet/model'
import { UserError } from '@core/common/user-error'
import { createBareWindow, pageUrl } from '../window/bare-window'
import { attachFiles } from './attach-files'

const STOPPED = 'Making the sheet stopped before it was finished. Try again.'
const TIME_LIMIT = { seconds: 90, message: STOPPED }
const LAY_OUT: keyof SheetPage = 'layOutSheet'

interface SheetWindow {
  window: BrowserWindow
  worker: BackgroundWorker<BrowserWindow>
  loaded: Promise<void>
}

/** Kept between jobs, with its fonts and the compiler's cache of sections. */
let kept: SheetWindow | undefined
let cancellations = 0
const inTurn = createQueue()

/** Has the page load while its first job is still being made. */
export function prepareSheetWindow(): SheetWindow {
  if (!kept || kept.window.isDestroyed()) kept = openSheetWindow()
  return kept
}

/** Stops the job in hand and those that wait, which then fail. */
export function cancelSheet(): void {
  cancellations += 1
  if (kept) discard(kept.window)
}

/** The sheet as a PDF. Jobs run one at a time; one that fails does not hold up the next. */
export async function printSheet(
  job: PageJob | Promise<PageJob>,
  report: (stage: SheetStage) => void = () => undefined,
): Promise<MadePdf> {
  const cancelledBefore = cancellations
  const made = inTurn(async () => {
    const ready = await job
    if (cancellations > cancelledBefore) throw new UserError(STOPPED)
    const sheetWindow = prepareSheetWindow()
    return runInWindow(sheetWindow, async () => {
      report('laying-out')
      const { attachments, fields, missingLetters } = await layOut(sheetWindow, ready)
      report('writing')
      const pages = await sheetWindow.window.webContents.printToPDF({
        preferCSSPageSize: true,
        printBackground: true,
        generateTaggedPDF: true,
        generateDocumentOutline: true,
      })
      const carrying = attachFiles(pages, attachments)
      const warnings = missingLetterWarnings(missingLetters)
      if (fields.length === 0) return { pdf: carrying, warnings }
      report('adding-fields')
      const { addFields } = await import('./add-fields')
      return { pdf: await addFields(carrying, fields, attachments), warnings }
    })
  })
  // A job that cannot be made fails at once, without waiting for its turn.
  await Promise.all([job, made])
  return made
}

/** Sends the same pages to a printer, through the system's dialog. Cancelling is no failure. */
export async function printSheetOnPaper(job: PageJob): Promise<void> {
  // A window of its own, so that the preview keeps working while the dialog is open.
  const sheetWindow = openSheetWindow()
  const { window } = sheetWindow
  try {
    const { landscape } = await runInWindow(sheetWindow, () => layOut(sheetWindow, job))
    const pageSize = job.paper === 'a4' ? 'A4' : 'Letter'
    const failure = await new Promise<string>((resolve) => {
      window.once('closed', () => resolve('its page stopped'))
      window.webContents.print({ pageSize, landscape, printBackground: true }, (printed, reason) =>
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
  const window = createBareWindow({
    show: false,
    paintWhenInitiallyHidden: false,
    webPreferences: { backgroundThrottling: false },
  })
  window.removeMenu()
  const worker = new BackgroundWorker(window, () => discard(window))
  window.once('closed', () => worker.stop(new UserError(STOPPED)))
  window.webContents.once('render-process-gone', () => discard(window))
  // Cancelling or quitting fails the load before the window says that it has closed.
  const loaded = window.loadURL(pageUrl('sheet.html')).catch((cause: unknown) => {
    setImmediate(discard, window)
    throw new UserError(STOPPED, { cause })
  })
  // A job that waits for it is told; a window that is dropped unused is no failure.
  loaded.catch(() => undefined)
  return { window, worker, loaded }
}

async function layOut({ window, loaded }: SheetWindow, job: PageJob): Promise<LaidOut> {
  await loaded
  const outcome: LaidOut | string = await window.webContents.executeJavaScript(
    `${LAY_OUT}(JSON.parse(${JSON.stringify(JSON.stringify(job))}))`,
  )
  if (typeof outcome === 'string') throw new UserError(outcome)
  return outcome
}

/** A page that fails in a way that we did not expect is not used again. */
async function runInWindow<Result>(
  { window, worker }: SheetWindow,
  work: () => Promise<Result>,
): Promise<Result> {
  try {
    return await worker.call(work, TIME_LIMIT)
  } catch (error) {
    if (window.isDestroyed()) throw new UserError(STOPPED, { cause: error })
    if (!(error instanceof UserError)) discard(window)
    throw error
  }
}

function discard(window: BrowserWindow): void {
  if (!window.isDestroyed()) window.destroy()
}
