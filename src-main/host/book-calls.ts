import { app, type BrowserWindow } from 'electron'
import { statSync } from 'node:fs'
import type { Library } from '@core/host/contract'
import type { BaseSource } from '@core/layers/model'
import { findBook } from '../files/find-book'
import { examplesOf, readLibrary } from '../files/library'
import { readBook } from '../files/read-book'
import type { Recents } from '../files/recents'
import { watchBook } from '../files/watch-book'
import { basesOf, noteBases } from '../window/opened-bases'
import { sendEvent, type Handlers } from '../window/gate'
import { askWhatToOpen, fileFilter, grant } from './dialogs'
import { chooseStartup } from './startup'
import { charactersFolder } from './user-folders'

export function bookCalls(
  window: () => BrowserWindow,
  recents: Recents,
): Pick<Handlers, 'startup' | 'library' | 'pickBook' | 'readBook' | 'examples' | 'findBook'> {
  let wanted: string | undefined
  let watched: { identity: string; stop: () => void } | undefined

  function follow(location: string, bases: BaseSource[], readAt: number): void {
    recents.add('books', location)
    const folders = [location, ...bases.map((base) => base.location)]
    const identity = folders.map(identityOf).join('\n')
    if (watched?.identity === identity) return
    watched?.stop()
    const announce = (): void => sendEvent(window(), 'bookChanged', location)
    const stops = folders.map((folder) => watchBook(folder, readAt, announce))
    watched = { identity, stop: (): void => stops.forEach((stop) => stop()) }
  }

  return {
    async startup() {
      const named = (name: string): string | undefined =>
        app.commandLine.getSwitchValue(name) || undefined
      const startup = await chooseStartup(
        { bookLocation: named('book'), characterPath: named('character') },
        recents,
      )
      startup.sharedPath = named('shared')
      for (const location of [startup.bookLocation, startup.characterPath, startup.sharedPath]) {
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
      const { bases = [] } = source
      noteBases(location, bases)
      if (wanted === location) follow(location, bases, readAt)
      return source
    },

    async examples(location) {
      const found = await examplesOf([
        location,
        ...basesOf(location)
          .map((base) => base.location)
          .reverse(),
      ])
      for (const { path } of found) grant(path)
      return found
    },

    async findBook(id, characterPath) {
      const location = await findBook(id, characterPath, recents.list('books'))
      return location && grant(location)
    },
  }
}

/** A folder that was replaced is a new one to the system, and needs a new watcher. */
function identityOf(location: string): string {
  const { ino, birthtimeMs } = statSync(location)
  return `${location} ${ino} ${birthtimeMs}`
}

function pathsIn(library: Library): string[] {
  const books = [...library.bundledBooks, ...library.recentBooks, ...library.olderBooks]
  const characters = [
    ...books.flatMap(({ examples }) => examples),
    ...library.recentCharacters,
    ...library.ownCharacters,
  ]
  return [
    library.charactersFolder,
    library.manual,
    ...books.map(({ location }) => location),
    ...characters.map(({ path }) => path),
  ]
}
