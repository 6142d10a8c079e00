import type { PDFDocument } from '@cantoo/pdf-lib'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { CHARACTER_EXTENSION } from '@core/character/file-format'
import type { ReturnedSheet } from '@core/publish/sheet/model'
import { UserError } from '@core/common/user-error'
import { LockedPdfError, loadPdf } from './load-pdf'
import { type FormContents, isChanged, readForm } from './read-form'
import { splitSheets } from './split-sheets'
import { unpackingAtMost } from './unpacked-size'

const MOST_UNPACKED = LIMITS.fileMegabytes * MEGABYTE
/** Tells a character file whose name is lost, as some programs garble it when they encrypt. */
const FIRST_LINE = /^rulewright: \d+\n/

/**
 * Each character that a PDF carries, and what has been typed on her sheet since. One whose file
 * the PDF has lost is rebuilt from her fields, in one of the `books`.
 */
export async function readSheets(
  pdf: Uint8Array,
  shownAs: string,
  books: string[] = [],
): Promise<ReturnedSheet[]> {
  const { form, attachments, title } = await readContents(pdf, shownAs)
  const sheets: ReturnedSheet[] = []
  for (const { text, fields } of splitSheets(form, attachments, shownAs)) {
    const typed = fields.filter(isChanged)
    if (text !== undefined) {
      sheets.push({ text, typed })
    } else if (fields.some(({ path }) => path)) {
      const { rebuildSheet } = await import('./rebuild-sheet')
      sheets.push(await rebuildSheet({ fields, title, shownAs }, books))
    } else {
      const remedy = typed.length
        ? 'Read what was typed in it with a PDF reader, and ask for the character file.'
        : 'Choose a filled or fillable sheet that Rulewright saved.'
      throw new UserError(`${shownAs} has no character in it. ${remedy}`)
    }
  }
  return sheets
}

/** Whether any PDF has a changed field, a comment or a drawing. Rejects if it cannot be read. */
export function findTyping(pdf: Uint8Array): Promise<boolean> {
  return unpackingAtMost(MOST_UNPACKED, new UserError('The PDF is too large.'), async () =>
    readForm(await loadPdf(pdf)).entries.some(isChanged),
  )
}

async function readContents(
  pdf: Uint8Array,
  shownAs: string,
): Promise<{ form: FormContents; attachments: string[]; title: string }> {
  const tooLarge = new UserError(
    `${shownAs} unpacks to more than ${LIMITS.fileMegabytes} MB. Ask for the character file instead.`,
  )
  return unpackingAtMost(MOST_UNPACKED, tooLarge, async () => {
    const document = await loadPdf(pdf)
    const title = document.getTitle() ?? ''
    return { form: readForm(document), attachments: attachedCharacters(document), title }
  }).catch((cause: unknown) => {
    if (cause === tooLarge) throw tooLarge
    const reason =
      cause instanceof LockedPdfError
        ? 'it needs a password. Open it in a PDF reader, and save a copy that has none.'
        : 'it is damaged or no PDF. Ask for another copy.'
    throw new UserError(`${shownAs} cannot be read: ${reason}`, { cause })
  })
}

function attachedCharacters(document: PDFDocument): string[] {
  return document
    .getAttachments()
    .map(({ name, data }) => ({ name, text: new TextDecoder().decode(data) }))
    .filter(({ name, text }) => name.endsWith(CHARACTER_EXTENSION) || FIRST_LINE.test(text))
    .map(({ text }) => text)
}
