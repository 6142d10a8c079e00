import { existsSync, lstatSync } from 'node:fs'
import { readFile, readdir, stat } from 'node:fs/promises'
import path from 'node:path'
import * as z from 'zod'
import { LIMITS } from '@core/book/limits'
import { type PartyEntry, partyFileName } from '@core/host/contract'
import { createQueue } from '@core/common/queue'
import type { PartyFiles } from '@core/party/model'
import { PARTY_FILE, parseRoster } from '@core/party/roster'
import { formatVersioned, parseVersioned } from '@core/party/versioned'
import { UserError } from '@core/common/user-error'
import { createFolder } from '../files/book-folders'
import { faultLine, onFile } from '../files/faults'
import { listFolder } from '../files/folder-listing'
import { readText } from '../files/read-text'
import { createFile, removeFile, replaceFile } from '../files/write-safely'

/** Holds a whole save until each of its files is written, so that none is left half done. */
const PENDING = '.saving.json'
const FORMER_MEMBERS = 'Former members'

const pendingSchema = z.object({ files: z.record(partyFileName, z.string().nullable()) })
type Changes = z.infer<typeof pendingSchema>['files']

/** Reads and writes parties so that no version of a file is lost. Calls run in turn. */
export class PartyFolders {
  /** Each folder's files when we last read or wrote them. */
  private readonly lastSeen = new Map<string, PartyFiles>()
  private readonly inTurn = createQueue()

  constructor(private readonly parent: string) {}

  async list(): Promise<PartyEntry[]> {
    const folders = await listFolder(this.parent)
    const parties = folders.filter((folder) => existsSync(path.join(folder, PARTY_FILE)))
    return (await Promise.all(parties.map(describe))).sort((a, b) => b.modified - a.modified)
  }

  create(name: string, files: Record<string, string>): Promise<string> {
    const contents = Object.entries(files).map(([file, text]) => [file, Buffer.from(text)] as const)
    return createFolder(this.parent, name, new Map(contents))
  }

  read(folder: string): Promise<PartyFiles> {
    return this.inTurn(async () => {
      const pending = path.join(folder, PENDING)
      if (existsSync(pending)) {
        this.lastSeen.set(folder, await filesIn(folder))
        const { files } = parseVersioned(pendingSchema, await textOf(folder, PENDING), pending)
        await this.write(folder, files)
      }
      const files = await filesIn(folder)
      this.lastSeen.set(folder, { ...files })
      return files
    })
  }

  hasChanged(folder: string): Promise<boolean> {
    return this.inTurn(async () => {
      const [was, is] = [this.lastSeen.get(folder) ?? {}, await filesIn(folder)].map((files) =>
        JSON.stringify(Object.entries(files).sort()),
      )
      return was !== is
    })
  }

  save(folder: string, files: Changes): Promise<string[]> {
    return this.inTurn(async () => {
      const copies = await this.keepStrangers(folder, files)
      await replaceFile(ownPath(folder, PENDING), formatVersioned({ files }, 0))
      await this.write(folder, files)
      return copies
    })
  }

  /** Copies each file that is about to be replaced and is not as we last saw it. */
  private async keepStrangers(folder: string, files: Changes): Promise<string[]> {
    const copies: string[] = []
    for (const [name, text] of Object.entries(files)) {
      const file = ownPath(folder, name)
      if (text === null || !existsSync(file)) continue
      const onDisk = await textOf(folder, name).catch(() => null)
      if (onDisk === text || onDisk === this.lastSeen.get(folder)?.[name]) continue
      copies.push(path.basename(await copyTo(folder, file, ' (changed elsewhere)')))
    }
    return copies
  }

  private async write(folder: string, files: Changes): Promise<void> {
    const seen = this.lastSeen.get(folder) ?? {}
    for (const [name, text] of Object.entries(files)) {
      const file = ownPath(folder, name)
      if (text !== null) {
        await replaceFile(file, text)
        seen[name] = text
      } else if (existsSync(file)) {
        await copyTo(ownPath(folder, FORMER_MEMBERS), file, '')
        await removeFile(file)
        delete seen[name]
      }
    }
    await removeFile(path.join(folder, PENDING))
  }
}

/** A party may come from a stranger, and a link in it could lead to any file of the user's. */
function ownPath(folder: string, name: string): string {
  const file = path.join(folder, name)
  if (!lstatSync(file, { throwIfNoEntry: false })?.isSymbolicLink()) return file
  throw new UserError(`${file} is a link, which a party may not hold. Put a copy in its place.`)
}

async function textOf(folder: string, name: string): Promise<string> {
  // A log grows for as long as the party plays, so it may be as large as a book.
  return readText(ownPath(folder, name), LIMITS.bookMegabytes)
}

async function filesIn(folder: string): Promise<PartyFiles> {
  const names = await onFile(folder, 'read', () => readdir(folder))
  const files: PartyFiles = {}
  for (const name of names.filter((each) => partyFileName.safeParse(each).success)) {
    files[name] = await textOf(folder, name).catch((error: unknown) => ({
      fault: faultLine(error),
    }))
  }
  return files
}

async function copyTo(folder: string, file: string, suffix: string): Promise<string> {
  const { name, ext } = path.parse(file)
  return createFile(folder, name + suffix, ext, await onFile(file, 'read', () => readFile(file)))
}

async function describe(folder: string): Promise<PartyEntry> {
  const modified = (await stat(folder)).mtimeMs
  try {
    const { name, book, members } = parseRoster(await textOf(folder, PARTY_FILE))
    const players = members.filter(({ extra }) => !extra).map(({ id }) => id)
    return { folder, modified, name, bookId: book, members: players }
  } catch (error) {
    return { folder, modified, name: path.basename(folder), members: [], fault: faultLine(error) }
  }
}
