// The least that Electron can do: show one paragraph and, with --pdf, print it and exit.
import { app, BrowserWindow, Menu } from 'electron'
import { writeFile } from 'node:fs/promises'

app.setPath('userData', `${process.env.RULEWRIGHT_USER_DATA}`)
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND')
Menu.setApplicationMenu(null)

void app.whenReady().then(async () => {
  const pdf = app.commandLine.getSwitchValue('pdf')
  const window = new BrowserWindow({ show: !pdf, width: 1440, height: 920 })
  await window.loadURL('data:text/html,<article><p>Text</p></article>')
  if (!pdf) return
  await writeFile(pdf, await window.webContents.printToPDF({}))
  app.exit()
})
