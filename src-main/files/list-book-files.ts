import { readdir, realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { LIMITS } from '@core/book/limits'
import { IMAGE_FILE, MARKDOWN_FILE } from '@core/book/paths'
import { diagnostic, type Diagnostic } from '@core/diagnostic'
import { UserError } from '@core/user-error'
import { contains } from './confine'

/** Paths relative to the book, with forward slashes. */
export interface BookFiles {
  pages: string[]
  characters: string[]
  images?: string[]
  diagnostics: Diagnostic[]
}

export const CHARACTER_FILE = /^characters\/[^/]+\.character$/i

/** Finds a book's files under `root`, which must be a real path. Nothing outside it is listed. */
export async function listBookFiles(root: string): Promise<BookFiles> {
  const found: Required<BookFiles> = { pages: [], characters: [], images: [], diagnostics: [] }
  const listFor = (path: string): string[] | undefined => {
    if (MARKDOWN_FILE.test(path)) return found.pages
    if (CHARACTER_FILE.test(path)) return found.characters
    return IMAGE_FILE.test(path) ? found.images : undefined
  }

  async function visit(folder: string): Promise<void> {
    for (const entry of await readdir(join(root, folder), { withFileTypes: true })) {
      if (entry.name.startsWith('.') || entry.name === 'node_modules') continue
      const path = folder === '' ? entry.name : `${folder}/${entry.name}`
      try {
        if (entry.isDirectory()) await visit(path)
        else if (entry.isFile()) listFor(path)?.push(path)
        else if (entry.isSymbolicLink()) await followLink(path)
      } catch (error) {
        if (error instanceof UserError) throw error
        if (listFor(path) || entry.isDirectory()) found.diagnostics.push(unreadable(path, error))
      }
      if (found.pages.length + found.characters.length > LIMITS.files) {
        throw new UserError(
          `${root} has more than ${LIMITS.files.toLocaleString('en')} files, the most a book may have. Open one of its folders.`,
        )
      }
    }
  }

  // A linked folder inside the book is listed under its real name, which also rules out loops.
  async function followLink(path: string): Promise<void> {
    const target = await realpath(join(root, path))
    const kind = await stat(target)
    if (contains(root, target)) {
      if (kind.isFile()) listFor(path)?.push(path)
    } else if (listFor(path) || kind.isDirectory()) {
      const message =
        "This is left out, because it links to something outside the book. Copy that into the book's folder."
      found.diagnostics.push(diagnostic('warning', 'outside-book', message, startOf(path)))
    }
  }

  await visit('')
  return found
}

export function unreadable(path: string, error: unknown): Diagnostic {
  const message = `This is left out, because it cannot be read (${errorCode(error)}). Check that it exists and that you may read it.`
  return diagnostic('error', 'unreadable-file', message, startOf(path))
}

function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error)
}

export function startOf(file: string): Pick<Diagnostic, 'file' | 'line' | 'column'> {
  return { file, line: 1, column: 1 }
}
