import { readFileSync, statSync } from 'node:fs'
import { realpath, stat } from 'node:fs/promises'
import { basename, dirname, join, resolve } from 'node:path'
import { setImmediate } from 'node:timers/promises'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { MKDOCS_SETTINGS, summaryOfMkdocs } from '@core/book/mkdocs-settings'
import type { BookSource, SourceFile } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import { diagnostic, type Diagnostic } from '@core/common/diagnostic'
import { UserError } from '@core/common/user-error'
import { onFile } from './faults'
import { retryWhileHeld } from './held-files'
import {
  CHARACTER_FILE,
  listBookFiles,
  startOf,
  unreadable,
  type BookFiles,
} from './list-book-files'
import { doubtfulCopies } from './sync-debris'

/** Small files are read several times faster without waiting on each, so they go in short runs. */
const FILES_AT_ONCE = 64

/**
 * Reads a book without what it extends. A file that cannot be used is a diagnostic; a location that
 * is no book at all throws `UserError`.
 */
export async function readOwnFiles(location: string): Promise<BookSource> {
  const { root, listed } = await onFile(location, 'read', () => locate(location))
  const { pages, characters, images, siteSettings = [], diagnostics } = listed
  // A book whose pages are all in iCloud opens, to say so.
  if (pages.length === 0 && !diagnostics.some(({ code }) => code === 'not-downloaded')) {
    throw new UserError(`${location} has no Markdown files. Choose a folder with .md files in it.`)
  }
  const paths = withinLimits(
    location,
    root,
    [...pages, ...characters, ...siteSettings].sort(),
    diagnostics,
  )
  const read: SourceFile[] = []
  for (let from = 0; from < paths.length; from += FILES_AT_ONCE) {
    const batch = paths.slice(from, from + FILES_AT_ONCE)
    for (const result of await Promise.all(batch.map((path) => readSource(root, path)))) {
      if ('text' in result) read.push(result)
      else diagnostics.push(result)
    }
    await setImmediate()
  }
  const files = read.filter(({ path }) => MARKDOWN_FILE.test(path))
  for (const { copy, original } of doubtfulCopies(files)) {
    const message = `This has the name and the title of ${original}, so it may be a copy that a sync service made. Both are read. Merge them and delete one, or give this a title of its own.`
    diagnostics.push(diagnostic('warning', 'possible-copy', message, startOf(copy)))
  }
  const mkdocs = read.find(({ path }) => MKDOCS_SETTINGS.test(path))
  return {
    name: basename(resolve(location)),
    files,
    characters: read.filter(({ path }) => CHARACTER_FILE.test(path)),
    ...(mkdocs && { summary: summaryOfMkdocs(mkdocs.text) }),
    images,
    diagnostics,
  }
}

async function locate(location: string): Promise<{ root: string; listed: BookFiles }> {
  const kind = await stat(location)
  if (kind.isDirectory()) {
    const root = await realpath(location)
    return { root, listed: await listBookFiles(root) }
  }
  if (!kind.isFile() || !MARKDOWN_FILE.test(location)) {
    throw new UserError(`${location} is not a Markdown file. Choose a .md file or a folder.`)
  }
  const listed = { pages: [basename(location)], characters: [], diagnostics: [] }
  return { root: dirname(location), listed }
}

/** The paths that are small enough to read. Sizes come first, so that a refusal is quick. */
function withinLimits(
  location: string,
  root: string,
  paths: string[],
  diagnostics: Diagnostic[],
): string[] {
  let total = 0
  const kept = paths.filter((path) => {
    const size = sizeOf(join(root, path))
    if (size <= LIMITS.fileMegabytes * MEGABYTE) {
      total += size
      return true
    }
    const message = `This file is left out, because it is larger than ${LIMITS.fileMegabytes} MB. Split it into chapters.`
    diagnostics.push(diagnostic('error', 'file-too-large', message, startOf(path)))
    return false
  })
  if (total > LIMITS.bookMegabytes * MEGABYTE) {
    throw new UserError(
      `${location} has more than ${LIMITS.bookMegabytes} MB of text, the most a book may have. Split it into several books.`,
    )
  }
  return kept
}

/** A file that has no size cannot be read either, and is reported then. */
function sizeOf(file: string): number {
  try {
    return statSync(file).size
  } catch {
    return 0
  }
}

async function readSource(root: string, path: string): Promise<SourceFile | Diagnostic> {
  try {
    const text = decodeText(await retryWhileHeld(() => readFileSync(join(root, path))))
    return text === undefined ? notUtf8(path) : { path, text }
  } catch (error) {
    return unreadable(path, error)
  }
}

/** UTF-8, or UTF-16 with a byte-order mark. Anything else gives `undefined`. */
export function decodeText(bytes: Uint8Array): string | undefined {
  try {
    const text = new TextDecoder(markedEncoding(bytes), { fatal: true }).decode(bytes)
    // UTF-16 without its mark can pass for UTF-8, with a zero between the letters.
    return text.includes('\0') ? undefined : text
  } catch {
    return undefined
  }
}

export function markedEncoding([first, second]: Uint8Array): string {
  if (first === 0xff && second === 0xfe) return 'utf-16le'
  return first === 0xfe && second === 0xff ? 'utf-16be' : 'utf-8'
}

function notUtf8(path: string): Diagnostic {
  const message = `${path} is left out, because it is not UTF-8 text. Open it in your editor and save it again as UTF-8.`
  return diagnostic('error', 'not-utf8', message, startOf(path))
}
