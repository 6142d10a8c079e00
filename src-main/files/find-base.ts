import path from 'node:path'
import type { BookInfo } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import { type BaseName, meetsVersion } from '@core/book/extends-setting'
import { foldName } from '@core/common/names'
import { keptInside, realPathInside } from './confine'
import { booksIn, bundledBooks } from './folder-listing'
import { markdownFilesIn, peekBook } from './peek-book'
import { Recents } from './recents'
import { booksFolder, olderBooksFolder, recentsFile } from './user-places'

/** A received book keeps the bases that came with it here, so that it stays as it was sent. */
export const PACKED_BASES = '.bases'

export interface FoundBase {
  location: string
  info: BookInfo
}

/**
 * The nearest book with the id and version, or else the nearest with the id. `around` are the books
 * that need it. `seen` gathers the ids that were passed over.
 */
export async function findBase(
  name: BaseName,
  around: string[],
  seen: Set<string>,
): Promise<FoundBase | undefined> {
  let otherVersion: FoundBase | undefined
  for await (const location of candidates(around)) {
    const info = await peekBook(location).catch(() => undefined)
    if (!info) continue
    seen.add(info.id)
    if (foldName(info.id) !== foldName(name.id)) continue
    if (meetsVersion(name, info.version)) return { location, info }
    otherVersion ??= { location, info }
  }
  return otherVersion
}

/** Lazily, since the first place usually has it. Only what calls itself a book is a neighbour. */
async function* candidates(around: string[]): AsyncGenerator<string> {
  for (const book of around) {
    const packed = await realPathInside(book, path.join(book, PACKED_BASES))
    if (packed) yield* await keptInside(packed, await booksIn(packed))
  }
  for (const book of around) {
    yield* await booksIn(path.dirname(book))
    if (MARKDOWN_FILE.test(book)) yield* await markdownFilesIn(path.dirname(book))
  }
  yield* await booksIn(booksFolder())

  const older = olderBooksFolder()
  yield* new Recents(recentsFile()).list('books').filter((book) => path.dirname(book) !== older)
  yield* await bundledBooks()
  yield* await booksIn(older)
}
