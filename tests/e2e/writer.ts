import { existsSync, readFileSync } from 'node:fs'
import path from 'node:path'
import { expect } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { launchApp, type App } from './app'

/** Opens Write on a new book of these files. */
export async function launchWriter(files: Record<string, string | Uint8Array>) {
  const book = path.join(temporaryFolder(inFolder('tides', files)), 'tides')
  const writer = new Writer(await launchApp({ book }), book)
  await writer.show()
  return writer
}

function inFolder(folder: string, files: Record<string, string | Uint8Array>) {
  return Object.fromEntries(
    Object.entries(files).map(([name, text]) => [`${folder}/${name}`, text]),
  )
}

export class Writer {
  constructor(
    readonly app: App,
    readonly book: string,
  ) {}

  get page() {
    return this.app.page
  }

  get editor() {
    return this.page.getByRole('textbox', { name: /^Text of/ })
  }

  get preview() {
    return this.page.getByRole('article', { name: 'Preview of the text' })
  }

  button(name: string | RegExp) {
    return this.page.getByRole('button', { name, exact: true })
  }

  async show() {
    await this.page.locator('main[aria-busy=false]').waitFor()
    await this.button('Write').click()
    await this.editor.waitFor()
  }

  async press(...keys: string[]) {
    for (const key of keys) await this.page.keyboard.press(key)
  }

  /** For the typists of `tests/write/typist.ts`. */
  get keyboard() {
    return {
      type: (text: string) => this.page.keyboard.type(text),
      backspace: () => this.press('Backspace'),
      beforeCursor: () =>
        this.page.evaluate(() => {
          const { focusNode, focusOffset } = getSelection()
          const range = document.createRange()
          range.setStart(
            (focusNode.closest ? focusNode : focusNode.parentNode).closest('.cm-line'),
            0,
          )
          range.setEnd(focusNode, focusOffset)
          return range.toString()
        }),
    }
  }

  async append(text: string) {
    await this.editor.focus()
    await this.press('Control+End')
    await this.page.keyboard.type(text)
  }

  /** Pastes a clipboard that holds these types, or with `drop`, drops it. */
  async paste(types: Record<string, string>, { picture = '', drop = false } = {}) {
    await this.editor.evaluate(
      async (editor, { types, picture, drop }) => {
        const data = new DataTransfer()
        for (const [type, text] of Object.entries(types)) data.setData(type, text)
        if (picture) {
          const canvas = new OffscreenCanvas(9, 9)
          canvas.getContext('2d')
          data.items.add(new File([await canvas.convertToBlob()], picture, { type: 'image/png' }))
        }
        const { left, bottom } = editor.getBoundingClientRect()
        const manner = { bubbles: true, cancelable: true }
        editor.dispatchEvent(
          drop
            ? new DragEvent('drop', {
                ...manner,
                dataTransfer: data,
                clientX: left + 50,
                clientY: bottom - 9,
              })
            : new ClipboardEvent('paste', { ...manner, clipboardData: data }),
        )
      },
      { types, picture, drop },
    )
  }

  chapter(file: string) {
    return this.page.getByRole('listbox', { name: 'Chapters' }).getByRole('option', { name: file })
  }

  async choose(menu: string, item: string) {
    await this.button(menu).click()
    await this.page.getByRole('menuitem', { name: item }).click()
    await this.page.getByRole('menu').waitFor({ state: 'detached' })
  }

  shows() {
    return expect.poll(() => this.text())
  }

  /** The lines in view. */
  async text() {
    return (await this.editor.locator('.cm-line').allTextContents()).join('\n')
  }

  pathOf(file: string) {
    return path.join(this.book, file)
  }

  /** The file changes just as its next save begins, so that edit is certain to be unsaved. */
  async changeElsewhereAtNextSave(file: string, text: string | number[]) {
    await this.app.electron.evaluate(
      (_, [file, text]) => {
        const promises = process.getBuiltinModule('fs/promises')
        const { lstat } = promises
        promises.lstat = async (...given) => {
          promises.lstat = lstat
          process.getBuiltinModule('module').syncBuiltinESMExports()
          await promises.writeFile(file, Buffer.from(text))
          return lstat(...given)
        }
        process.getBuiltinModule('module').syncBuiltinESMExports()
      },
      [this.pathOf(file), text],
    )
  }

  /** What the file holds, or soon will. */
  onDisk(file: string) {
    return expect.poll(
      () => existsSync(this.pathOf(file)) && readFileSync(this.pathOf(file), 'utf8'),
    )
  }
}
