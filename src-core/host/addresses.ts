export const APP_SCHEME = 'app'
/** Serves the app's own pages and their assets. */
export const PAGE_HOST = 'rulewright'
/** Serves the images of books that the user opened. */
export const BOOK_HOST = 'book'

/**
 * The `src` of an image in a book. `path` is relative to the book's folder, with forward slashes
 * and no percent-encoding. An image outside that folder does not load.
 */
export function bookImageUrl(bookLocation: string, path: string): string {
  return `${APP_SCHEME}://${BOOK_HOST}/?${new URLSearchParams({ book: bookLocation, path })}`
}
