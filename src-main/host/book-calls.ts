import type { BrowserWindow } from 'electron'
import { existsSync, statSync } from 'node:fs'
import { isLong } from '@core/book/limits'
import type { ExcerptStart } from '@core/compile/excerpt'
import type { Book, BookSource } from '@core/book/model'
import type { Library, Startup } from '@core/host/contract'
import type { BaseSource } from '@core/book/layers'
import { findBook } from '../files/find-book'
import { findRenamedBook, rememberBook } from '../files/known-books'
import { examplesOf, readLibrary } from '../library/library'
import { readBook } from '../files/read-book'
import type { Recents } from '../files/recents'
import { charactersFolder } from '../files/user-places'
import { watchBook } from '../files/watch-book'
import type { Arrivals } from '../window/arrivals'
import { basesOf, noteBases } from '../window/opened-bases'
import { sendEvent, type Handlers } from '../window/gate'
import { askWhatToOpen, fileFilter, grant } from '../window/dialogs'
import { chooseStartup } from './startup'

interface Reading {
  source: BookSource
  readAt: number
}

export function bookCalls(
  window: BrowserWindow,
  recents: Recents,
  arrivals: Arrivals,
): Pick<
  Handlers,
  'startup' | 'readExcerpt' | 'library' | 'pickBook' | 'readBook' | 'examples' | 'findBook'
> {
  let wanted: string | undefined
  let watched: { identity: string; stop: () => void } | undefined

  /** A book that was read before the page asked for it. The watcher tells of changes since. */
  let readAhead: { location: string; reading: Promise<Reading> } | undefined

  const startup = startUp(recents, arrivals)
  // The page takes a while to load, in which its book can be read. It is told of any fault later.
  const firstBook = startup
    .then(({ bookLocation }) => (bookLocation ? read(bookLocation) : undefined))
    .catch(() => undefined)

  /** Any sooner, this would hold up the page's own files. Now the page is busy running them. */
  async function loadCompiler(): Promise<void> {
    const first = await firstBook
    if (first) await excerptOf(first.source)
  }

  function read(location: string): Promise<Reading> {
    if (readAhead?.location !== location) {
      const readAt = Date.now()
      const reading = readBook(location).then((source) => ({ source, readAt }))
      readAhead = { location, reading }
    }
    return readAhead.reading
  }

  function follow(location: string, bases: BaseSource[], readAt: number): void {
    recents.add('books', location)
    const folders = [location, ...bases.map((base) => base.location)]
    const identity = folders.map(identityOf).join('\n')
    if (watched?.identity === identity) return
    watched?.stop()
    const announce = (): void => sendEvent(window, 'bookChanged', location)
    const stops = folders.map((folder) => watchBook(folder, readAt, announce))
    watched = { identity, stop: (): void => stops.forEach((stop) => stop()) }
  }

  return {
    startup() {
      setImmediate(() => loadCompiler().catch(() => undefined))
      return startup
    },

    async readExcerpt(location, start) {
      // A book that cannot be read has no excerpt, and `readBook` says why.
      const { source } = await read(location).catch(() => ({ source: undefined }))
      return source && excerptOf(source, start)
    },

    async library() {
      const library = await readLibrary(recents, charactersFolder())
      pathsIn(library).forEach(grant)
      return library
    },

    pickBook: (kind) =>
      askWhatToOpen(
        window,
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
      const reading = read(location)
      readAhead = undefined
      const { source, readAt } = await reading
      const { bases = [] } = source
      noteBases(location, bases)
      await rememberBook(location, source)
      if (wanted === location) follow(location, bases, readAt)
      return source
    },

    async examples(location) {
      const bases = basesOf(location).map((base) => base.location)
      const found = await examplesOf([location, ...bases.reverse()])
      for (const { path } of found) grant(path)
      return found
    },

    async findBook(id, characterPath) {
      const location = await findBook(id, characterPath, recents.list('books'))
      return location && grant(location)
    },
  }
}

async function startUp(recents: Recents, arrivals: Arrivals): Promise<Startup> {
  const [last] = recents.list('books')
  const renamed = last && !existsSync(last) && (await findRenamedBook(last))
  if (renamed) recents.add('books', renamed)
  const startup = await chooseStartup(
    { bookLocation: arrivals.claim('book'), characterPath: arrivals.claim('character') },
    recents,
  )
  for (const location of [startup.bookLocation, startup.characterPath]) {
    if (location) grant(location)
  }
  return startup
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

/** A book's opening is made before the page asks. That also warms the parser for any other start. */
const openings = new WeakMap<BookSource, Book | undefined>()

async function excerptOf(source: BookSource, start?: ExcerptStart): Promise<Book | undefined> {
  if (!isLong(source)) return undefined
  const { compileExcerpt } = await import('@core/compile/excerpt')
  if (start) return compileExcerpt(source, start)
  if (!openings.has(source)) openings.set(source, compileExcerpt(source))
  return openings.get(source)
}
