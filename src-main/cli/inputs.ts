import { existsSync, statSync } from 'node:fs'
import path from 'node:path'
import { MARKDOWN_FILE } from '@core/book/paths'
import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import { didYouMean, foldName } from '@core/common/names'
import type { ReturnedSheet, TypedField } from '@core/publish/sheet/model'
import { UserError } from '@core/common/user-error'
import { findBook } from '../files/find-book'
import { bundledBooks, isCharacterFile } from '../files/folder-listing'
import { readCharacter } from '../library/read-character'
import { warn } from './terminal'

export interface CharacterInput {
  file: string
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

/** Reads a character, or all in a party's PDF, and locates the book that was typed or else her own. */
export async function loadCharacters(file: string, typedBook?: string): Promise<CharacterInput[]> {
  const named = typedBook === undefined ? undefined : await locateBook(typedBook)
  const read = await readCharacter(file, file, named === undefined ? [] : [named])
  const sheets: (Partial<ReturnedSheet> & { text: string })[] = read.sheets ?? [read]
  for (const warning of new Set(sheets.flatMap((sheet) => sheet.warning ?? []))) warn(warning)
  return Promise.all(
    sheets.map(async ({ text, typed }) => {
      const character = text === read.text ? read.character : parseCharacter(text, file)
      const { id } = character.book
      const bookLocation = named ?? (await findBook(id, file))
      if (bookLocation === undefined) {
        throw new UserError(
          `${file} needs the book "${id}", which is neither around it nor bundled. Name that book's folder with --book.`,
        )
      }
      return { file, character, bookLocation, typed }
    }),
  )
}

/** Tells a character from a book where either may be typed. */
export function namesCharacter(typed: string): boolean {
  if (!existsSync(typed)) return isCharacterFile(typed)
  return statSync(typed).isFile() && !MARKDOWN_FILE.test(typed)
}
