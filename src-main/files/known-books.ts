// Tells which book a folder holds, so that what is kept for a book follows it when it is moved.
import { createHash, randomUUID } from 'node:crypto'
import { existsSync } from 'node:fs'
import { stat } from 'node:fs/promises'
import path from 'node:path'
import * as z from 'zod'
import type { BookSource } from '@core/book/model'
import { MARKDOWN_FILE } from '@core/book/paths'
import { listFolder } from './folder-listing'
import { readOwnFiles } from './read-own-files'
import { readSetting, writeSetting } from './settings'
import { profileFolder } from './user-places'

const MOST_OPENINGS = 8

const knownBook = z.object({
  /** The same for each location that one book has had. */
  key: z.string(),
  location: z.string(),
  /** The system's own mark on the folder, which a rename or a move within one disk keeps. */
  folderId: z.string(),
  /** Digests of some pages' paths and first lines. */
  openings: z.array(z.string()),
  /** A digest of all its text, by which it is known on another disk. */
  text: z.string(),
})
type KnownBook = z.infer<typeof knownBook>
type Sighting = Omit<KnownBook, 'key'>

/** Names what is kept for the book at `location`. */
export function bookKey(location: string): string {
  return knownBooks().find((book) => book.location === location)?.key ?? digest(location)
}

/** Where the book was before it was moved to `location`. */
export function formerLocations(location: string): string[] {
  const key = bookKey(location)
  const places = knownBooks().flatMap((book) => (book.key === key ? book.location : []))
  return places.filter((place) => !existsSync(place))
}

/** Whether the book with this key is at none of the locations where it has been seen. */
export function isBookGone(key: string): boolean {
  return !knownBooks().some((book) => book.key === key && existsSync(book.location))
}

/** Call it whenever a book is read, before anything that is kept for it is looked up. */
export async function rememberBook(location: string, source: BookSource): Promise<void> {
  const seen = await sightingOf(location, source)
  const before = knownBooks().find((book) => book.location === location)
  // Another folder has the name now. If the first was renamed, what is kept for it goes with it.
  if (before && before.folderId !== seen.folderId) await findRenamedBook(location)
  record(seen)
}

/** The new location of a book whose folder has been renamed where it stood. */
export async function findRenamedBook(location: string): Promise<string | undefined> {
  const before = knownBooks().find((book) => book.location === location)
  if (!before) return undefined
  const isOneFile = MARKDOWN_FILE.test(location)
  const folder = isOneFile ? path.dirname(location) : location
  for (const sibling of await listFolder(path.dirname(folder))) {
    const place = isOneFile ? path.join(sibling, path.basename(location)) : sibling
    if ((await folderIdOf(place)) !== before.folderId) continue
    const source = await readOwnFiles(place).catch(() => undefined)
    const seen = source && (await sightingOf(place, source))
    if (!seen || !isSameFolder(before, seen)) continue
    record(seen)
    return place
  }
  return undefined
}

export function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20)
}

function record(seen: Sighting): void {
  const books = knownBooks()
  const others = books.filter(({ location }) => location !== seen.location)
  writeSetting(knownBooksFile(), [{ key: chooseKey(seen, books), ...seen }, ...others])
}

function chooseKey(seen: Sighting, books: KnownBook[]): string {
  const same = books.find((book) => isSameFolder(book, seen))
  if (same) return same.key

  // A folder that was replaced, as by a restore or an update, still holds the same book.
  const before = books.find(({ location }) => location === seen.location)
  const hasMovedOn = books.some(
    (book) => book !== before && book.key === before?.key && existsSync(book.location),
  )
  if (before && (!hasMovedOn || before.folderId === seen.folderId)) return before.key

  const carried = books.find(({ text, location }) => text === seen.text && !existsSync(location))
  if (carried) return carried.key

  // Release 0.1 knew a book by its location alone, and so its history is found under this key.
  const key = digest(seen.location)
  return books.some((book) => book.key === key) ? digest(randomUUID()) : key
}

/** Some disks give a deleted folder's mark to the next one made, so the pages must agree too. */
function isSameFolder(known: Sighting, seen: Sighting): boolean {
  return (
    known.folderId === seen.folderId && known.openings.some((one) => seen.openings.includes(one))
  )
}

async function sightingOf(location: string, { files }: BookSource): Promise<Sighting> {
  const firstLineOf = (text: string): string => /\p{L}.*/u.exec(text)?.[0] ?? ''
  return {
    location,
    folderId: (await folderIdOf(location)) ?? location,
    openings: files
      .slice(0, MOST_OPENINGS)
      .map((file) => digest(`${file.path}\n${firstLineOf(file.text)}`)),
    text: digest(files.map(({ text }) => digest(text)).join() || location),
  }
}

/** Each save makes a file anew, so a book of one file goes by its folder and its name. */
async function folderIdOf(location: string): Promise<string | undefined> {
  const found = await stat(location, { bigint: true }).catch(() => undefined)
  if (!found?.isFile()) return found && `${found.ino}-${found.birthtimeNs}`
  return `${await folderIdOf(path.dirname(location))}/${path.basename(location)}`
}

/** The latest first. Read each time, because the command line adds to it too. */
function knownBooks(): KnownBook[] {
  return readSetting(knownBooksFile(), z.array(knownBook)) ?? []
}

function knownBooksFile(): string {
  return path.join(profileFolder(), 'known-books.json')
}
