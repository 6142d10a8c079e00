import { existsSync } from 'node:fs'
import path from 'node:path'
import { fileStem } from '@core/common/file-stem'
import { formatScreen, parseScreen, SCREEN_EXTENSION } from '@core/reference/gm-screen/file-format'
import type { Screen } from '@core/reference/gm-screen/model'
import { onFile } from './faults'
import { readText } from './read-text'
import { createFile, ensureFolder, replaceFile } from './write-safely'

/** The GM screens in a folder, one for each book. */
export class ScreenFiles {
  /** Each file's text as it was last read or written here. */
  private readonly known = new Map<string, string | undefined>()

  constructor(private readonly folder: string) {}

  has(bookId: string): boolean {
    return existsSync(this.fileOf(bookId))
  }

  async read(bookId: string): Promise<Screen> {
    const file = this.fileOf(bookId)
    const text = await textOf(file)
    const pins = text === undefined ? [] : parseScreen(text, file).pins
    this.known.set(file, text)
    return { bookId, pins }
  }

  /** Reads a screen that will not be saved, so a change to its file still counts as unseen. */
  peek(bookId: string): Promise<Screen> {
    return new ScreenFiles(this.folder).read(bookId)
  }

  /** If the file was changed elsewhere meanwhile, that version is kept, and its path is given. */
  async save(screen: Screen): Promise<string | undefined> {
    const file = this.fileOf(screen.bookId)
    const found = await textOf(file)
    const name = `${screen.bookId} (changed elsewhere)`
    const kept =
      found === undefined || found === this.known.get(file)
        ? undefined
        : await createFile(this.folder, name, SCREEN_EXTENSION, found)
    const text = formatScreen(screen)
    await onFile(this.folder, 'written', () => ensureFolder(this.folder))
    await replaceFile(file, text)
    this.known.set(file, text)
    return kept
  }

  private fileOf(bookId: string): string {
    return path.join(this.folder, fileStem(bookId) + SCREEN_EXTENSION)
  }
}

async function textOf(file: string): Promise<string | undefined> {
  return existsSync(file) ? readText(file) : undefined
}
