import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import { UserError } from '@core/common/user-error'
import { onFile } from '../files/faults'
import { checkWritable } from '../files/write-safely'
import { runJob } from '../runtime/run-job'
import { pdfTimeLimit } from './pdf-time-limit'
import type { findTyping } from './read-sheet'

/** A field, or one of the kinds of markup that ISO 32000 lists in 12.5.6. */
const ANNOTATION =
  /\/Subtype\s*\/(?:Widget|Text|FreeText|Line|Square|Circle|Polygon|PolyLine|Highlight|Underline|Squiggly|StrikeOut|Stamp|Caret|Ink|FileAttachment|Sound|Redact)\b/
const REMEDY = 'Choose another name, or move that file away first.'

/** Throws if `file` is a PDF that somebody has typed or drawn in, or may have. */
export async function refuseToReplaceTyping(file: string): Promise<void> {
  await checkWritable(file)
  if (!existsSync(file)) return
  const pdf = await onFile(file, 'read', () => readFile(file))
  if (!mayHoldTyping(pdf)) return
  const reading = runJob<typeof findTyping>('find-typing-job', [pdf], pdfTimeLimit(file))
  const isTypedIn = await reading.catch((cause: unknown) => {
    throw new UserError(
      `${file} was not replaced: it is locked, damaged or too large to look into, and may have been typed in. ${REMEDY}`,
      { cause },
    )
  })
  if (isTypedIn) {
    throw new UserError(`${file} was not replaced: somebody has typed or drawn in it. ${REMEDY}`)
  }
}

/** Avoids parsing a PDF that plainly has no annotations. An object stream could hide some. */
function mayHoldTyping(pdf: Buffer): boolean {
  return pdf.includes('/ObjStm') || ANNOTATION.test(pdf.toString('latin1'))
}
