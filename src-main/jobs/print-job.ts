// The main script of an Electron that prints sheets for the command line.
import { app, Menu } from 'electron'
import { expose } from 'comlink'
import { parentEndpoint } from '../runtime/endpoint'
import type { HeadlessPrinter } from '../runtime/print-headless'
import { prepareSheetWindow, printSheet } from '../sheet/print-sheet'
import { startLockedDown } from '../window/lock-down'

app.setPath('userData', app.commandLine.getSwitchValue('profile-folder'))
app.dock?.hide()
Menu.setApplicationMenu(null)
// Or Electron would quit as soon as a failed job dropped its window, before saying why.
app.on('window-all-closed', () => undefined)
// The command line closes the channel when it has finished, as does the system if it is killed.
process.on('disconnect', () => app.exit())
if (!process.connected) app.exit()

// The page loads while the command line is still compiling the book.
const ready = startLockedDown().then(prepareSheetWindow)

const print: HeadlessPrinter = async (job) => {
  await ready
  const { pdf, warnings } = await printSheet(job)
  return { base64: Buffer.from(pdf).toString('base64'), warnings }
}

expose(print, parentEndpoint())
