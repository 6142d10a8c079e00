import { app, shell, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '@core/user-error'
import { onFile } from '../files/faults'
import { createFile, replaceFile } from '../files/write-safely'
import type { Handlers } from '../window/gate'
import { askWhereToSave } from './dialogs'
import { charactersFolder, documentsFolder } from './user-folders'

const LINK_SCHEMES = ['https:', 'http:', 'mailto:']

/** The calls that hand something to the rest of the user's computer. */
export function desktopCalls(
  window: () => BrowserWindow,
): Pick<Handlers, 'savePdf' | 'printPdf' | 'reveal' | 'openLink'> {
  let pdfFolder = documentsFolder()
  const spool = path.join(app.getPath('userData'), 'Printing')
  // Emptied at the next start rather than at quit, when a viewer may still be reading from it.
  const spoolEmptied = rm(spool, { recursive: true, force: true }).catch(() => undefined)

  return {
    async savePdf(name, pdf) {
      const suggestion = { folder: pdfFolder, name, extension: '.pdf', kind: 'PDF documents' }
      const file = await askWhereToSave(window(), suggestion)
      if (file === undefined) return undefined
      await replaceFile(file, pdf)
      pdfFolder = path.dirname(file)
      return file
    },

    async printPdf(name, pdf) {
      await spoolEmptied
      const refusal = await shell.openPath(await createFile(spool, name, '.pdf', pdf))
      if (refusal) {
        throw new UserError(`No PDF viewer opened (${refusal}). Save the PDF and print that file.`)
      }
    },

    async reveal(location) {
      if (location === charactersFolder()) {
        await onFile(location, 'written', () => mkdir(location, { recursive: true }))
      }
      if (!existsSync(location)) throw new UserError(`${location} has been moved or deleted.`)
      shell.showItemInFolder(location)
    },

    async openLink(link) {
      const address = URL.parse(link)
      if (!address || !LINK_SCHEMES.includes(address.protocol)) {
        throw new UserError(`"${link}" was not opened: only web and mail links are.`)
      }
      await shell.openExternal(address.href).catch(() => {
        throw new UserError(`No program opened ${address.href}. Type it into your browser.`)
      })
    },
  }
}
