import { stat } from 'node:fs/promises'
import path from 'node:path'
import { readBookInfo } from '@core/book/book-info'
import { readPage } from '@core/book/front-matter'
import type { BookInfo } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import { realPathInside } from './confine'
import { childNamed, listFolder } from './folder-listing'
import { readOwnFiles } from './read-own-files'

/** What a book says of itself, from its front page alone. Rejects if nothing is at `location`. */
export async function peekBook(location: string): Promise<BookInfo> {
  const front = (await stat(location)).isDirectory() ? await frontPageIn(location) : location
  const files = front ? (await readOwnFiles(front)).files : []
  return readBookInfo(path.basename(location), files.map(readPage)).info
}

export async function markdownFilesIn(folder: string): Promise<string[]> {
  return (await listFolder(folder)).filter((file) => MARKDOWN_FILE.test(file))
}

async function frontPageIn(folder: string): Promise<string | undefined> {
  const [first, second] = await markdownFilesIn(folder)
  const front = second ? await childNamed(folder, 'book.md') : first
  return front && (await realPathInside(folder, front)) && front
}
