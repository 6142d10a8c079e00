import path from 'node:path'
import { plainLines } from '@core/book/plain-lines'
import { borrowRules } from '@core/writing/borrow/borrow-rules'
import type { Mapping } from '@core/writing/import/model'
import { UserError } from '@core/common/user-error'
import { isSingleFile } from '../writing/book-place'
import { saveFile } from '../writing/save-file'
import { contains } from '../files/confine'
import { bundledBooksFolder } from '../files/installation'
import { readBook } from '../files/read-book'
import { checkWritable } from '../files/write-safely'

export function refuseBundled(location: string): void {
  if (!contains(bundledBooksFolder, location)) return
  throw new UserError('A bundled book is never changed. Open one of your own, or import one.')
}

/** Writes the rules of the book at `lender` into the one at `location`. Throws `UserError`. */
export async function borrowInto(
  location: string,
  lender: string,
  mapping: Mapping,
  replaced: string[] = [],
): Promise<void> {
  refuseBundled(location)
  const source = await readBook(location)
  const isFolder = !(await isSingleFile(location))
  const lent = await readBook(lender)
  // A book of one file has no folder to keep characters in.
  const result = borrowRules(
    source,
    isFolder ? lent : { ...lent, characters: [] },
    mapping,
    replaced,
  )
  const folder = isFolder ? location : path.dirname(location)
  const revisions = result.files
    .map((file, index) => ({ ...file, base: plainLines(source.files[index]?.text ?? '') }))
    .filter(({ text, base }) => text !== base)
  for (const revision of revisions) await checkWritable(path.join(folder, revision.path))
  const characters = result.characters.slice(source.characters.length)
  for (const revision of [...characters, ...revisions]) {
    if ((await saveFile(location, revision)) === undefined) continue
    throw new UserError(`${revision.path} was changed just now, and is left alone. Try again.`)
  }
}
