import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import type { Revision, Version } from '@core/writing/edits/model'
import { UserError } from '@core/common/user-error'
import { onFile } from '../files/faults'
import { listFolder } from '../files/folder-listing'
import { retryWhileHeld } from '../files/held-files'
import { bookKey, digest } from '../files/known-books'
import { profileFolder } from '../files/user-places'
import { removeFile, replaceFile } from '../files/write-safely'

const VERSION_NAME = /^(\d+)-(saved|found|unsaved)-(\d+)-[\da-f]+\.gz$/
const PATH_NOTE = 'path.txt'
const DRAFT = 'draft.json'

/** Saves within one such stretch of time make one version, unless they take text away. */
const STRETCH_MS = 2 * 60_000
const LARGE_CUT = 40
/** Of older versions, the last of each day is kept. */
const RECENT_VERSIONS = 100

/** The earlier texts of one file of a book. They are kept in the profile, so they outlive both. */
export class FileHistory {
  private readonly folder: string

  constructor(
    location: string,
    private readonly file: string,
  ) {
    this.folder = path.join(historyFolder(location), digest(file))
  }

  /** The latest first. */
  async versions(): Promise<Version[]> {
    const versions = (await listFolder(this.folder)).flatMap((entry) => {
      const [id, time, origin, length] = VERSION_NAME.exec(path.basename(entry)) ?? []
      return id ? ({ id, time: Number(time), origin, length: Number(length) } as Version) : []
    })
    return versions.sort((a, b) => b.time - a.time)
  }

  async read(id: string): Promise<string> {
    if (!VERSION_NAME.test(id)) throw new UserError(`${this.file} has no such version.`)
    const read = async (): Promise<Buffer> =>
      promisify(gunzip)(await readFile(path.join(this.folder, id)))
    return String(await onFile(`That version of ${this.file}`, 'read', read))
  }

  /** Adds a version, unless it is the same as the last. */
  async keep(text: string, origin: Version['origin']): Promise<void> {
    const earlier = await this.versions()
    const ending = `-${text.length}-${digest(text)}.gz`
    const isSame = ({ id }: Version): boolean => id.endsWith(ending)
    const last = earlier.find((one) => (one.origin === 'unsaved') === (origin === 'unsaved'))
    if (last && isSame(last)) return

    const [latest] = earlier
    const time = Math.max(Date.now(), (latest?.time ?? 0) + 1)
    await this.write(`${time}-${origin}${ending}`, await promisify(gzip)(text, { level: 1 }))
    const carriesOn =
      origin !== 'found' &&
      latest?.origin === origin &&
      Math.floor(time / STRETCH_MS) === Math.floor(latest.time / STRETCH_MS) &&
      !earlier.some(isSame) &&
      !takesAway(await this.read(latest.id), text)
    for (const { id } of carriesOn ? [latest] : thinnedOut(earlier)) {
      await removeFile(path.join(this.folder, id))
    }
  }

  /** Holds work that is not in the book's file yet, until `dropDraft`. */
  keepDraft(revision: Revision): Promise<void> {
    return this.write(DRAFT, JSON.stringify(revision))
  }

  dropDraft(): Promise<void> {
    return removeFile(path.join(this.folder, DRAFT))
  }

  async moveTo(other: FileHistory): Promise<void> {
    for (const { id } of await this.versions()) {
      await other.prepare()
      await retryWhileHeld(() => rename(path.join(this.folder, id), path.join(other.folder, id)))
    }
    await rm(this.folder, { recursive: true, force: true, maxRetries: 3 })
  }

  private async write(name: string, content: string | Uint8Array): Promise<void> {
    await this.prepare()
    await replaceFile(path.join(this.folder, name), content)
  }

  private async prepare(): Promise<void> {
    const note = path.join(this.folder, PATH_NOTE)
    if (existsSync(note)) return
    await mkdir(this.folder, { recursive: true })
    await replaceFile(note, this.file)
  }
}

/** The paths of a book that have a history, whether or not they still exist. */
export function filesWithHistory(location: string): Promise<string[]> {
  return readEach(location, PATH_NOTE)
}

export async function draftsOf(location: string): Promise<Revision[]> {
  const drafts = (await readEach(location, DRAFT)).map((text) => JSON.parse(text) as Revision)
  return drafts.filter(({ text, base }) => text !== base)
}

async function readEach(location: string, name: string): Promise<string[]> {
  const files = (await listFolder(historyFolder(location))).map((one) => path.join(one, name))
  return Promise.all(files.filter(existsSync).map((file) => readFile(file, 'utf8')))
}

function takesAway(before: string, after: string): boolean {
  const shortest = Math.min(before.length, after.length)
  let [head, tail] = [0, 0]
  while (head < shortest && before[head] === after[head]) head++
  while (head + tail < shortest && before.at(-1 - tail) === after.at(-1 - tail)) tail++
  return before.length - head - tail > Math.min(LARGE_CUT, before.length / 4)
}

function thinnedOut(versions: Version[]): Version[] {
  const dayOf = (version?: Version): string => new Date(version?.time ?? 0).toDateString()
  return versions.filter(
    (version, index) => index >= RECENT_VERSIONS && dayOf(version) === dayOf(versions[index - 1]),
  )
}

function historyFolder(location: string): string {
  return path.join(profileFolder(), 'book-history', bookKey(location))
}
