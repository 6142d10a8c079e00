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

export function isLong({ files }: BookSource): boolean {
  return files.reduce((sum, { text }) => sum + text.length, 0) >= LONG_BOOK_LETTERS
}
