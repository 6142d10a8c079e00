import type { Commands } from '../shell/commands'
import type { Arrival, MenuCommand } from '@core/host/contract'
import { useBookStore } from '../book/book-store'
import type { useCharacterFiles } from '../character-files/character-files-store'
import { host } from '../shell/host'
import { useImportStore } from '../import/import-store'
import { useNavigationStore } from '../shell/navigation-store'
import { useNoticeStore } from '../shell/notice-store'
import { useShelfStore } from '../shelf/shelf-store'
import { runUndoCommand } from '../shell/use-undo-keys'

/** Loaded when first wanted, so that a reader does not wait for all that characters need. */
async function characters(): Promise<ReturnType<typeof useCharacterFiles>> {
  return (await import('../character-files/character-files-store')).useCharacterFiles()
}

export function createCommands(): Commands {
  const books = useBookStore()
  const importing = useImportStore()
  const navigation = useNavigationStore()
  const notices = useNoticeStore()
  const shelf = useShelfStore()

  async function readBook(location: string): Promise<void> {
    if (await books.open(location)) navigation.show('read')
  }

  async function pickBook(kind: 'folder' | 'file'): Promise<void> {
    const location = await host.pickBook(kind)
    if (location !== undefined) await readBook(location)
  }

  async function openCharacter(path: string, inOwnBook = false): Promise<void> {
    if (await (await characters()).open(path, inOwnBook)) navigation.show('build')
  }

  async function pickCharacter(): Promise<void> {
    const path = await host.pickCharacter()
    if (path !== undefined) await openCharacter(path)
  }

  async function newCharacter(location?: string): Promise<void> {
    if (location === undefined) await navigation.visit?.end()
    else if (!(await books.open(location))) return
    if (!books.rules?.buildsCharacters) {
      notices.show('Open a book that has rules for making characters, then try again.')
    } else if (await (await characters()).create()) {
      navigation.show('build')
    }
  }

  async function receiveBook(sharedPath: string): Promise<void> {
    const { location, message } = await host.receiveBook(sharedPath)
    await readBook(location)
    notices.show(message)
    await (await characters()).applySentRulings(true)
  }

  async function pickSharedBook(): Promise<void> {
    const path = await host.pickSharedBook()
    if (path !== undefined) await receiveBook(path)
  }

  async function openParty(folder?: string): Promise<void> {
    const table = (await import('../play/party-store')).usePartyStore()
    if (await (folder === undefined ? table.close() : table.open(folder))) navigation.show('play')
  }

  const openers: Record<Arrival['kind'], (path: string) => Promise<void>> = {
    book: readBook,
    character: openCharacter,
    shared: receiveBook,
    party: openParty,
    missing: async (path) => notices.showError(`${path} has been moved or deleted.`),
    unknown: async (path) =>
      notices.showError(`${path} is no book, character, sheet or party.`, {
        label: 'Import a document…',
        run: importing.start,
      }),
  }

  async function openArrivals(): Promise<void> {
    for (const { kind, path } of await host.takeArrivals()) {
      await openers[kind](path).catch(notices.showError)
    }
  }

  /** Write and Play show the state of their own saving. */
  async function save(): Promise<void> {
    const store = await characters()
    if (!(await store.save()) || ['write', 'play'].includes(navigation.workspace)) return
    notices.show('There is nothing left to save. Your work saves itself as you go.')
  }

  const menu: Partial<Record<MenuCommand, () => Promise<unknown> | void>> = {
    'show-manual': async () => (await import('../library/visit-manual')).visitManual(),
    'new-book': () => void (shelf.startingBook = true),
    import: importing.start,
    'borrow-rules': async () => {
      await navigation.visit?.end()
      importing.askToBorrow()
    },
    'share-book': () => void (shelf.sharing = books.location),
    'open-shared-book': pickSharedBook,
    'open-book-folder': () => pickBook('folder'),
    'open-book-file': () => pickBook('file'),
    'open-character': pickCharacter,
    'new-character': newCharacter,
    save,
    'save-as': async () => (await characters()).saveAs(),
    undo: () => runUndoCommand('undo'),
    redo: () => runUndoCommand('redo'),
    print: () => navigation.show('print'),
    'show-library': () => navigation.show('library'),
    'show-read': () => navigation.show('read'),
    'show-build': () => navigation.show('build'),
    'show-play': () => navigation.show('play'),
    'show-write': () => navigation.show('write'),
    'show-print': () => navigation.show('print'),
  }

  function run(command: MenuCommand): void {
    void notices.attempt(() => menu[command]?.())
  }

  return {
    readBook,
    pickBook,
    openCharacter,
    pickCharacter,
    newCharacter,
    openParty,
    openArrivals,
    run,
  }
}
