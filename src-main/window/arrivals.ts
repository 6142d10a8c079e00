import { app, type BrowserWindow } from 'electron'
import path from 'node:path'
import type { Arrival } from '@core/host/contract'
import { identify } from '../files/file-kind'
import { grant } from '../host/dialogs'
import { onDrop, sendEvent } from './gate'

/** `--book=<path>` and its like say what a file is, whatever its name. */
const SWITCHES = ['book', 'character', 'shared', 'party'] as const

/** Files that the desktop hands to the app. They wait here until the page takes them. */
export class Arrivals {
  private waiting = namedOnCommandLine()
  private window?: BrowserWindow

  /**
   * Says whether this is the only copy of the app. If not, the other has been handed this one's
   * files. Call it before Electron is ready, or macOS's first file is missed.
   */
  listen(): boolean {
    app.on('open-file', (event, file) => {
      event.preventDefault()
      this.add([identify(file)])
    })
    // Chromium rearranges the command line that it passes on, so the files cross as data.
    app.on('second-instance', (_, __, ___, named) => this.add(named as Arrival[]))
    return app.requestSingleInstanceLock(this.waiting)
  }

  showIn(window: BrowserWindow): void {
    this.window = window
    onDrop(window.webContents, (files) => this.add(files.map(identify)))
  }

  add(arrivals: Arrival[]): void {
    this.waiting.push(...arrivals)
    if (!this.window || this.window.isDestroyed()) return
    if (this.window.isMinimized()) this.window.restore()
    this.window.focus()
    sendEvent(this.window, 'filesArrived', undefined)
  }

  /** Takes the first of a kind out of turn, for the window to start on. */
  claim(kind: Arrival['kind']): string | undefined {
    const first = this.waiting.find((arrival) => arrival.kind === kind)
    this.waiting = this.waiting.filter((arrival) => arrival !== first)
    return first?.path
  }

  take(): Arrival[] {
    for (const { kind, path } of this.waiting) {
      if (kind !== 'unknown' && kind !== 'missing') grant(path)
    }
    return this.waiting.splice(0)
  }
}

function namedOnCommandLine(): Arrival[] {
  const words = process.argv.slice(1).filter((word) => !word.startsWith('-'))
  // A bare Electron's first word is the app itself.
  const files = words.slice(process.defaultApp ? 1 : 0)
  return [
    ...SWITCHES.filter((kind) => app.commandLine.hasSwitch(kind)).map((kind) => ({
      kind,
      path: path.resolve(app.commandLine.getSwitchValue(kind)),
    })),
    ...files.map((file) => identify(path.resolve(file))),
  ]
}
