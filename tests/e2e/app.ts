import { mkdirSync } from 'node:fs'
import path from 'node:path'
import { _electron } from 'playwright-core'
import type { ElectronApplication, Page } from 'playwright-core'
import { expect, onTestFinished } from 'vitest'
import type { MenuCommand } from '@core/host/contract'
import { electronCommand } from '@main/runtime/electron-command'
import { EVENT_CHANNEL } from '@main/window/channels'
import { BUILD_FOLDERS, root, setUp } from '../../scripts/set-up.js'
import { temporaryFolder } from '../temporary-folder'

interface Options {
  /** The path of a book to open, as if named on the command line. */
  book?: string
  /** The path of a character of that book. */
  character?: string
  /** The path of a shared book to receive. */
  shared?: string
  /** Paths of any kind, as the desktop would name them. */
  files?: string[]
  /** The executable of a packaged app, to run in place of a build. */
  packaged?: string
  /** `checked`, the default, has Vue's warnings on; `release` is what users run. */
  build?: keyof typeof BUILD_FOLDERS
  /** A folder that holds a copy of the build, to run in place of the checkout. */
  installedIn?: string
}

/**
 * Starts the real app with a clean profile, building it first if need be. Call it inside a test:
 * when that ends the app is closed, and any console error or Vue warning fails the test.
 */
export async function launchApp(options: Options = {}) {
  const app = new App(temporaryFolder())
  onTestFinished(async () => {
    await app.answerQuestion('Close without saving')
    await app.close()
    expect(app.complaints, 'console errors and Vue warnings').toEqual([])
  })
  await app.start(options)
  return app
}

export class App {
  /** The window. It is a new object after `restart`. */
  page!: Page
  electron!: ElectronApplication
  /** Console errors and Vue warnings. A test that expects some takes them out with `splice(0)`. */
  readonly complaints: string[] = []
  readonly documents: string
  /** Where new characters are saved. */
  readonly charactersFolder: string
  private running = false

  /** `folder` is the test's to use for files of its own. */
  constructor(readonly folder: string) {
    this.documents = path.join(folder, 'Documents')
    this.charactersFolder = path.join(this.documents, 'Rulewright', 'Characters')
    mkdirSync(this.documents)
  }

  /** How this app, with this profile, is started. */
  async command(options: Options) {
    const { book, character, shared, files = [] } = options
    const { packaged, build = 'checked', installedIn = root } = options
    if (!packaged) await setUp(build)
    const entry = path.join(installedIn, BUILD_FOLDERS[build], 'main/index.js')
    const { executable, parameters, env } = await electronCommand(entry, { headless: true })
    if (book) parameters.push(`--book=${path.resolve(book)}`)
    if (character) parameters.push(`--character=${path.resolve(character)}`)
    if (shared) parameters.push(`--shared=${path.resolve(shared)}`)
    const places = {
      RULEWRIGHT_USER_DATA: path.join(this.folder, 'profile'),
      RULEWRIGHT_DOCUMENTS: this.documents,
    }
    return {
      executablePath: packaged ?? executable,
      args: [...parameters.slice(packaged ? 1 : 0), ...files],
      env: { ...env, ...places },
    }
  }

  async start(options: Options = {}) {
    this.electron = await _electron.launch({
      ...(await this.command(options)),
      // Otherwise Playwright turns the sandbox off for every user.
      chromiumSandbox: true,
      timeout: 90_000,
    })
    this.running = true
    this.electron.on('close', () => (this.running = false))
    this.electron.on('console', (message) => {
      if (message.type() === 'error') this.complaints.push(`main: ${message.text()}`)
    })
    const context = this.electron.context()
    context.setDefaultTimeout(30_000)
    context.on('weberror', (failure) => this.complaints.push(String(failure.error().stack)))
    context.on('console', (message) => {
      const text = message.text()
      if (message.type() === 'error' || text.includes('[Vue warn]')) this.complaints.push(text)
    })
    this.page = await this.electron.firstWindow()
    await this.page.waitForURL('app://*/index.html')
  }

  /** Quits as a user would, so pending saves are flushed. */
  async close() {
    if (this.running) await this.electron.close()
  }

  /** Quits, and starts again with the same profile and documents. */
  async restart(options: Options = {}) {
    await this.close()
    await this.start(options)
  }

  /** From now on the open dialog picks `file`, or is cancelled. */
  async answerOpenDialog(file?: string) {
    await this.electron.evaluate(({ dialog }, picked) => {
      dialog.showOpenDialog = async () => ({ canceled: !picked, filePaths: picked ? [picked] : [] })
    }, file)
  }

  /** From now on the save dialog picks `file`, or is cancelled. */
  async answerSaveDialog(file?: string) {
    await this.electron.evaluate(({ dialog }, picked) => {
      dialog.showSaveDialog = async () => ({ canceled: !picked, filePath: picked ?? '' })
    }, file)
  }

  /** From now on a native message box is answered with the button `label`. */
  async answerQuestion(label: string) {
    if (!this.running) return
    await this.electron.evaluate(({ dialog }, pressed) => {
      dialog.showMessageBox = async (...given) => ({
        response: given.at(-1).buttons.indexOf(pressed),
        checkboxChecked: false,
      })
    }, label)
  }

  /** Stands in for the browser, PDF viewer and file browser. Gives a way to ask what they got. */
  async interceptDesktop() {
    const opened = await this.electron.evaluateHandle(({ shell }) => {
      const targets: string[] = []
      shell.openExternal = async (link) => void targets.push(link)
      shell.openPath = async (file) => (targets.push(file), '')
      shell.showItemInFolder = (file) => void targets.push(file)
      return targets
    })
    return () => opened.jsonValue()
  }

  /** Sends what a menu item sends. With no screen there is no menu, and so no menu shortcut. */
  async menu(command: MenuCommand) {
    const window = await this.electron.browserWindow(this.page)
    await window.evaluate(
      ({ webContents }, [channel, sent]) => webContents.send(channel, 'menuCommand', sent),
      [EVENT_CHANNEL, command],
    )
  }

  /** A drop from outside the window, as Chromium gets it from the desktop. */
  async drop(...files: string[]) {
    const { page } = this
    const session = await page.context().newCDPSession(page)
    const drag = { x: 400, y: 300, data: { items: [], files, dragOperationsMask: 1 } }
    await session.send('Input.dispatchDragEvent', { type: 'dragEnter', ...drag })
    await session.send('Input.dispatchDragEvent', { type: 'dragOver', ...drag })
    await page.getByText('Drop a book').waitFor()
    await session.send('Input.dispatchDragEvent', { type: 'drop', ...drag })
    await page.getByText('Drop a book').waitFor({ state: 'detached' })
  }

  async resize(width: number, height: number) {
    await this.page.setViewportSize({ width, height })
  }
}
