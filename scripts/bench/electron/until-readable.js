// Runs the main script named by --main, and exits when its window has painted a paragraph of text.
import { app } from 'electron'

const PAINTED = `new Promise((resolve) => {
  const look = () => requestAnimationFrame(document.querySelector('article p') ? resolve : look)
  look()
})`

app.once('browser-window-created', (_, { webContents }) => {
  webContents.once('dom-ready', async () => {
    await webContents.executeJavaScript(PAINTED)
    app.exit()
  })
})

await import(app.commandLine.getSwitchValue('main'))
