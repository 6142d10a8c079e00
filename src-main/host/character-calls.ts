import type { BrowserWindow } from 'electron'
import { CHARACTER_EXTENSION } from '@core/character/file-format'
import type { SavedCharacter } from '@core/host/contract'
import { CharacterFiles } from '../library/character-files'
import { bundledBooksFolder } from '../files/installation'
import type { Recents } from '../files/recents'
import { charactersFolder } from '../files/user-places'
import type { Handlers } from '../window/gate'
import { askWhatToOpen, askWhereToSave, fileFilter, grant } from '../window/dialogs'

export const CHARACTER_KIND = 'Rulewright characters'

export function characterCalls(
  window: BrowserWindow,
  recents: Recents,
): Pick<Handlers, `${'pick' | 'read' | 'create' | 'save'}Character` | 'saveCharacterAs'> {
  const folder = charactersFolder()
  const files = new CharacterFiles({ own: folder, examples: bundledBooksFolder })

  function remember<File extends SavedCharacter>(file: File): File {
    recents.add('characters', grant(file.path))
    return file
  }

  return {
    pickCharacter: () =>
      askWhatToOpen(window, {
        title: 'Open a character',
        defaultPath: folder,
        filters: [fileFilter(CHARACTER_KIND, CHARACTER_EXTENSION, '.pdf')],
        properties: ['openFile'],
      }),
    readCharacter: (file) =>
      files.read(file, recents.list('books')).then((read) => (read.sheets ? read : remember(read))),
    createCharacter: (name, text) => files.create(name, text).then(remember),
    saveCharacter: (file, text) => files.save(file, text).then(remember),
    async saveCharacterAs(name, text) {
      const suggestion = { folder, name, extension: CHARACTER_EXTENSION, kind: CHARACTER_KIND }
      const file = await askWhereToSave(window, suggestion)
      return file === undefined ? undefined : files.saveAs(file, text).then(remember)
    },
  }
}
