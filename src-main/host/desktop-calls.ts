import { shell, type BrowserWindow } from 'electron'
import { existsSync } from 'node:fs'
import { mkdir } from 'node:fs/promises'
import path from 'node:path'
import { UserError } from '@core/common/user-error'
import { onFile } from '../files/faults'
import { charactersFolder, documentsFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { refuseToReplaceTyping } from '../sheet/protect-typing'
import type { Handlers } from '../window/gate'
import { askWhereToSave } from '../window/dialogs'

const LINK_SCHEMES = ['https:', 'http:', 'mailto:']

/** The calls that hand something to the rest of the user's computer. */
export function desktopCalls(
  window: BrowserWindow,
): Pick<Handlers, 'savePdf' | 'reveal' | 'openLink'> {
  let pdfFolder = documentsFolder()

  return {
    async savePdf(name, pdf) {
      const suggestion = { folder: pdfFolder, name, extension: '.pdf', kind: 'PDF documents' }
      const file = await askWhereToSave(window, suggestion)
      if (file === undefined) return undefined
      await refuseToReplaceTyping(file)
      await replaceFile(file, pdf)
      pdfFolder = path.dirname(file)
      return file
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
