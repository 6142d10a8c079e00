import type { BrowserWindow } from 'electron'
import type { ReceivedBook } from '@core/host/contract'
import { SHARED_EXTENSION } from '@core/writing/sharing/extension'
import { peekBook } from '../files/peek-book'
import type { Recents } from '../files/recents'
import { keepRulings } from '../sharing/received-rulings'
import type { Handlers } from '../window/gate'
import { askWhatToOpen, askWhereToSave, fileFilter, grant } from '../window/dialogs'

export const SHARED_KIND = 'Shared book'

/** Starting, sending and receiving books. Their code loads when it is first wanted. */
export function shelfCalls(
  window: BrowserWindow,
  recents: Recents,
): Pick<
  Handlers,
  'templates' | 'createBook' | 'previewSharing' | 'shareBook' | 'pickSharedBook' | 'receiveBook'
> {
  return {
    templates: async () => (await import('../files/new-book')).listTemplates(),

    async createBook(request) {
      const { createBook } = await import('../files/new-book')
      return grant(await createBook(request, recents.list('books')))
    },

    previewSharing: async (location, withGm) =>
      (await import('../sharing/share-book')).previewSharing(location, withGm),

    async shareBook(location, withGm) {
      const { title, version = '' } = await peekBook(location)
      const name = `${title} ${version}${withGm ? ' (with secrets)' : ''}`
      const file = await askWhereToSave(window, {
        name,
        extension: SHARED_EXTENSION,
        kind: SHARED_KIND,
      })
      if (file) await (await import('../sharing/share-book')).shareBook(location, file, { withGm })
      return file
    },

    pickSharedBook: () =>
      askWhatToOpen(window, {
        title: 'Open a shared book',
        properties: ['openFile'],
        filters: [fileFilter(SHARED_KIND, SHARED_EXTENSION)],
      }),

    async receiveBook(file): Promise<ReceivedBook> {
      const { readSharedFile } = await import('../sharing/shared-file')
      const { receiveBook } = await import('../sharing/receive-book')

      const parcel = await readSharedFile(file)
      const received = await receiveBook(parcel)
      await keepRulings(parcel, received.location)
      grant(received.location)
      return received
    },
  }
}
