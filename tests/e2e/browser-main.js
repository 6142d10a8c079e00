// Electron as a plain browser: one window, and no name resolves but this computer's own.
import { app, BrowserWindow, Menu } from 'electron'

app.setPath('userData', process.env.RULEWRIGHT_USER_DATA)
app.commandLine.appendSwitch('host-resolver-rules', 'MAP * ~NOTFOUND, EXCLUDE 127.0.0.1')
// Chromium crashes if it is given a menu but no display.
Menu.setApplicationMenu(null)
void app.whenReady().then(() => new BrowserWindow().loadURL('about:blank'))
