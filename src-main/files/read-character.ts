import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/character/model'
import type { TypedField } from '@core/print/model'
import { readBytes, readText } from './read-text'

const SHEET_SECONDS = 20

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
  const pdf = await readBytes(file)
  const { runJob } = await import('../runtime/run-job')
  const refusal = `${shownAs} takes more than ${SHEET_SECONDS} seconds, or too much memory, to read. Ask for the character file instead.`
  return runJob('read-sheet-job', [pdf, shownAs], { seconds: SHEET_SECONDS, refusal })
}
