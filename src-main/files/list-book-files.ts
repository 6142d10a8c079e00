import { realpath, stat } from 'node:fs/promises'
import { join } from 'node:path'
import { LIMITS } from '@core/book/limits'
import { MKDOCS_SETTINGS } from '@core/book/mkdocs-settings'
import { IMAGE_FILE, MARKDOWN_FILE } from '@core/book/paths'
import { diagnostic, type Diagnostic } from '@core/common/diagnostic'
import { UserError } from '@core/common/user-error'
import { contains } from './confine'
import { folderEntries, isHiddenName } from './folder-entries'
import { isHeldElsewhere } from './held-files'
import { fileBehindPlaceholder, originalOfCopy } from './sync-debris'

/** Paths relative to the book, with forward slashes. */
export interface BookFiles {
  pages: string[]
  characters: string[]
  images?: string[]
  /** Its `mkdocs.yml`, if it has one. */
  siteSettings?: string[]
  diagnostics: Diagnostic[]
}

export const CHARACTER_FILE = /^characters\/[^/]+\.character$/i

/** Finds a book's files under `root`, which must be a real path. Nothing outside it is listed. */
export async function listBookFiles(root: string): Promise<BookFiles> {
  const found: Required<BookFiles> = {
    pages: [],
    characters: [],
    images: [],
    siteSettings: [],
    diagnostics: [],
  }
  const listFor = (path: string): string[] | undefined => {
    if (MARKDOWN_FILE.test(path)) return found.pages
    if (CHARACTER_FILE.test(path)) return found.characters
    if (MKDOCS_SETTINGS.test(path)) return found.siteSettings
    return IMAGE_FILE.test(path) ? found.images : undefined
  }

  async function visit(folder: string): Promise<void> {
    const entries = await folderEntries(join(root, folder))
    const names = new Set(entries.map(({ name }) => name))
    const pathOf = (name: string): string => (folder === '' ? name : `${folder}/${name}`)
    for (const { name, kind } of entries) {
      const absent = fileBehindPlaceholder(name)
      if (absent && !names.has(absent) && listFor(pathOf(absent))) {
        found.diagnostics.push(notDownloaded(pathOf(absent)))
      }
      if (isHiddenName(name) || name === 'node_modules') continue
      const path = pathOf(name)
      const original = originalOfCopy(name, names)
      if (original) {
        if (listFor(path) || kind.isDirectory())
          found.diagnostics.push(conflictedCopy(path, original))
        continue
      }
      try {
        if (kind.isDirectory()) await visit(path)
        else if (kind.isFile()) listFor(path)?.push(path)
        else if (kind.isSymbolicLink()) await followLink(path)
      } catch (error) {
        if (error instanceof UserError) throw error
        if (listFor(path) || kind.isDirectory()) found.diagnostics.push(unreadable(path, error))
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

function conflictedCopy(path: string, original: string): Diagnostic {
  const message = `This is left out, because it is a sync service's conflicted copy of ${original}. It may hold changes that the other lacks. Move those over, and then delete the copy.`
  return diagnostic('warning', 'conflicted-copy', message, startOf(path))
}

function notDownloaded(path: string): Diagnostic {
  const message =
    'This is left out, because it is in iCloud and not on this computer. In the Finder, choose Download Now on the book’s folder.'
  return diagnostic('warning', 'not-downloaded', message, startOf(path))
}

export function unreadable(path: string, error: unknown): Diagnostic {
  const message = isHeldElsewhere(error)
    ? 'This is left out, because another program has it open. Close it there, and open the book again.'
    : `This is left out, because it cannot be read (${errorCode(error)}). Check that it exists and that you may read it.`
  return diagnostic('error', 'unreadable-file', message, startOf(path))
}

function errorCode(error: unknown): string {
  return (error as NodeJS.ErrnoException).code ?? String(error)
}

export function startOf(file: string): Pick<Diagnostic, 'file' | 'line' | 'column'> {
  return { file, line: 1, column: 1 }
}
