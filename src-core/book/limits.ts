import type { BookSource } from './model'

export const MEGABYTE = 1024 * 1024

/** What a book may hold. docs/manual/reference/limits.md lists the same figures. */
export const LIMITS = {
  fileMegabytes: 20,
  bookMegabytes: 100,
  files: 20_000,
  nesting: 100,
  columns: 200,
}

/** A shorter book compiles whole almost as soon as an excerpt of it would. */
const LONG_BOOK_LETTERS = 15_000

export function isLong(source: BookSource): boolean {
  return lettersIn(source) >= LONG_BOOK_LETTERS
}

/** The length of a book's text, with that of its bases. */
export function lettersIn(source: BookSource): number {
  const files = [source, ...(source.bases ?? [])].flatMap(({ files }) => files)
  return files.reduce((sum, { text }) => sum + text.length, 0)
}
