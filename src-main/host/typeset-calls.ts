import type { BrowserWindow } from 'electron'
import type { SheetRequest } from '@core/host/contract'
import type { MadePdf } from '@core/publish/sheet/model'
import { sheetPaperFor } from '@core/publish/book/model'
import { TypesettingProcess } from '../typeset/typesetting-process'
import { sendEvent, type Handlers } from '../window/gate'

export function typesetCalls(
  window: () => BrowserWindow,
  renderSheet: (request: SheetRequest) => Promise<MadePdf>,
): Pick<Handlers, 'typesetBook' | 'cancelTypesetting'> {
  const typesetting = new TypesettingProcess((stage) => sendEvent(window(), 'typesetStage', stage))
  return {
    typesetBook(request) {
      const { bookLocation, edits, paper, withSheet, withGm } = request
      const blank = {
        bookLocation,
        edits,
        withGm,
        paper: sheetPaperFor(paper),
        characterText: '',
        blank: true,
      }
      return typesetting.typeset(request, withSheet ? renderSheet(blank) : undefined)
    },
    cancelTypesetting: () => typesetting.cancel(),
  }
}
