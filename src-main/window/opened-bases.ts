import type { BaseSource } from '@core/book/layers'
import { grantedPaths } from '@core/host/contract'
import { imageHome } from '../files/book-image'

type Base = Pick<BaseSource, 'id' | 'location'>

const opened = new Map<string, Base[]>()

/** Remembers where a book's bases were found, so that their pictures and examples can be reached. */
export function noteBases(book: string, bases: Base[]): void {
  opened.set(
    book,
    bases.map(({ id, location }) => ({ id, location })),
  )
}

/** Where a picture of an opened book is. Nothing, for a book that the user has not opened. */
export function pictureHome(
  book: string,
  picture: string,
): ReturnType<typeof imageHome> | undefined {
  return grantedPaths.has(book) ? imageHome(book, basesOf(book), picture) : undefined
}

export function basesOf(book: string): Base[] {
  return opened.get(book) ?? []
}
