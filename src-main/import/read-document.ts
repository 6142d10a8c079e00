import { readFile, stat } from 'node:fs/promises'
import path from 'node:path'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { decodeAddress, IMAGE_FILE, resolvePath } from '@core/book/paths'
import { draftDocument, type DraftedDocument } from '@core/writing/import/draft-document'
import { countDropped, type Dropped } from '@core/writing/import/dropped'
import { type ImportDraft, WEB_PAGE, WORD_FILE } from '@core/writing/import/model'
import { UserError } from '@core/common/user-error'
import type { FileSet } from '../files/book-folders'
import { realPathInside } from '../files/confine'
import { onFile } from '../files/faults'
import { decodeText } from '../files/read-own-files'

export interface ReadDocument {
  draft: ImportDraft
  pictures: FileSet
}

const UNREAD_KIND = /\.(?:pdf|doc|odt|rtf|pages|epub)$/i

/** Reads plain text, Markdown, HTML or Word, with its pictures. Throws `UserError`. */
export async function readDocument(file: string): Promise<ReadDocument> {
  const dropped: Dropped = {}
  const { draft, pictures } = await onFile(file, 'read', async () => {
    try {
      return await draftDocument(path.basename(file), await readText(file, dropped), dropped)
    } catch (cause) {
      if (!(cause instanceof UserError)) throw cause
      throw new UserError(`${file} cannot be imported. ${cause.message}`, { cause })
    }
  })
  const gathered = await gatherPictures(path.dirname(path.resolve(file)), pictures, dropped)
  return { draft, pictures: gathered }
}

async function readText(file: string, dropped: Dropped): Promise<string> {
  const stats = await stat(file)
  if (!stats.isFile()) throw new UserError('It is a folder or a device. Name a file.')
  if (UNREAD_KIND.test(file)) {
    throw new UserError('Save it as Word (.docx) or HTML, or copy its text into a .txt file.')
  }
  const most = WORD_FILE.test(file) ? LIMITS.bookMegabytes : LIMITS.fileMegabytes
  if (stats.size > most * MEGABYTE) {
    throw new UserError(`It is larger than ${most} MB. Split it into smaller documents.`)
  }
  const bytes = await readFile(file)
  if (WORD_FILE.test(file)) return (await import('./word-to-html')).wordToHtml(bytes, dropped)
  const text = WEB_PAGE.test(file)
    ? (await import('./decode-page')).decodePage(bytes)
    : decodeText(bytes)
  if (text !== undefined) return text
  throw new UserError('It is not UTF-8 text. Open it in your editor and save it again as UTF-8.')
}

/** A picture that is not in or under the document's folder keeps its address, for the book to report. */
async function gatherPictures(
  folder: string,
  wanted: DraftedDocument['pictures'],
  dropped: Dropped,
): Promise<FileSet> {
  const pictures: FileSet = new Map()
  for (const [address, embedded] of wanted) {
    const place = resolvePath('', decodeAddress(address))
    if (place && IMAGE_FILE.test(place)) {
      const beside = embedded ? undefined : await realPathInside(folder, path.join(folder, place))
      if (beside) pictures.set(place, await onFile(beside, 'read', () => readFile(beside)))
      else if (embedded) pictures.set(place, Buffer.from(embedded, 'base64'))
    }
    if (!pictures.has(place ?? '')) countDropped(dropped, 'picture')
  }
  return pictures
}
