import { formatCharacter } from '@core/character/file-format'
import type { Character } from '@core/engine/character'
import type { CharacterFile, SavedCharacter } from '@core/host/model'
import { shallowReactive } from 'vue'
import type { CharacterStorage } from '@core/host/storage'
import { createAutosave, type Autosave } from '../shell/autosave'
import { useNoticeStore } from '../shell/notice-store'

/** Saves the open character: to her own file, or into a party. */
export interface CharacterSaver extends Omit<Autosave<Character>, 'enqueue'> {
  /** A new character has no path until her first change is saved. */
  file: Partial<Pick<CharacterFile, 'path' | 'fileName' | 'isExample'>>
  saveAs(character: Character): Promise<void>
}

const WHY_COPIED = {
  example: 'The example stays as it was.',
  'changed-outside': 'The file was changed elsewhere.',
}

/** `prepare` adds what a changed character's file records besides her choices. */
export function createFileSaver(
  storage: CharacterStorage,
  opened: Character,
  source: CharacterFile | undefined,
  prepare: (character: Character) => Character,
): CharacterSaver {
  const notices = useNoticeStore()
  const file = shallowReactive<CharacterSaver['file']>({ ...source })
  // Not the file's own text: opening a hand-written file must not reformat it.
  let savedText = formatCharacter(opened)

  const textOf = (character: Character): string =>
    formatCharacter(character === opened ? character : prepare(character))

  function noteSaved(text: string, { path, fileName, diverted }: SavedCharacter): void {
    savedText = text
    Object.assign(file, { path, fileName, isExample: false })
    if (!diverted) return
    notices.showSaved(
      `${WHY_COPIED[diverted]} Your changes are saved in a copy, ${fileName}.`,
      path,
    )
  }

  const autosave = createAutosave(async (character: Character) => {
    const text = textOf(character)
    if (text === savedText) return
    if (file.path) noteSaved(text, await storage.saveCharacter(file.path, text))
    else noteSaved(text, await storage.createCharacter(character.name, text))
  })

  async function saveAs(character: Character): Promise<void> {
    await autosave.enqueue(async () => {
      const text = textOf(character)
      const saved = await storage.saveCharacterAs(character.name, text)
      if (saved) noteSaved(text, saved)
    })
    await autosave.flush()
  }

  return { ...autosave, file, saveAs }
}
