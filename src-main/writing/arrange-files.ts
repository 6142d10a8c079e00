import { existsSync } from 'node:fs'
import { readFile, realpath, rename, stat } from 'node:fs/promises'
import path from 'node:path'
import type { SourceFile } from '@core/book/model'
import { fileNameOf, IMAGE_FILE } from '@core/book/paths'
import { windowsNameFault } from '@core/common/file-stem'
import { UserError } from '@core/common/user-error'
import { createFolder, type FileSet } from '../files/book-folders'
import { onFile } from '../files/faults'
import { retryWhileHeld } from '../files/held-files'
import { listBookFiles } from '../files/list-book-files'
import { booksFolder } from '../files/user-places'
import { createFile } from '../files/write-safely'
import { checkTextPath, isSingleFile, placeInside, textFileIn, writableRoot } from './book-place'
import { FileHistory } from './file-history'
import { readStored } from './save-file'
import { decodeStored } from './stored-text'

const IMAGES_FOLDER = 'images'

export async function renameFile(location: string, from: string, to: string): Promise<void> {
  const [source, target] = [await textFileIn(location, from), await textFileIn(location, to)]
  const fault = windowsNameFault(fileNameOf(to))
  if (fault) throw new UserError(`${from} was not renamed. ${fault} Choose another name.`)
  await onFile(source, 'written', async () => {
    // Where case does not count, a name that differs only in case is this very file's.
    if (existsSync(target) && (await numberOf(target)) !== (await numberOf(source))) {
      throw new UserError(`The book has a file ${to} already. Choose another name.`)
    }
    await retryWhileHeld(() => rename(source, target))
  })
  await new FileHistory(location, from).moveTo(new FileHistory(location, to))
}

export async function trashFile(
  location: string,
  relative: string,
  trash: (file: string) => Promise<void>,
): Promise<void> {
  const file = await textFileIn(location, relative)
  const stored = await readStored(file)
  if (!stored) return
  await new FileHistory(location, relative).keep(stored.text, 'found')
  await trash(file).catch(() => {
    throw new UserError(`The trash would not take ${file}. Delete it in your file browser.`)
  })
}

/** Gives the picture's path in the book. One that is there already is never replaced. */
export async function addImage(location: string, name: string, bytes: Uint8Array): Promise<string> {
  const [extension] = IMAGE_FILE.exec(name) ?? []
  if (!extension) {
    throw new UserError(`${name} was not added. Use a PNG, JPEG, GIF, WebP, AVIF or SVG picture.`)
  }
  const folder = await placeInside(await writableRoot(location), IMAGES_FOLDER)
  const stem = name.slice(0, -extension.length).replace(/[\s#%]+/g, '-')
  const file = await createFile(folder, stem, extension.toLowerCase(), bytes)
  return `${IMAGES_FOLDER}/${path.basename(file)}`
}

/** Copies what is left of a book among the user's own, with `texts` written over it. */
export async function copyBook(location: string, texts: SourceFile[]): Promise<string> {
  const single = await isSingleFile(location)
  const name = single ? path.parse(location).name : path.basename(location)
  const files: FileSet = single
    ? new Map()
    : await onFile(location, 'read', () => filesLeftIn(location))
  for (const { path: relative, text } of texts) {
    checkTextPath(relative)
    const stored = files.get(relative)
    files.set(relative, (stored && decodeStored(stored)?.encode(text)) ?? Buffer.from(text))
  }
  return createFolder(booksFolder(), name, files)
}

/** Only their contents, so that a copy has neither the links nor the permissions of the original. */
async function filesLeftIn(folder: string): Promise<FileSet> {
  const files: FileSet = new Map()
  if (!existsSync(folder)) return files
  const { pages, characters, images = [] } = await listBookFiles(await realpath(folder))
  for (const relative of [...pages, ...characters, ...images]) {
    files.set(relative, await readFile(path.join(folder, relative)))
  }
  return files
}

/** In full, because on Windows a file's number is too large for a `number` to tell it from the next. */
async function numberOf(file: string): Promise<bigint> {
  return (await stat(file, { bigint: true })).ino
}
