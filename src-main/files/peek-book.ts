import { stat } from 'node:fs/promises'
import path from 'node:path'
import { readBookInfo } from '@core/book/book-info'
import { type Page, readPage } from '@core/book/front-matter'
import type { BookInfo } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import { realPathInside } from './confine'
import { bookPageIn, listFolder, withoutConflictedCopies } from './folder-listing'
import { readOwnFiles } from './read-own-files'

/** What a book says of itself, from its front page alone. Rejects if nothing is at `location`. */
export async function peekBook(location: string): Promise<BookInfo> {
  return readBookInfo(path.basename(location), await peekFrontPages(location)).info
}

/** The page that describes the book, if it has one. */
export async function peekFrontPages(location: string): Promise<Page[]> {
  const front = (await stat(location)).isDirectory() ? await frontPageIn(location) : location
  const files = front ? (await readOwnFiles(front)).files : []
  return files.map(readPage)
}

export async function markdownFilesIn(folder: string): Promise<string[]> {
  return withoutConflictedCopies(
    (await listFolder(folder)).filter((file) => MARKDOWN_FILE.test(file)),
  )
}

async function frontPageIn(folder: string): Promise<string | undefined> {
  const [first, second] = await markdownFilesIn(folder)
  const front = second ? await bookPageIn(folder) : first
  return front && (await realPathInside(folder, front)) && front
}
