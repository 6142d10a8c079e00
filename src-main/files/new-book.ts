import path from 'node:path'
import { isBookPage } from '@core/book/book-info'
import { slugOf } from '@core/book/slug'
import { withSettings } from '@core/book/with-settings'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import type { BookTemplate, NewBook } from '@core/host/contract'
import { foldName } from '@core/common/names'
import { UserError } from '@core/common/user-error'
import { createFolder, filesUnder } from './book-folders'
import { isHiddenName } from './folder-entries'
import { booksIn, bundledBooks, isCharacterFile } from './folder-listing'
import { templatesFolder } from './installation'
import { peekBook } from './peek-book'
import { booksFolder } from './user-places'

/** Every folder in `templates`. Those that lie on another book come last. */
export async function listTemplates(): Promise<BookTemplate[]> {
  const templates = await Promise.all(
    (await booksIn(templatesFolder)).map(async (folder) => {
      const { title, description, extends: bases } = await peekBook(folder)
      return { name: path.basename(folder), title, description, needsBase: bases !== undefined }
    }),
  )
  return templates.sort((a, b) => Number(a.needsBase) - Number(b.needsBase))
}

/** Copies a template into the user's books, under an id that no book in `known` has. Gives its location. */
export async function createBook(
  { title, template, baseId }: NewBook,
  known: readonly string[],
): Promise<string> {
  const chosen = (await listTemplates()).find(({ name }) => name === template)
  if (!chosen) throw new UserError(`There is no template "${template}". Choose another.`)
  if (chosen.needsBase && !baseId) throw new UserError('Choose the book that these rules change.')
  const id = await freeId(title, known)
  const settings = {
    id,
    title,
    version: '0.1',
    description: undefined,
    extends: chosen.needsBase ? baseId : undefined,
  }

  const files = await filesUnder(path.join(templatesFolder, template), isHiddenName)
  for (const [name, bytes] of files) {
    const text = Buffer.from(bytes).toString()
    if (isBookPage({ path: name })) files.set(name, Buffer.from(withSettings(text, settings)))
    if (isCharacterFile(name)) {
      files.set(name, Buffer.from(formatCharacter({ ...parseCharacter(text, name), book: { id } })))
    }
  }
  return createFolder(booksFolder(), title, files)
}

/** An id for a book of this title that no book in `known`, of the user's or bundled has. */
export async function freeId(title: string, known: readonly string[]): Promise<string> {
  const wanted = slugOf(title).replace(/^[^\p{L}\p{N}]+/u, '') || 'book'
  const books = [...known, ...(await booksIn(booksFolder())), ...(await bundledBooks())]
  const infos = await Promise.all(books.map((book) => peekBook(book).catch(() => undefined)))
  const taken = new Set(infos.map((info) => info && foldName(info.id)))
  let id = wanted
  for (let copy = 2; taken.has(foldName(id)); copy++) id = `${wanted}-${copy}`
  return id
}
