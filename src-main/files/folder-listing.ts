import { statSync } from 'node:fs'
import { readFile, readdir } from 'node:fs/promises'
import path from 'node:path'
import { isBookPage } from '@core/book/book-info'
import { CHARACTER_EXTENSION } from '@core/character/file-format'
import { keptInside } from './confine'
import { bundledBooksFolder } from './installation'
import { originalOfCopy } from './sync-debris'

/** The paths in `folder`, in name order and without hidden ones. Empty if it cannot be read. */
export async function listFolder(folder: string): Promise<string[]> {
  const names = await readdir(folder).catch(() => [])
  return names
    .filter((name) => !name.startsWith('.'))
    .sort()
    .map((name) => path.join(folder, name))
}

/** The page in `folder` that holds a book's settings. */
export async function bookPageIn(folder: string): Promise<string | undefined> {
  return (await listFolder(folder)).find((child) => isBookPage({ path: path.basename(child) }))
}

/** Those of one folder's files that are not a sync service's conflicted copy of another. */
export function withoutConflictedCopies(files: string[]): string[] {
  const names = new Set(files.map((file) => path.basename(file)))
  return files.filter((file) => !originalOfCopy(path.basename(file), names))
}

/** Those that `order.txt` names, a folder a line, and then the rest. A first launch opens the first. */
export async function bundledBooks(): Promise<string[]> {
  const order = await readFile(path.join(bundledBooksFolder, 'order.txt'), 'utf8')
  const named = order.split(/\r?\n/).map((name) => path.join(bundledBooksFolder, name))
  const books = (await listFolder(bundledBooksFolder)).filter((child) =>
    statSync(child).isDirectory(),
  )
  return [...new Set([...named.filter((book) => books.includes(book)), ...books])]
}

/** The folders in `folder` that have a book.md. */
export async function booksIn(folder: string): Promise<string[]> {
  const children = await listFolder(folder)
  const fronts = await Promise.all(children.map(bookPageIn))
  return children.filter((_, index) => fronts[index])
}

export async function characterFilesIn(folder: string): Promise<string[]> {
  return (await listFolder(folder)).filter(isCharacterFile)
}

export async function exampleCharacters(bookLocation: string): Promise<string[]> {
  const children = await listFolder(bookLocation)
  const folder = children.find((child) => path.basename(child).toLowerCase() === 'characters')
  return keptInside(
    bookLocation,
    folder ? withoutConflictedCopies(await characterFilesIn(folder)) : [],
  )
}

export function isCharacterFile(file: string): boolean {
  return path.extname(file).toLowerCase() === CHARACTER_EXTENSION
}
