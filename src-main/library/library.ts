import { stat } from 'node:fs/promises'
import path from 'node:path'
import type { BookEntry, BundledBook, CharacterEntry, Library } from '@core/host/contract'
import { contains } from '../files/confine'
import { faultLine } from '../files/faults'
import { booksIn, bundledBooks, characterFilesIn, exampleCharacters } from '../files/folder-listing'
import { bundledBooksFolder, manualFolder } from '../files/installation'
import { peekBook } from '../files/peek-book'
import { readCharacter } from './read-character'
import type { Recents } from '../files/recents'
import { booksFolder, olderBooksFolder } from '../files/user-places'

export async function readLibrary(recents: Recents, charactersFolder: string): Promise<Library> {
  const bundled = await bundledBooks()
  const older = await booksIn(olderBooksFolder())
  const known = new Set([...recents.list('books'), ...(await booksIn(booksFolder()))])
  const recentBooks = [...known].filter(
    (book) => !bundled.includes(book) && !older.includes(book) && book !== manualFolder,
  )
  const recentCharacters = recents
    .list('characters')
    .filter((file) => !contains(bundledBooksFolder, file))
  const own = await describeAll(await characterFilesIn(charactersFolder), describeCharacter)
  return {
    bundledBooks: await describeAll(bundled, describeBundled),
    recentBooks: await describeAll(recentBooks, describeBook),
    olderBooks: await describeAll(older.toReversed(), describeBook),
    recentCharacters: await describeAll(recentCharacters, describeCharacter),
    ownCharacters: own.sort((a, b) => b.modified - a.modified),
    charactersFolder,
    manual: manualFolder,
  }
}

/** Rejects only if the file is gone: a damaged one is described with its fault. */
export async function describeCharacter(file: string): Promise<CharacterEntry> {
  const entry = { path: file, name: path.parse(file).name, modified: (await stat(file)).mtimeMs }
  try {
    const { name, book } = (await readCharacter(file, path.basename(file))).character
    return { ...entry, name: name.trim() || entry.name, bookId: book.id }
  } catch (error) {
    return { ...entry, fault: faultLine(error) }
  }
}

export async function examplesOf(books: string[]): Promise<CharacterEntry[]> {
  const files = await Promise.all(books.map(exampleCharacters))
  return describeAll(files.flat(), describeCharacter)
}

async function describeBook(location: string): Promise<BookEntry> {
  const examples = await examplesOf([location])
  return { ...(await peekBook(location)), location, examples }
}

/** By location. Finding out takes a compile, so it is done once, and never for a book with examples. */
const builders = new Map<string, Promise<boolean>>()

async function describeBundled(location: string): Promise<BundledBook> {
  const book = await describeBook(location)
  if (book.examples.length > 0) return { ...book, buildsCharacters: true }
  const builds = builders.get(location) ?? buildsCharacters(location)
  builders.set(location, builds)
  return { ...book, buildsCharacters: await builds }
}

async function buildsCharacters(location: string): Promise<boolean> {
  const { readRules } = await import('../files/read-rules')
  return (await readRules(location)).buildsCharacters
}

/** Leaves out what is gone. */
async function describeAll<Entry>(
  locations: readonly string[],
  describe: (location: string) => Promise<Entry>,
): Promise<Entry[]> {
  const results = await Promise.allSettled(locations.map(describe))
  return results.flatMap((result) => (result.status === 'fulfilled' ? [result.value] : []))
}
