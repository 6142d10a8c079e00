import { createHash } from 'node:crypto'
import { statSync } from 'node:fs'
import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { deserialize, serialize } from 'node:v8'
import type { Book, BookSource } from '@core/book/model'
import { parseBlock, type ParsedBlock } from '@core/syntax/parse-block'
import { cacheFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { compiledFrom, type Compiled } from './compiled'

/** It holds the whole text of a book, whose own folder may be private. */
const OWNER_ONLY = 0o600

interface LastBook {
  key: string
  book: Book
  blocks: ParsedBlock[]
}

/**
 * Compiles a book, without parsing it if it is word for word the one that this build of the program
 * parsed last. Characters are checked and rules looked up again and again in the same book, and
 * parsing it is most of the work. A cache that cannot be read or written is simply not used.
 */
export async function compileRecalled(source: BookSource): Promise<Compiled> {
  const file = path.join(cacheFolder(), 'last-book')
  const build = [import.meta.url, statSync(new URL(import.meta.url)).mtimeMs]
  const key = createHash('sha256')
    .update(JSON.stringify([build, source]))
    .digest('hex')
  const last = await readFile(file)
    .then((bytes) => deserialize(bytes) as LastBook)
    .catch(() => undefined)
  if (last?.key === key) return compiledFrom(last.book, last.blocks)

  const book = (await import('@core/compile/compile-book')).compileBook(source)
  const blocks = book.rulesBlocks.map(parseBlock)
  // Before the rules are compiled, which may rearrange their lines.
  const bytes = serialize({ key, book, blocks } satisfies LastBook)
  // The command does not wait for this, though its process does.
  void mkdir(cacheFolder(), { recursive: true })
    .then(() => replaceFile(file, bytes, OWNER_ONLY))
    .catch(() => undefined)
  return compiledFrom(book, blocks)
}
