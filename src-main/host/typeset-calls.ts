import type { BrowserWindow } from 'electron'
import { sheetPaperFor } from '@core/publish/book/model'
import { TypesettingProcess } from '../typeset/typesetting-process'
import { sendEvent, type Handlers } from '../window/gate'
import { renderSheet } from './sheet-calls'

export function typesetCalls(
  window: BrowserWindow,
): Pick<Handlers, 'typesetBook' | 'cancelTypesetting'> {
  const typesetting = new TypesettingProcess((stage) => sendEvent(window, 'typesetStage', stage))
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
