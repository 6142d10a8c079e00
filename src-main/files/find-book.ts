import path from 'node:path'
import { foldName } from '@core/common/names'
import { bookPageIn, booksIn, bundledBooks } from './folder-listing'
import { markdownFilesIn, peekBook } from './peek-book'
import { booksFolder, olderBooksFolder } from './user-places'

/** The location of the first of the `likelyBooks` that has this id. */
export async function findBook(
  id: string,
  characterPath: string | undefined,
  known: readonly string[] = [],
): Promise<string | undefined> {
  for (const location of await likelyBooks(characterPath, known)) {
    if (await hasId(location, id)) return location
  }
  return undefined
}

/**
 * Where a character's book may be. The book that she sits in comes first, so that a copy of a book
 * uses the copy; then `known`, in order; then the user's and the bundled books.
 */
export async function likelyBooks(
  characterPath: string | undefined,
  known: readonly string[],
): Promise<string[]> {
  const folder = characterPath && path.dirname(path.resolve(characterPath))
  const around = folder ? await booksAround(folder) : []
  // Last, because loose notes that are named after a game share its id without being its book.
  const beside = folder ? await markdownFilesIn(folder) : []
  if (folder && beside.length) beside.push(folder)

  // An older version counts only while it is the one that is open.
  const current = known.filter(
    (book, index) => index === 0 || path.dirname(book) !== olderBooksFolder(),
  )
  const shelved = [...(await booksIn(booksFolder())), ...(await bundledBooks())]
  return [...new Set([...around, ...current, ...shelved, ...beside])]
}

export async function hasId(location: string, id: string): Promise<boolean> {
  const info = await peekBook(location).catch(() => undefined)
  return info !== undefined && foldName(info.id) === foldName(id)
}

/** Nearest first: each folder with a book.md, or with Markdown beside the `characters` it holds. */
async function booksAround(folder: string, child = ''): Promise<string[]> {
  const isBook =
    (await bookPageIn(folder)) ||
    (child.toLowerCase() === 'characters' && (await markdownFilesIn(folder)).length > 0)
  const parent = path.dirname(folder)
  const further = parent === folder ? [] : await booksAround(parent, path.basename(folder))
  return isBook ? [folder, ...further] : further
}
