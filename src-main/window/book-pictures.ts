import { grantedPaths } from '@core/host/contract'
import { imageHome } from '../files/book-image'
import { basesOf } from './opened-bases'

/** Where a picture of an opened book is. Nothing, for a book that the user has not opened. */
export async function pictureHome(
  book: string,
  picture: string,
): Promise<{ folder: string; relative: string } | undefined> {
  return grantedPaths.has(book) ? imageHome(book, basesOf(book), picture) : undefined
}
