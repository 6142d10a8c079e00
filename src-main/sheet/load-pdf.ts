import { PDFDict, PDFDocument, PDFHexString, PDFString, ParseSpeeds } from '@cantoo/pdf-lib'

/** The PDF opens only with a password. */
export class LockedPdfError extends Error {}

// Without `preserveXFA`, a form that another program has added makes pdf-lib print a warning.
const OPTIONS = { parseSpeed: ParseSpeeds.Fastest, updateMetadata: false, preserveXFA: true }
/** What pdf-lib throws for an encryption that the empty password does not open. */
const WRONG_PASSWORD = /password/i

/** Opens what a PDF reader opens without asking. An owner's password only restricts editing. */
export async function loadPdf(pdf: Uint8Array): Promise<PDFDocument> {
  const stored = await PDFDocument.load(pdf, { ...OPTIONS, ignoreEncryption: true })
  if (!stored.isEncrypted) return stored
  const document = await PDFDocument.load(pdf, { ...OPTIONS, password: '' }).catch(
    (cause: Error) => {
      throw WRONG_PASSWORD.test(cause.message) ? new LockedPdfError('Locked', { cause }) : cause
    },
  )
  // Only these had their strings decrypted one by one. The rest were in encrypted object streams.
  for (const [ref] of stored.context.enumerateIndirectObjects()) {
    const object = document.context.lookup(ref)
    if (object instanceof PDFString) document.context.assign(ref, verbatim(object))
    if (!(object instanceof PDFDict)) continue
    for (const [key, value] of object.entries()) {
      if (value instanceof PDFString) object.set(key, verbatim(value))
    }
  }
  return document
}

/** pdf-lib would read the byte 5C of a decrypted string, as in “\” or “作”, as an escape. */
function verbatim(decrypted: PDFString): PDFHexString {
  return PDFHexString.of(Buffer.from(decrypted.asString(), 'latin1').toString('hex'))
}
