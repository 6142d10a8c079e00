import type { BrowserWindow } from 'electron'
import { CHARACTER_EXTENSION } from '@core/character/file-format'
import { SHARED_EXTENSION } from '@core/writing/sharing/extension'
import type { Recents } from '../files/recents'
import { partiesFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { PartyFolders } from '../party/party-folders'
import { forgetRulings, receivedRulings } from '../sharing/received-rulings'
import type { Handlers } from '../window/gate'
import { CHARACTER_KIND } from './character-calls'
import { askWhereToSave, grant } from '../window/dialogs'
import { SHARED_KIND } from './shelf-calls'

type PartyCall =
  | 'parties'
  | `${'create' | 'read' | 'save'}Party`
  | 'partyHasChanged'
  | `${'share' | 'received' | 'forget'}Rulings`
  | 'saveHandout'

export function partyCalls(window: BrowserWindow, recents: Recents): Pick<Handlers, PartyCall> {
  const folders = new PartyFolders(partiesFolder())
  const askWhere = (name: string, extension: string, kind: string): Promise<string | undefined> =>
    askWhereToSave(window, { name, extension, kind })

  return {
    async parties() {
      const parties = await folders.list()
      for (const { folder } of parties) grant(folder)
      return parties
    },
    createParty: (name, files) => folders.create(name, files).then(grant),
    async readParty(folder) {
      const files = await folders.read(folder)
      recents.add('parties', folder)
      return files
    },
    partyHasChanged: (folder) => folders.hasChanged(folder),
    saveParty: (folder, files) => folders.save(folder, files),

    async shareRulings(location, rulings) {
      const file = await askWhere(rulings.party, SHARED_EXTENSION, SHARED_KIND)
      if (file) await (await import('../sharing/share-book')).shareBook(location, file, { rulings })
      return file
    },
    receivedRulings,
    forgetRulings,

    async saveHandout(name, text) {
      const file = await askWhere(name, CHARACTER_EXTENSION, CHARACTER_KIND)
      if (file) await replaceFile(file, text)
      return file
    },
  }
}
