import { existsSync } from 'node:fs'
import path from 'node:path'
import { CHARACTER_EXTENSION, parseCharacter } from '@core/character/file-format'
import { fileStem } from '@core/common/file-stem'
import type { CharacterFile, SavedCharacter } from '@core/host/contract'
import { createQueue } from '@core/common/queue'
import { UserError } from '@core/common/user-error'
import { realPathInside } from '../files/confine'
import { isHeldElsewhere } from '../files/held-files'
import { readCharacter } from './read-character'
import { readText } from '../files/read-text'
import { createFile, moveToFreeName, replaceFile } from '../files/write-safely'

export interface CharacterFolders {
  /** Where new characters go. */
  own: string
  /** Nothing in here is ever replaced. */
  examples: string
}

/** Reads and writes characters so that no version of one is ever lost. Calls run in turn. */
export class CharacterFiles {
  /** Each file's text when we last read or wrote it. */
  private readonly lastSeen = new Map<string, string>()
  /** Where saves went instead, so that one already on its way makes no second copy. */
  private readonly diversions = new Map<string, string>()
  private readonly inTurn = createQueue()

  constructor(private readonly folders: CharacterFolders) {}

  read(file: string, knownBooks?: readonly string[]): Promise<CharacterFile> {
    return this.inTurn(async () => {
      // A damaged file throws here. It must not count as seen, or the next save would replace it.
      const { text, sheets } = await readCharacter(file, path.basename(file), knownBooks)
      this.diversions.delete(file)
      return { ...this.seen(file, text), text, sheets, isExample: await this.isExample(file) }
    })
  }

  create(name: string, text: string): Promise<SavedCharacter> {
    return this.inTurn(() => this.createIn(this.folders.own, name, text))
  }

  save(asked: string, text: string): Promise<SavedCharacter> {
    return this.inTurn(async () => {
      const file = this.diversions.get(asked) ?? asked
      const diverted = await this.reasonToKeep(file, text)
      if (!diverted) return this.followName(file, text)
      const folder = diverted === 'example' ? this.folders.own : path.dirname(file)
      const name = diverted === 'example' ? nameIn(text) : unnumbered(path.parse(file).name)
      const copy = await this.createIn(folder, name, text)
      this.diversions.set(asked, copy.path)
      return { ...copy, diverted }
    })
  }

  /** Writes to a file that the user chose, and so agreed to replace. */
  saveAs(file: string, text: string): Promise<SavedCharacter> {
    return this.inTurn(async () => {
      if (await this.isExample(file)) {
        throw new UserError(`${file} is an example that comes with the app. Choose another name.`)
      }
      this.diversions.delete(file)
      return this.replace(file, text)
    })
  }

  async isExample(file: string): Promise<boolean> {
    return (await realPathInside(this.folders.examples, file)) !== undefined
  }

  private async reasonToKeep(file: string, text: string): Promise<SavedCharacter['diverted']> {
    if (await this.isExample(file)) return 'example'
    if (!existsSync(file)) return undefined
    const onDisk = await readText(file).catch((error: Error) => {
      // A file that is only held has not changed, and needs no copy beside it.
      if (error.cause && isHeldElsewhere(error.cause)) throw error
      return null
    })
    return onDisk === this.lastSeen.get(file) || onDisk === text ? undefined : 'changed-outside'
  }

  /** A file that the app named takes the character's new name. One that she named keeps its own. */
  private async followName(file: string, text: string): Promise<SavedCharacter> {
    const before = this.lastSeen.get(file)
    const stem = comparable(path.parse(file).name)
    const namedByApp =
      path.dirname(file) === this.folders.own &&
      before !== undefined &&
      stem === comparable(nameIn(before))
    const saved = await this.replace(file, text)
    if (!namedByApp || stem === comparable(nameIn(text))) return saved
    // She is saved by now, so a file that will not move just keeps its name.
    return moveToFreeName(file, this.folders.own, nameIn(text), CHARACTER_EXTENSION).then(
      (renamed) => this.seen(renamed, text),
      () => saved,
    )
  }

  private async createIn(folder: string, name: string, text: string): Promise<SavedCharacter> {
    return this.seen(await createFile(folder, name, CHARACTER_EXTENSION, text), text)
  }

  private async replace(file: string, text: string): Promise<SavedCharacter> {
    await replaceFile(file, text)
    return this.seen(file, text)
  }

  private seen(file: string, text: string): SavedCharacter {
    this.lastSeen.set(file, text)
    return { path: file, fileName: path.basename(file) }
  }
}

function nameIn(text: string): string {
  return parseCharacter(text, 'The character').name
}

function unnumbered(stem: string): string {
  return stem.replace(/ \(\d+\)$/, '')
}

/** Some systems hold names that differ only in case to be the same file. */
function comparable(name: string): string {
  return unnumbered(fileStem(name)).toLowerCase()
}
