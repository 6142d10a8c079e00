import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { Book, BookSource } from '@core/book/model'
import { cacheFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'

/**
 * Compiles a book, unless it is word for word the one that this build of the program compiled last.
 * Characters are checked and printed again and again with the same book, and parsing it is most of
 * the work. `keep` saves it for next time; a cache that cannot be read or written is simply not used.
 */
export async function recallBook(
  source: BookSource,
): Promise<{ book: Book; keep(): Promise<void> }> {
  const file = path.join(cacheFolder(), 'last-book')
  const build = [import.meta.url, statSync(new URL(import.meta.url)).mtimeMs]
  const key = createHash('sha256')
    .update(JSON.stringify([build, source]))
    .digest('hex')
  const last = await readFile(file)
    .then((bytes) => deserialize(bytes) as { key: string; book: Book })
    .catch(() => undefined)
  if (last?.key === key) return { book: last.book, keep: async () => undefined }

  const book = (await import('@core/book/compile-book')).compileBook(source)
  const keep = (): Promise<void> =>
    mkdir(cacheFolder(), { recursive: true })
      .then(() => replaceFile(file, serialize({ key, book })))
      .catch(() => undefined)
  return { book, keep }
}
