import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { MARKDOWN_FILE } from '@core/book/paths'
import type { Character } from '@core/character/model'
import { didYouMean, foldName } from '@core/names'
import type { TypedField } from '@core/print/model'
import { UserError } from '@core/user-error'
import { findBook } from '../files/find-book'
import { bundledBooks, isCharacterFile } from '../files/folder-listing'
import { readCharacter } from '../files/read-character'

export interface CharacterInput {
  text: string
  character: Character
  bookLocation: string
  /** What was typed into the sheet, when the file is a PDF. */
  typed?: TypedField[]
}

/** What was typed for a book, as an absolute path. A path that exists beats a bundled name. */
export async function locateBook(typed: string, otherNames: string[] = []): Promise<string> {
  if (existsSync(typed)) return path.resolve(typed)
  const bundled = await bundledBooks()
  const named = bundled.find((book) => foldName(path.basename(book)) === foldName(typed))
  if (named) return named
  const names = bundled.map((book) => path.basename(book))
  const remedy = `Name a folder, a Markdown file or a bundled book (${names.join(', ')}).`
  throw new UserError(
    `There is no book "${typed}". ${didYouMean(typed, [...names, ...otherNames], remedy)}`,
  )
}

/** Reads a character, and locates the book that was typed for it or else its own. */
export async function loadCharacter(file: string, typedBook?: string): Promise<CharacterInput> {
  const { text, character, typed } = await readCharacter(file)
  const { id } = character.book
  const bookLocation = await (typedBook === undefined ? findBook(id, file) : locateBook(typedBook))
  if (bookLocation === undefined) {
    throw new UserError(
      `${file} needs the book "${id}", which is neither around it nor bundled. Name that book's folder with --book.`,
    )
  }
  return { text, character, bookLocation, typed }
}

/** Tells a character from a book where either may be typed. */
export function namesCharacter(typed: string): boolean {
  if (!existsSync(typed)) return isCharacterFile(typed)
  return statSync(typed).isFile() && !MARKDOWN_FILE.test(typed)
}
