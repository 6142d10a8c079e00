import { createHash } from 'node:crypto'
import { cpSync, readdirSync, renameSync } from 'node:fs'
import path from 'node:path'

/** Files that release 0.1 saved. Never change them: they must open whole in every later release. */
export const FROZEN = path.join(import.meta.dirname, '../fixtures/release-0.1')

/** Puts the release's book, Documents and profile in `home`, and gives the book's location. */
export function restoreHome(home: string) {
  for (const name of ['tides', 'Documents', 'profile']) {
    cpSync(path.join(FROZEN, name), path.join(home, name), { recursive: true })
  }
  // That release named a book's history after the book's location, which is now another.
  const book = path.join(home, 'tides')
  const histories = path.join(home, 'profile/book-history')
  const name = createHash('sha256').update(book).digest('hex').slice(0, 20)
  renameSync(path.join(histories, readdirSync(histories)[0]), path.join(histories, name))
  return book
}
