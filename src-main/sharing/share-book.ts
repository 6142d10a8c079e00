import { mkdir, readFile } from 'node:fs/promises'
import path from 'node:path'
import { isBookPage, readBookInfo } from '@core/book/book-info'
import { compileBook } from '@core/book/compile-book'
import { readPage } from '@core/book/front-matter'
import type { BookSource, Section } from '@core/book/model'
import { IMAGE_FILE } from '@core/book/paths'
import { eachElement } from '@core/book/section/tree'
import { withSettings } from '@core/book/with-settings'
import { fileStem } from '@core/file-stem'
import { blocksOf } from '@core/layers/content'
import { baseOf } from '@core/layers/model'
import { CHANGES_PAGE, changesPage } from '@core/sharing/changes-page'
import { UserError } from '@core/user-error'
import type { FileSet } from '../files/book-folders'
import { realPathInside } from '../files/confine'
import { onFile } from '../files/faults'
import { PACKED_BASES } from '../files/find-base'
import { readBook } from '../files/read-book'
import { profileFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'
import { inFolder, packParcel } from './parcel'

/** What was last shared of a book, kept in the profile. */
interface LastShared {
  source: BookSource
  page: string
}

/** The page of what changed that sharing the book now would write. */
export async function pendingChanges(location: string): Promise<Section | undefined> {
  const files = [{ path: CHANGES_PAGE, text: (await prepare(location)).page }]
  return compileBook({ name: CHANGES_PAGE, files, characters: [], diagnostics: [] }).sections[0]
}

/** Writes the book, its bases, its pictures and a page of what changed to `file`, with any `extras`. */
export async function shareBook(
  location: string,
  file: string,
  extras: FileSet = new Map(),
): Promise<void> {
  const { source, page, record } = await prepare(location)
  const own = source.characters.filter(({ path }) => !baseOf(source.bases, path))
  const book = await filesOf({ ...source, characters: own }, location)
  // A writer's own page of that name tells it better.
  if (!book.has(CHANGES_PAGE)) book.set(CHANGES_PAGE, Buffer.from(page))
  for (const base of source.bases ?? []) {
    const files = inFolder(
      `${PACKED_BASES}/${fileStem(base.id)}/`,
      await filesOf(base, base.location),
    )
    for (const [name, bytes] of files) book.set(name, bytes)
  }
  await replaceFile(file, packParcel({ book, extras, sharedAt: Date.now() }))
  await mkdir(path.dirname(record), { recursive: true })
  await replaceFile(record, JSON.stringify({ source, page } satisfies LastShared))
}

async function prepare(location: string): Promise<LastShared & { record: string }> {
  const read = await readBook(location)
  const source = { ...withoutChangesPage(read), bases: read.bases?.map(withoutChangesPage) }
  const [gap] = [source, ...(source.bases ?? [])]
    .flatMap(({ diagnostics }) => diagnostics)
    .filter(({ severity }) => severity === 'error')
  if (gap) throw new UserError(`The book cannot be shared whole. ${gap.file}: ${gap.message}`)

  const book = compileBook(source)
  const record = path.join(profileFolder(), 'shared', `${fileStem(book.info.id)}.json`)
  const last = await readFile(record, 'utf8')
    .then((text) => JSON.parse(text) as LastShared)
    .catch(() => undefined)
  const texts = ({ files, bases }: BookSource): string =>
    JSON.stringify([files, bases?.map((base) => base.files)])
  // The same version, sent to one more friend, tells the same story.
  if (last && texts(last.source) === texts(source)) return { source, page: last.page, record }
  return { source, page: changesPage(last && compileBook(last.source), book), record }
}

/** Leaves out the page that a received book came with. One that the writer made stays. */
function withoutChangesPage<Source extends BookSource>(source: Source): Source {
  const isGenerated = ({ path, text }: Source['files'][number]): boolean =>
    path === CHANGES_PAGE && text.startsWith('# What changed in ')
  return { ...source, files: source.files.filter((file) => !isGenerated(file)) }
}

async function filesOf(source: BookSource, location: string): Promise<FileSet> {
  const files: FileSet = new Map()
  for (const { path, text } of [...source.files, ...source.characters]) {
    if (!isBookPage({ path })) files.set(path, Buffer.from(text))
  }
  files.set('book.md', Buffer.from(frontPage(source)))
  const folder = source.images ? location : path.dirname(location)
  for (const image of source.images ?? picturesShownIn(source)) {
    const file = await realPathInside(folder, path.join(folder, image))
    if (file) files.set(image, await onFile(file, 'read', () => readFile(file)))
  }
  return files
}

/** A book that takes its id and title from its folder's name must state them to keep them. */
function frontPage({ name, files }: BookSource): string {
  const { info } = readBookInfo(name, files.map(readPage))
  const front = files.find(isBookPage)
  if (!front) return withSettings('', { ...info })
  const { settings } = readPage(front)
  return settings.has('id') && settings.has('title')
    ? front.text
    : withSettings(front.text, { id: info.id, title: info.title })
}

/** For a book of one file, whose folder may hold anything. */
function picturesShownIn(source: BookSource): string[] {
  const paths: string[] = []
  eachElement(
    compileBook({ ...source, bases: [] }).sections.flatMap(blocksOf),
    ({ properties }) => {
      if (properties.dataBookPath) paths.push(String(properties.dataBookPath))
    },
  )
  return paths.filter((path) => IMAGE_FILE.test(path))
}
