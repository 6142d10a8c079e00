import { WORD_FILE } from '@core/writing/import/model'
import { runJob } from '../runtime/run-job'
import type { ReadDocument, readDocument } from './read-document'

/** A real Word file at the limit of its size takes a quarter of this. */
const WORD_SECONDS = 60

/** `readDocument` on a thread of its own, which is stopped if a Word file keeps it busy. */
export function readDocumentOnThread(file: string): Promise<ReadDocument> {
  const message = `${file} cannot be imported. It takes more than ${WORD_SECONDS} seconds, or too much memory, to read. Split it, or save it as HTML.`
  const limit = WORD_FILE.test(file) ? { seconds: WORD_SECONDS, message } : undefined
  return runJob<typeof readDocument>('import-job', [file], limit)
}
