// The build for Node declares a `require`, which clashes with the one that the bundler adds.
import { Unzip, UnzipInflate, zipSync } from 'fflate/browser'
import { createHash } from 'node:crypto'
import * as z from 'zod'
import { isBookPage } from '@core/book/book-info'
import { MEGABYTE } from '@core/book/limits'
import { IMAGE_FILE, MARKDOWN_FILE } from '@core/book/paths'
import { migrateStored, type StoredFormat, withVersion } from '@core/common/stored-format'
import { UserError } from '@core/common/user-error'
import type { FileSet } from '../files/book-folders'
import { PACKED_BASES } from '../files/find-base'
import { isCharacterFile } from '../files/folder-listing'
import { readBytes } from '../files/read-text'
import { findNameFault } from './portable-names'

/** What a shared file holds. docs/development/file-formats.md describes its form. */
export interface SharedFile {
  /** The book's folder, with its bases. */
  book: FileSet
  /** What travels with the book but is no part of it. Receiving the book writes none of it. */
  extras: FileSet
  /** Milliseconds since 1970. */
  sharedAt: number
}

const SHARED_FORMAT: StoredFormat = { versionKey: 'format', migrations: [] }
const MANIFEST = 'manifest.json'
const MOST_MEGABYTES = 256
const MOST_BYTES = MOST_MEGABYTES * MEGABYTE
const MOST_FILES = 40_000
/** Small, because a step may grow a thousandfold before its size can be judged. */
const STEP_BYTES = 16 * 1024
/** fflate keeps what it cannot unpack and copies it at each step, which takes quadratic time. */
const MOST_IDLE_STEPS = 16
const UNSAFE_NAME = /^$|^\.|[\p{Cc}\\:]|[. ]$|^(?:con|prn|aux|nul|com\d|lpt\d)(?:\.|$)/iu
const TOO_LARGE = `It holds more than ${MOST_MEGABYTES} MB or ${MOST_FILES.toLocaleString('en')} files.`
const DAMAGED = 'It is damaged, or is not a shared book.'

const manifestSchema = z.object({ sharedAt: z.number(), digest: z.string() })

export function packSharedFile({ book, extras, sharedAt }: SharedFile): Uint8Array {
  const files = new Map([...inFolder('book/', book), ...inFolder('extras/', extras)])
  const size = [...files.values()].reduce((total, { length }) => total + length, 0)
  if (size > MOST_BYTES || files.size > MOST_FILES) {
    throw new UserError(
      `The book cannot be shared. ${TOO_LARGE} Use smaller pictures, or split it.`,
    )
  }
  const fault = findNameFault([...book.keys()], 'win32')
  if (fault) {
    throw new UserError(
      `The book cannot be shared, because not every system allows the name "${fault.path}". ${fault.cause} Rename it.`,
    )
  }
  const unsafe = [...files.keys()].find((name) => !isAllowed(name))
  if (unsafe) {
    throw new UserError(
      `The book cannot be shared, because not every system allows the name "${unsafe.replace('book/', '')}". Rename it.`,
    )
  }
  const manifest = JSON.stringify(withVersion(SHARED_FORMAT, { sharedAt, digest: digestOf(files) }))
  return zipSync({ [MANIFEST]: Buffer.from(manifest), ...Object.fromEntries(files) })
}

/** Reads a shared file that nobody vouches for. Only names and bytes come out, never a link. */
export async function readSharedFile(file: string): Promise<SharedFile> {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} cannot be opened. ${cause} Ask for it to be shared again.`)
  }
  const bytes = await readBytes(file, MOST_MEGABYTES)
  try {
    const files = unzipped(bytes, refuse)
    const json: unknown = JSON.parse(Buffer.from(files.get(MANIFEST) ?? []).toString())
    const { sharedAt, digest } = manifestSchema.parse(migrateStored(SHARED_FORMAT, json, file))
    files.delete(MANIFEST)
    const unsafe = [...files.keys()].find((name) => !isAllowed(name))
    if (unsafe !== undefined) refuse(`It holds ${JSON.stringify(unsafe)}, which a book may not.`)
    const book = outOfFolder('book/', files)
    const paths = [...book.keys()]
    if (digestOf(files) !== digest || !paths.some((path) => isBookPage({ path }))) refuse(DAMAGED)
    // Release 0.1 shared such names, and its files must still open wherever they can.
    const fault = findNameFault(paths, process.platform)
    if (fault) refuse(`It holds "${fault.path}", which its writer must rename. ${fault.cause}`)
    return { book, extras: outOfFolder('extras/', files), sharedAt }
  } catch (error) {
    if (error instanceof UserError) throw error
    return refuse(DAMAGED)
  }
}

export function digestOf(files: FileSet): string {
  const hash = createHash('sha256')
  for (const [name, bytes] of [...files].sort(([a], [b]) => (a < b ? -1 : 1))) {
    hash.update(`${name}\0${bytes.length}\0`).update(bytes)
  }
  return hash.digest('hex')
}

function inFolder(prefix: string, files: FileSet): FileSet {
  return new Map([...files].map(([name, bytes]) => [prefix + name, bytes]))
}

function outOfFolder(prefix: string, files: FileSet): FileSet {
  const inside = [...files].filter(([name]) => name.startsWith(prefix))
  return new Map(inside.map(([name, bytes]) => [name.slice(prefix.length), bytes]))
}

/** Counts what really comes out, since the sizes that an archive states may be false. */
function unzipped(archive: Uint8Array, refuse: (cause: string) => never): FileSet {
  const parts = new Map<string, Uint8Array[]>()
  let size = 0
  const unzip = new Unzip((entry) => {
    const chunks: Uint8Array[] = []
    let idleSteps = 0
    if (parts.has(entry.name)) refuse(DAMAGED)
    if (parts.set(entry.name, chunks).size > MOST_FILES + 1) refuse(TOO_LARGE)
    entry.ondata = (error, chunk) => {
      if (error) throw error
      idleSteps = chunk.length === 0 ? idleSteps + 1 : 0
      if (idleSteps > MOST_IDLE_STEPS) refuse(DAMAGED)
      size += chunk.length
      if (size > MOST_BYTES) refuse(TOO_LARGE)
      chunks.push(chunk)
    }
    entry.start()
  })
  unzip.register(UnzipInflate)
  for (let from = 0; from < archive.length; from += STEP_BYTES) {
    unzip.push(archive.subarray(from, from + STEP_BYTES), from + STEP_BYTES >= archive.length)
  }
  return new Map([...parts].map(([name, chunks]) => [name, Buffer.concat(chunks)]))
}

function isAllowed(name: string): boolean {
  const [top, ...steps] = name.split('/')
  const named = top === 'book' && steps[0] === PACKED_BASES ? steps.slice(1) : steps
  if (named.length === 0 || named.some((step) => UNSAFE_NAME.test(step))) return false
  const isBookFile = MARKDOWN_FILE.test(name) || IMAGE_FILE.test(name) || isCharacterFile(name)
  return top === 'extras' || (top === 'book' && isBookFile)
}
