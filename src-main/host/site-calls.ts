import type { BrowserWindow } from 'electron'
import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { fileStem } from '@core/common/file-stem'
import { onFile } from '../files/faults'
import { peekBook } from '../files/peek-book'
import { documentsFolder } from '../files/user-places'
import { runJob } from '../runtime/run-job'
import type { readAndExportSite } from '../site/export-site'
import { LEDGER } from '../site/site-folder'
import type { Handlers } from '../window/gate'
import { askWhatToOpen, grant } from '../window/dialogs'

export function siteCalls(window: BrowserWindow): Pick<Handlers, 'exportSite'> {
  let lastPicked = documentsFolder()

  return {
    async exportSite(bookLocation, options) {
      const picked = await askWhatToOpen(window, {
        title: 'Choose a folder for the site',
        buttonLabel: 'Export here',
        defaultPath: lastPicked,
        properties: ['openDirectory', 'createDirectory'],
      })
      if (picked === undefined) return undefined
      lastPicked = picked
      const job = { ...options, bookLocation, folder: await siteFolderIn(picked, bookLocation) }
      const result = await runJob<typeof readAndExportSite>('site-job', [job])
      grant(result.frontPage)
      return result
    },
  }
}

/** Whoever picks her Documents does not want a thousand pages loose in it. */
async function siteFolderIn(picked: string, bookLocation: string): Promise<string> {
  const names = await onFile(picked, 'read', () => readdir(picked))
  if (names.includes(LEDGER) || names.every((name) => name.startsWith('.'))) return picked
  return path.join(picked, `${fileStem((await peekBook(bookLocation)).title)} site`)
}
