import { app, type BrowserWindow } from 'electron'
import { statSync } from 'node:fs'
import type { Library } from '@core/host/contract'
import { findBook } from '../files/find-book'
import { readLibrary } from '../files/library'
import { readBook } from '../files/read-book'
import type { Recents } from '../files/recents'
import { watchBook } from '../files/watch-book'
import { sendEvent, type Handlers } from '../window/gate'
import { askWhatToOpen, fileFilter, grant } from './dialogs'
import { chooseStartup } from './startup'
import { charactersFolder } from './user-folders'

export function bookCalls(
  window: () => BrowserWindow,
  recents: Recents,
): Pick<Handlers, 'startup' | 'library' | 'pickBook' | 'readBook' | 'findBook'> {
  let wanted: string | undefined
  let watched: { identity: string; stop: () => void } | undefined

  function follow(location: string, readAt: number): void {
    recents.add('books', location)
    // A folder that was replaced is a new one to the system, and needs a new watcher.
    const { ino, birthtimeMs } = statSync(location)
    const identity = `${location} ${ino} ${birthtimeMs}`
    if (watched?.identity === identity) return
    watched?.stop()
    const announce = (): void => sendEvent(window(), 'bookChanged', location)
    watched = { identity, stop: watchBook(location, readAt, announce) }
  }

  return {
    async startup() {
      const named = (name: string): string | undefined =>
        app.commandLine.getSwitchValue(name) || undefined
      const startup = await chooseStartup(
        { bookLocation: named('book'), characterPath: named('character') },
        recents,
      )
      for (const location of [startup.bookLocation, startup.characterPath]) {
        if (location) grant(location)
      }
      return startup
    },

    async library() {
      const library = await readLibrary(recents, charactersFolder())
      pathsIn(library).forEach(grant)
      return library
    },

    pickBook: (kind) =>
      askWhatToOpen(
        window(),
        kind === 'folder'
          ? { title: 'Open a book’s folder', properties: ['openDirectory'] }
          : {
              title: 'Open a Markdown file',
              properties: ['openFile'],
              filters: [fileFilter('Markdown', '.md', '.markdown', '.mdown', '.mkd')],
            },
      ),

    async readBook(location) {
      wanted = location
      const readAt = Date.now()
      const source = await readBook(location)
      if (wanted === location) follow(location, readAt)
      return source
    },

    async findBook(id, characterPath) {
      const location = await findBook(id, characterPath, recents.list('books'))
      return location && grant(location)
    },
  }
}

function pathsIn(library: Library): string[] {
  const books = [...library.bundledBooks, ...library.recentBooks]
  const characters = [
    ...books.flatMap(({ examples }) => examples),
    ...library.recentCharacters,
    ...library.ownCharacters,
  ]
  return [
    library.charactersFolder,
    ...books.map(({ location }) => location),
    ...characters.map(({ path }) => path),
  ]
}
