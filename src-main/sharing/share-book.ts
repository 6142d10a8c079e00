import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { compileBook } from '@core/compile/compile-book'
import type { BookSource } from '@core/book/model'
import { IMAGE_FILE } from '@core/book/paths'
import { fileStem } from '@core/common/file-stem'
import type { SharePreview } from '@core/host/contract'
import { foldName } from '@core/common/names'
import { RULINGS_FILE, type SentRulings } from '@core/party/sent-rulings'
import { formatVersioned } from '@core/party/versioned'
import { rulingsForPlayers } from '@core/players-edition/open-characters'
import {
  type AudienceEdition,
  editionToExport,
  playersEditionOf,
} from '@core/players-edition/players-edition'
import { changesPage } from '@core/writing/sharing/changes-page'
import { CHANGES_PAGE, isChangesPage } from '@core/book/changes-page'
import { type SharedBook, sharedBooksOf } from '@core/writing/sharing/shared-book'
import { UserError } from '@core/common/user-error'
import { isSingleFile } from '../writing/book-place'
import type { FileSet } from '../files/book-folders'
import { realPathInside } from '../files/confine'
import { onFile } from '../files/faults'
import { PACKED_BASES } from '../files/find-base'
import { readBook } from '../files/read-book'
import { profileFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { packSharedFile } from './shared-file'

export interface ShareOptions {
  /** Sends all of the book, for a co-writer. */
  withGm?: boolean
  rulings?: SentRulings
}

/** What was last shared of a book with one audience, kept in the profile. */
interface LastShared {
  source: BookSource
  page: string
}

interface Sharing extends LastShared {
  edition: AudienceEdition
  books: SharedBook[]
  /** The file that remembers it. */
  record: string
  preview: SharePreview
}

export async function previewSharing(location: string, withGm: boolean): Promise<SharePreview> {
  return (await prepare(location, withGm)).preview
}

/** Writes the book, its bases, its pictures and a page of what changed to `file`. */
export async function shareBook(
  location: string,
  file: string,
  { withGm = false, rulings }: ShareOptions = {},
): Promise<SharePreview> {
  const { edition, books, source, page, record, preview } = await prepare(location, withGm)
  // A writer's own page of that name tells it better, and takes this one's place.
  const book: FileSet = new Map([[CHANGES_PAGE, Buffer.from(page)]])
  for (const { base, texts, pictures } of books) {
    const prefix = base ? `${PACKED_BASES}/${fileStem(base.id)}/` : ''
    for (const { path, text } of texts) book.set(prefix + path, Buffer.from(text))
    const home = base?.location ?? location
    const folder = (await isSingleFile(home)) ? path.dirname(home) : home
    for (const picture of pictures.filter((name) => IMAGE_FILE.test(name))) {
      const real = await realPathInside(folder, path.join(folder, picture))
      if (real) book.set(prefix + picture, await onFile(real, 'read', () => readFile(real)))
    }
  }
  const sent = rulings && { ...rulings, rulings: rulingsForPlayers(edition, rulings.rulings) }
  const extras: FileSet = new Map(sent && [[RULINGS_FILE, Buffer.from(formatVersioned(sent))]])
  await replaceFile(file, packSharedFile({ book, extras, sharedAt: Date.now() }))
  await mkdir(path.dirname(record), { recursive: true })
  await replaceFile(record, JSON.stringify({ source, page } satisfies LastShared))
  return preview
}

async function prepare(location: string, withGm: boolean): Promise<Sharing> {
  const read = await readBook(location)
  const full = { ...withoutChangesPage(read), bases: read.bases?.map(withoutChangesPage) }
  const edition = editionToExport(full, { withGm })
  const { source, rules } = edition
  const [gap] = [source, ...(source.bases ?? [])]
    .flatMap(({ diagnostics }) => diagnostics)
    .filter(({ severity }) => severity === 'error')
  if (gap) throw new UserError(`The book cannot be shared whole. ${gap.file}: ${gap.message}`)

  const stem = path.join(profileFolder(), 'shared', fileStem(rules.book.info.id))
  const record = `${stem}${withGm ? '' : '.players'}.json`
  const last = await readRecord(record)
  const before = last?.source ?? (await lastSharedWhole(`${stem}.json`))
  const texts = ({ files, bases }: BookSource): string =>
    JSON.stringify([files, bases?.map((base) => base.files)])
  // The same version, sent to one more friend, tells the same story.
  const page =
    last && texts(last.source) === texts(source)
      ? last.page
      : changesPage(before && compileBook(before), rules.book, edition.whole().book, rules.renames)

  const books = sharedBooksOf(edition, withGm)
  const files = [{ path: CHANGES_PAGE, text: page }]
  const sent = new Set(books.flatMap(({ texts }) => texts.map(({ path }) => foldName(path))))
  const preview = {
    changes: compileBook({ name: CHANGES_PAGE, files, characters: [], diagnostics: [] })
      .sections[0],
    keptBack: edition.keptBack,
    charactersKeptBack: full.characters
      .map(({ path }) => path.replace(/^@[^/]+\//, ''))
      .filter((path) => !sent.has(foldName(path))),
  }
  return { edition, books, source, page, record, preview }
}

function readRecord(file: string): Promise<LastShared | undefined> {
  return readFile(file, 'utf8')
    .then((text) => JSON.parse(text) as LastShared)
    .catch(() => undefined)
}

/** What players would have had of the version that last went out whole. */
async function lastSharedWhole(record: string): Promise<BookSource | undefined> {
  const last = await readRecord(record)
  const edition = last && playersEditionOf(last.source, compileBook)
  return edition?.stops.length === 0 ? edition.source : undefined
}

function withoutChangesPage<Source extends BookSource>(source: Source): Source {
  return { ...source, files: source.files.filter((file) => !isChangesPage(file)) }
}
