import type { BrowserWindow } from 'electron'
import { once } from 'node:events'
import { readdir } from 'node:fs/promises'
import path from 'node:path'
import { Worker } from 'node:worker_threads'
import type { BookSource } from '@core/book/model'
import type { SiteReport } from '@core/host/contract'
import { UserError } from '@core/user-error'
import { onFile } from '../files/faults'
import { buildFolder } from '../files/installation'
import { peekBook } from '../files/peek-book'
import { readBook } from '../files/read-book'
import { fileStem } from '../files/write-safely'
import type { SiteJob } from '../site/export-site'
import { LEDGER } from '../site/site-folder'
import type { Handlers } from '../window/gate'
import { askWhatToOpen, grant } from './dialogs'
import { documentsFolder } from './user-folders'

export interface SiteTask {
  job: SiteJob
  source: BookSource
}

export function siteCalls(window: () => BrowserWindow): Pick<Handlers, 'exportSite'> {
  let lastPicked = documentsFolder()

  return {
    async exportSite(bookLocation, options) {
      const picked = await askWhatToOpen(window(), {
        title: 'Choose a folder for the site',
        buttonLabel: 'Export here',
        defaultPath: lastPicked,
        properties: ['openDirectory', 'createDirectory'],
      })
      if (picked === undefined) return undefined
      lastPicked = picked
      const job = { ...options, bookLocation, folder: await siteFolderIn(picked, bookLocation) }
      const workerData: SiteTask = { job, source: await readBook(bookLocation) }
      const worker = new Worker(path.join(buildFolder, 'main/site-job.js'), { workerData })
      const [result] = (await once(worker, 'message')) as [SiteReport | string]
      if (typeof result === 'string') throw new UserError(result)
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
