import { runJob } from '../runtime/run-job'
import type { ReadDocument } from './read-document'
import { WORD_FILE } from '@core/writing/import/model'

/** An honest Word file at the limit of its size takes a quarter of this. */
const WORD_SECONDS = 60

/** `readDocument` on a thread of its own, which is stopped if a Word file keeps it busy. */
export function readDocumentApart(file: string): Promise<ReadDocument> {
  const refusal = `${file} cannot be imported. It takes more than ${WORD_SECONDS} seconds, or too much memory, to read. Split it, or save it as HTML.`
  const patience = WORD_FILE.test(file) ? { seconds: WORD_SECONDS, refusal } : undefined
  return runJob('import-job', file, patience)
}
