import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/character/model'
import type { TypedField } from '@core/print/model'
import { readBytes, readText } from './read-text'

/** Reads a character file, or a PDF sheet that carries one. `shownAs` names the file in the `UserError` that a damaged one throws. */
export async function readCharacter(
  file: string,
  shownAs = file,
): Promise<{ text: string; character: Character; typed?: TypedField[] }> {
  const read = /\.pdf$/i.test(file) ? await readPdf(file, shownAs) : { text: await readText(file) }
  return { ...read, character: parseCharacter(read.text, shownAs) }
}

async function readPdf(
  file: string,
  shownAs: string,
): Promise<{ text: string; typed: TypedField[] }> {
  const { readSheet } = await import('../print/read-sheet')
  return readSheet(await readBytes(file), shownAs)
}
