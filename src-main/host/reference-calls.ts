import { clipboard, type BrowserWindow } from 'electron'
import { readBook } from '../files/read-book'
import { ScreenFiles } from '../files/screen-files'
import { claimScreen } from '../files/screen-owners'
import { screensFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import type { Handlers } from '../window/gate'
import { askWhereToSave } from '../window/dialogs'

/** Without it, Excel reads a CSV file in the system's old code page. */
const BYTE_ORDER_MARK = '\ufeff'

export function referenceCalls(
  window: BrowserWindow,
): Pick<Handlers, 'readOtherBook' | 'readScreen' | 'saveScreen' | 'saveCsv' | 'copyText'> {
  const screens = new ScreenFiles(screensFolder())

  return {
    readOtherBook: (location) => readBook(location),
    readScreen: async (location) => screens.read(await claimScreen(location, screens)),
    saveScreen: (screen) => screens.save(screen),
    copyText: async (text) => void (await clipboard.writeText(text)),

    async saveCsv(name, text) {
      const suggestion = { name, extension: '.csv', kind: 'CSV tables' }
      const file = await askWhereToSave(window, suggestion)
      if (file !== undefined) await replaceFile(file, BYTE_ORDER_MARK + text)
      return file
    },
  }
}
