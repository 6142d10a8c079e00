import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import type { ReturnedSheet } from '@core/publish/sheet/model'
import { runJob } from '../runtime/run-job'
import { pdfTimeLimit } from '../sheet/pdf-time-limit'
import type { readSheets } from '../sheet/read-sheet'
import { likelyBooks } from '../files/find-book'
import { readBytes, readText } from '../files/read-text'

/**
 * Reads a character file, or a PDF with its `sheets`, of which the first gives the character.
 * `shownAs` names the file in the `UserError` that a damaged one throws. A sheet that has lost its
 * character file looks for its book among the `knownBooks` before the user's and the bundled ones.
 */
export async function readCharacter(
  file: string,
  shownAs = file,
  knownBooks: readonly string[] = [],
): Promise<{ text: string; character: Character; sheets?: ReturnedSheet[] }> {
  const sheets = /\.pdf$/i.test(file) ? await readPdf(file, shownAs, knownBooks) : undefined
  const text = sheets?.[0]?.text ?? (await readText(file))
  return { text, character: parseCharacter(text, shownAs), sheets }
}

async function readPdf(
  file: string,
  shownAs: string,
  knownBooks: readonly string[],
): Promise<ReturnedSheet[]> {
  const pdf = await readBytes(file)
  const books = await likelyBooks(file, knownBooks)
  return runJob<typeof readSheets>('read-sheet-job', [pdf, shownAs, books], pdfTimeLimit(shownAs))
}
