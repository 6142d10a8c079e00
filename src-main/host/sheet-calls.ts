import type { BrowserWindow } from 'electron'
import { withTexts } from '@core/book/with-texts'
import type { SheetRequest } from '@core/host/contract'
import type { SheetStage } from '@core/host/sheet-page'
import type { SheetJob } from '@core/publish/sheet/plan-job'
import type { MadePdf } from '@core/publish/sheet/model'
import { readBook } from '../files/read-book'
import { sendEvent, type Handlers } from '../window/gate'
import { cancelSheet, printSheet, printSheetOnPaper } from '../sheet/print-sheet'

export function sheetCalls(
  window: BrowserWindow,
): Pick<Handlers, `${'render' | 'print' | 'cancel'}Sheet`> {
  return {
    renderSheet: (request) =>
      renderSheet(request, (stage) => sendEvent(window, 'sheetStage', stage)),
    // Paper has no fields, so their values are printed as on any sheet.
    printSheet: async (request) => printSheetOnPaper(await jobFor({ ...request, fillable: false })),
    cancelSheet,
  }
}

export function renderSheet(
  request: SheetRequest,
  report?: (stage: SheetStage) => void,
): Promise<MadePdf> {
  return printSheet(jobFor(request), report)
}

async function jobFor({ bookLocation, edits = [], ...job }: SheetRequest): Promise<SheetJob> {
  return { ...job, source: withTexts(await readBook(bookLocation), edits) }
}
