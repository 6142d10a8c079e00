import type { CharacterFile, SavedCharacter } from './model'

/**
 * The part of a host that Build needs, and that a plain browser can give too. A path is any text
 * that names a stored character. A call that fails rejects with a message that is fit to show.
 */
export interface CharacterStorage {
  readCharacter(path: string): Promise<CharacterFile>
  createCharacter(name: string, text: string): Promise<SavedCharacter>
  saveCharacter(path: string, text: string): Promise<SavedCharacter>
  /** Asks where to save. Gives nothing if the user cancels. */
  saveCharacterAs(name: string, text: string): Promise<SavedCharacter | undefined>
  /**
   * The window closes only when `flush` has settled. If it rejects, the user is shown why and may
   * stay. Returns a function that withdraws it.
   */
  beforeClose(flush: () => Promise<void>): () => void
}
