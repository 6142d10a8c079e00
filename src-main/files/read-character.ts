import { readFile } from 'node:fs/promises'
import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/character/model'
import { onFile } from './faults'

/** `shownAs` names the file in the `UserError` that a damaged one throws. */
export async function readCharacter(
  file: string,
  shownAs = file,
): Promise<{ text: string; character: Character }> {
  const text = await readCharacterText(file)
  return { text, character: parseCharacter(text, shownAs) }
}

export function readCharacterText(file: string): Promise<string> {
  return onFile(file, 'read', async () =>
    new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)),
  )
}
