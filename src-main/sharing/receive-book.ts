import path from 'node:path'
import * as z from 'zod'
import { isBookPage, readBookInfo } from '@core/book/book-info'
import { readPage } from '@core/book/front-matter'
import type { BookInfo } from '@core/book/model'
import type { ReceivedBook } from '@core/host/contract'
import { foldName } from '@core/common/names'
import { createFolder, filesUnder, moveFolder } from '../files/book-folders'
import { PACKED_BASES } from '../files/find-base'
import { isHiddenName } from '../files/folder-entries'
import { booksIn } from '../files/folder-listing'
import { peekBook } from '../files/peek-book'
import { readSetting } from '../files/settings'
import { booksFolder, olderBooksFolder } from '../files/user-places'
import { type SharedFile, digestOf } from './shared-file'

/** Written in a received book, to tell later whether it has been edited. */
const RECEIPT = '.received.json'
const receiptSchema = z.object({ digest: z.string(), sharedAt: z.number() })

interface Copy {
  location: string
  info: BookInfo
  /** Set when it was received, and is still as it came. */
  receipt?: z.infer<typeof receiptSchema>
}

/** Adds the parcel's book to the user's. A version that it updates is kept, and an edited one is not touched. */
export async function receiveBook({ book, sharedAt }: SharedFile): Promise<ReceivedBook> {
  const frontPages = [...book]
    .filter(([path]) => isBookPage({ path }))
    .map(([path, bytes]) => readPage({ path, text: Buffer.from(bytes).toString() }))
  const { info } = readBookInfo('book', frontPages)
  const digest = digestOf(book)
  const files = new Map(book).set(RECEIPT, Buffer.from(JSON.stringify({ digest, sharedAt })))
  const name = versionedTitle(info)

  const current = await copiesIn(booksFolder(), info.id)
  const older = await copiesIn(olderBooksFolder(), info.id)
  const isSame = ({ receipt }: Copy): boolean => receipt?.digest === digest
  const updated = current.find(({ receipt }) => receipt)
  const isOlder = sharedAt < (updated?.receipt?.sharedAt ?? 0)
  const same = current.find(isSame) ?? (isOlder ? older.find(isSame) : undefined)
  if (same) return { location: same.location, message: `You have ${name} already.` }
  if (isOlder) {
    const location = await createFolder(olderBooksFolder(), name, files)
    return {
      location,
      message: `You have a newer version, so ${name} is kept among the older ones.`,
    }
  }
  if (updated) {
    const retire = (): Promise<string> =>
      moveFolder(updated.location, olderBooksFolder(), versionedTitle(updated.info))
    const location = await createFolder(
      booksFolder(),
      path.basename(updated.location),
      files,
      retire,
    )
    return { location, message: `Updated to ${name}. The older version is in the Library.` }
  }
  const location = await createFolder(booksFolder(), current.length > 0 ? name : info.title, files)
  const where =
    current.length > 0 ? 'beside your own edited copy, which is untouched' : 'to your books'
  return { location, message: `Added ${name} ${where}.` }
}

function versionedTitle({ title, version }: BookInfo): string {
  return version ? `${title} ${version}` : title
}

async function copiesIn(folder: string, id: string): Promise<Copy[]> {
  const copies: Copy[] = []
  for (const location of await booksIn(folder)) {
    const info = await peekBook(location).catch(() => undefined)
    if (!info || foldName(info.id) !== foldName(id)) continue
    copies.push({ location, info, receipt: await intactReceipt(location).catch(() => undefined) })
  }
  return copies
}

async function intactReceipt(location: string): Promise<Copy['receipt']> {
  const receipt = readSetting(path.join(location, RECEIPT), receiptSchema)
  if (!receipt) return undefined
  // Hidden files are the system's doing, not the user's.
  const files = await filesUnder(location, (name) => isHiddenName(name) && name !== PACKED_BASES)
  return digestOf(files) === receipt.digest ? receipt : undefined
}
