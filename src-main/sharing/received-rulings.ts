import { mkdir, rm } from 'node:fs/promises'
import path from 'node:path'
import * as z from 'zod'
import { fileStem } from '@core/common/file-stem'
import { foldName } from '@core/common/names'
import { RULINGS_FILE, type SentRulings, sentRulingsSchema } from '@core/party/sent-rulings'
import { formatVersioned, parseVersioned } from '@core/party/versioned'
import { peekBook } from '../files/peek-book'
import { readText } from '../files/read-text'
import { profileFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import type { SharedFile } from './shared-file'

const keptSchema = sentRulingsSchema.extend({ sharedAt: z.number() })

/** Remembers a parcel's rulings for the book that it brought, unless later ones came before. */
export async function keepRulings(
  { extras, sharedAt }: SharedFile,
  location: string,
): Promise<void> {
  const bytes = extras.get(RULINGS_FILE)
  if (!bytes) return
  const sent = parseVersioned(sentRulingsSchema, Buffer.from(bytes).toString(), RULINGS_FILE)
  const { id: book } = await peekBook(location)
  if (sharedAt < ((await receivedRulings(book))?.sharedAt ?? 0)) return
  await mkdir(path.dirname(fileFor(book)), { recursive: true })
  await replaceFile(fileFor(book), formatVersioned({ ...sent, book, sharedAt }))
}

/** A missing or damaged record counts as none: it must not stop a character from opening. */
export async function receivedRulings(
  bookId: string,
): Promise<(SentRulings & { sharedAt: number }) | undefined> {
  const file = fileFor(bookId)
  return readText(file)
    .then((text) => parseVersioned(keptSchema, text, file))
    .catch(() => undefined)
}

export function forgetRulings(bookId: string): Promise<void> {
  return rm(fileFor(bookId), { force: true })
}

function fileFor(bookId: string): string {
  return path.join(profileFolder(), 'rulings', `${fileStem(foldName(bookId))}.json`)
}
