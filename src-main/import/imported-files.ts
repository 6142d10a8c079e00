import type { BookSource } from '@core/book/model'
import type { Decisions } from '@core/writing/import/model'
import { writeBook } from '@core/writing/import/write-book'
import type { FileSet } from '../files/book-folders'
import { freeId } from '../files/new-book'
import type { ReadDocument } from './read-document'

/** The document as a book, under an id that no book in `known` and no bundled book has. */
export async function importedSource(
  { draft, pictures }: ReadDocument,
  decisions: Decisions,
  known: readonly string[],
): Promise<BookSource> {
  const files = writeBook(draft, await freeId(draft.title, known), decisions)
  return { name: draft.title, files, characters: [], images: [...pictures.keys()], diagnostics: [] }
}

export function importedFiles(
  { files, characters }: BookSource,
  { pictures }: ReadDocument,
): FileSet {
  const all: FileSet = new Map()
  for (const { path, text } of [...files, ...characters]) all.set(path, Buffer.from(text))
  return new Map([...all, ...pictures])
}
