import type { BrowserWindow } from 'electron'
import { UserError } from '@core/common/user-error'
import { createFolder } from '../files/book-folders'
import { readBook } from '../files/read-book'
import type { Recents } from '../files/recents'
import { booksFolder } from '../files/user-places'
import type { ReadDocument } from '../import/read-document'
import type { Handlers } from '../window/gate'
import { askWhatToOpen, fileFilter, grant } from '../window/dialogs'

type ImportCall =
  'pickDocument' | 'readDocument' | 'importDocument' | 'planBorrowing' | 'borrowRules'

const DOCUMENTS = ['.txt', '.text', '.docx', '.html', '.htm', '.md']

/** The importer is loaded on first use, so that it does not slow the start. */
export function importCalls(window: BrowserWindow, recents: Recents): Pick<Handlers, ImportCall> {
  // Decisions are about the document as it was reviewed, even if its file has changed since.
  let reviewed: ReadDocument | undefined

  return {
    pickDocument: () =>
      askWhatToOpen(window, {
        title: 'Import a document',
        properties: ['openFile'],
        filters: [fileFilter('Text, Word and HTML', ...DOCUMENTS), fileFilter('All files', '.*')],
      }),

    async readDocument(file) {
      reviewed = await (await import('../import/read-on-thread')).readDocumentOnThread(file)
      return reviewed.draft
    },

    async importDocument(typedTitle, decisions) {
      if (!reviewed) throw new UserError('No document is under review. Choose one to import.')
      const { importedFiles, importedSource } = await import('../import/imported-files')
      const title = typedTitle.trim() || reviewed.draft.title
      const document = { ...reviewed, draft: { ...reviewed.draft, title } }
      const source = await importedSource(document, decisions, recents.list('books'))
      return grant(await createFolder(booksFolder(), title, importedFiles(source, document)))
    },

    async planBorrowing(location, lender) {
      const { refuseBundled } = await import('../import/borrow-into')
      const { planBorrowing } = await import('@core/writing/borrow/borrow-rules')
      refuseBundled(location)
      return planBorrowing(await readBook(location), await readBook(lender))
    },

    async borrowRules(...parameters) {
      await (await import('../import/borrow-into')).borrowInto(...parameters)
    },
  }
}
