import { createHash } from 'node:crypto'
import { existsSync } from 'node:fs'
import { mkdir, readFile, rename, rm } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { gunzip, gzip } from 'node:zlib'
import type { Revision, Version } from '@core/editing/model'
import { UserError } from '@core/user-error'
import { onFile } from '../files/faults'
import { listFolder } from '../files/folder-listing'
import { profileFolder } from '../files/user-places'
import { replaceFile } from '../files/write-safely'

const VERSION_NAME = /^(\d+)-(saved|found|unsaved)-(\d+)-[\da-f]+\.gz$/
const PATH_NOTE = 'path.txt'
const DRAFT = 'draft.json'

/** Saves within one such stretch of time make one version, unless they take text away. */
const STRETCH_MS = 2 * 60_000
const LARGE_CUT = 80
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

  /** Adds a version, unless the latest is the same. */
  async keep(text: string, origin: Version['origin']): Promise<void> {
    const earlier = await this.versions()
    const [latest] = earlier
    const ending = `-${text.length}-${digest(text)}.gz`
    if (latest?.id.endsWith(ending)) return
    const time = Math.max(Date.now(), (latest?.time ?? 0) + 1)
    await this.write(`${time}-${origin}${ending}`, await promisify(gzip)(text, { level: 1 }))
    const added = { id: '', time, origin, length: text.length }
    const spent = latest && supersedes(added, latest) ? [latest] : thinnedOut(earlier)
    for (const { id } of spent) await rm(path.join(this.folder, id), { force: true })
  }

  /** Holds work that could not be saved, until `dropDraft`. */
  async keepDraft(revision: Revision): Promise<void> {
    await this.write(DRAFT, JSON.stringify(revision))
    await this.keep(revision.text, 'unsaved')
  }

  dropDraft(): Promise<void> {
    return rm(path.join(this.folder, DRAFT), { force: true })
  }

  async moveTo(other: FileHistory): Promise<void> {
    for (const { id } of await this.versions()) {
      await other.prepare()
      await rename(path.join(this.folder, id), path.join(other.folder, id))
    }
    await rm(this.folder, { recursive: true, force: true })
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
  return (await readEach(location, DRAFT)).map((text) => JSON.parse(text) as Revision)
}

async function readEach(location: string, name: string): Promise<string[]> {
  const files = (await listFolder(historyFolder(location))).map((one) => path.join(one, name))
  return Promise.all(files.filter(existsSync).map((file) => readFile(file, 'utf8')))
}

function supersedes(next: Version, last: Version): boolean {
  const stretchOf = ({ time }: Version): number => Math.floor(time / STRETCH_MS)
  const isCut = last.length - next.length > Math.min(LARGE_CUT, last.length / 4)
  const isSameWork = next.origin === last.origin && next.origin !== 'found'
  return isSameWork && stretchOf(next) === stretchOf(last) && !isCut
}

function thinnedOut(versions: Version[]): Version[] {
  const dayOf = (version?: Version): string => new Date(version?.time ?? 0).toDateString()
  return versions.filter(
    (version, index) => index >= RECENT_VERSIONS && dayOf(version) === dayOf(versions[index - 1]),
  )
}

function historyFolder(location: string): string {
  return path.join(profileFolder(), 'book-history', digest(location))
}

function digest(text: string): string {
  return createHash('sha256').update(text).digest('hex').slice(0, 20)
}
