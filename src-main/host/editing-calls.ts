import { shell } from 'electron'
import type { editingCalls as contract } from '@core/host/contract'
import { UserError } from '@core/common/user-error'
import { addImage, copyBook, renameFile, trashFile } from '../writing/arrange-files'
import { isSingleFile, needsCopy } from '../writing/book-place'
import { draftsOf, FileHistory, filesWithHistory } from '../writing/file-history'
import { saveFile } from '../writing/save-file'
import { formerLocations } from '../files/known-books'
import type { Recents } from '../files/recents'
import type { Handlers } from '../window/gate'
import { grant } from '../window/dialogs'

export function editingCalls(recents: Recents): Pick<Handlers, keyof typeof contract> {
  /** A page also knows the paths of folders that are no books. */
  function opened(location: string): string {
    if (recents.list('books').includes(location)) return location
    throw new UserError(`${location} is not an open book.`)
  }

  return {
    startEditing: async (book) => ({
      needsCopy: needsCopy(book),
      isSingleFile: await isSingleFile(book),
      drafts: await draftsOf(book),
      formerLocations: formerLocations(book),
    }),
    saveBookFile: (book, revision) => saveFile(opened(book), revision),
    renameBookFile: (book, from, to) => renameFile(opened(book), from, to),
    trashBookFile: (book, file) => trashFile(opened(book), file, (path) => shell.trashItem(path)),
    addBookImage: (book, name, bytes) => addImage(opened(book), name, bytes),
    copyBook: (book, texts) => copyBook(opened(book), texts).then(grant),
    filesWithHistory,
    fileVersions: (book, file) => new FileHistory(book, file).versions(),
    readVersion: (book, file, id) => new FileHistory(book, file).read(id),
  }
}
