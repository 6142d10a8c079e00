import { app, type BrowserWindow } from 'electron'
import path from 'node:path'
import { fileURLToPath } from 'node:url'
import type { Arrival } from '@core/host/contract'
import { identify } from '../files/file-kind'
import { grant } from './dialogs'
import { onDrop, sendEvent } from './gate'

/** `--book=<path>` and its like say what a file is, whatever its name. */
const SWITCHES = ['book', 'character', 'shared', 'party'] as const

/** Files that the desktop hands to the app. They wait here until the page takes them. */
export class Arrivals {
  // A bare Electron's first word is the app itself.
  private waiting = namedIn(process.argv.slice(1), process.defaultApp ? 1 : 0)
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
    // Chromium rearranges the command line that it passes on, so the files cross as data. A copy
    // that could not send them still brings the window forward.
    app.on('second-instance', (_, __, ___, named) => this.add(Array.isArray(named) ? named : []))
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

/** What the app's arguments name, after the first `skipped` that are no switches. */
function namedIn(words: string[], skipped: number): Arrival[] {
  const switched = SWITCHES.flatMap((kind) =>
    words
      .filter((word) => word.startsWith(`--${kind}=`))
      .map((word) => ({ kind, path: path.resolve(word.slice(`--${kind}=`.length)) })),
  )
  const files = words.filter((word) => !word.startsWith('-')).slice(skipped)
  return [...switched, ...files.map((file) => identify(pathOf(file)))]
}

/** A Linux desktop may hand over an address in place of a path. */
function pathOf(word: string): string {
  return word.startsWith('file:///') ? fileURLToPath(word) : path.resolve(word)
}
