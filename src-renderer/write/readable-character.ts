import type { SourceFile } from '@core/book/model'
import { parseCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import { UserError } from '@core/common/user-error'

/** Nothing for a damaged file, which the book's problems or the Library report already. */
export function readableCharacter({ path, text }: SourceFile): Character | undefined {
  try {
    return parseCharacter(text, path)
  } catch (error) {
    if (error instanceof UserError) return undefined
    throw error
  }
}
