import { existsSync } from 'node:fs'
import { readFile } from 'node:fs/promises'
import path from 'node:path'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import type { Revision } from '@core/writing/edits/model'
import { UserError } from '@core/common/user-error'
import { faultLine, onFile } from '../files/faults'
import { retryWhileHeld } from '../files/held-files'
import { ensureFolder, replaceFile } from '../files/write-safely'
import { textFileIn } from './book-place'
import { FileHistory } from './file-history'
import { decodeStored, type StoredText } from './stored-text'

/**
 * Writes a file of a book, unless it has changed since `base`: then it is left alone, and its text
 * is given back. Whatever does not reach the file is kept as a draft.
 */
export async function saveFile(location: string, revision: Revision): Promise<string | undefined> {
  const history = new FileHistory(location, revision.path)
  // The draft comes first, so that not even a crash in mid-save loses these words.
  await history.keepDraft(revision).catch(carryOn)
  let isSaved = false
  try {
    const theirs = await writeUnlessChanged(location, revision, history)
    isSaved = theirs === undefined
    return theirs
  } finally {
    if (isSaved) await history.dropDraft().catch(carryOn)
    else await history.keep(revision.text, 'unsaved').catch(carryOn)
  }
}

export async function readStored(file: string): Promise<StoredText | undefined> {
  if (!existsSync(file)) return undefined
  const stored = decodeStored(
    await onFile(file, 'read', () => retryWhileHeld(() => readFile(file))),
  )
  if (stored) return stored
  throw new UserError(
    `Another program saved ${path.basename(file)} in an encoding other than UTF-8, so it is left as it is. Open it there, and save it again as UTF-8.`,
  )
}

async function writeUnlessChanged(
  location: string,
  { path: relative, text, base }: Revision,
  history: FileHistory,
): Promise<string | undefined> {
  const file = await textFileIn(location, relative)
  const found = await readStored(file)
  if (found) await history.keep(found.text, 'found').catch(carryOn)
  // Read again, because keeping a version takes long enough for another program to save.
  const stored = await readStored(file)
  if (stored?.text === text) return undefined
  if (stored && stored.text !== base) return stored.text

  const bytes = stored?.encode(text) ?? Buffer.from(text)
  if (bytes.length > LIMITS.fileMegabytes * MEGABYTE) {
    throw new UserError(
      `${relative} would be larger than ${LIMITS.fileMegabytes} MB. Move some of it to another chapter.`,
    )
  }
  await onFile(file, 'written', () => ensureFolder(path.dirname(file)))
  await replaceFile(file, bytes)
  await history.keep(text, 'saved').catch(carryOn)
  return undefined
}

/** A profile that cannot be written must not stop the book from being saved. */
function carryOn(error: unknown): void {
  console.warn(`The history was not kept. ${faultLine(error)}`)
}
