import { existsSync } from 'node:fs'
import { mkdir, readFile, realpath, rename, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import type { SourceFile } from '@core/book/model'
import { IMAGE_FILE } from '@core/book/paths'
import { UserError } from '@core/user-error'
import { onFile } from '../files/faults'
import { listBookFiles } from '../files/list-book-files'
import { booksFolder } from '../files/user-places'
import { createFile, replaceFile } from '../files/write-safely'
import { isSingleFile, placeInside, textFileIn, writableRoot } from './book-place'
import { FileHistory } from './file-history'
import { readStored } from './save-file'

const IMAGES_FOLDER = 'images'

export async function renameFile(location: string, from: string, to: string): Promise<void> {
  const [source, target] = [await textFileIn(location, from), await textFileIn(location, to)]
  await onFile(source, 'written', async () => {
    // Where case does not count, a name that differs only in case is this very file's.
    if (existsSync(target) && (await stat(target)).ino !== (await stat(source)).ino) {
      throw new UserError(`The book has a file ${to} already. Choose another name.`)
    }
    await rename(source, target)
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
  let copy = path.join(booksFolder(), name)
  for (let count = 2; existsSync(copy); count++)
    copy = path.join(booksFolder(), `${name} (${count})`)
  await onFile(copy, 'written', async () => {
    await mkdir(copy, { recursive: true })
    if (!single) await copyFiles(location, copy)
    for (const { path: relative, text } of texts) {
      const file = await textFileIn(copy, relative)
      await mkdir(path.dirname(file), { recursive: true })
      await replaceFile(file, (await readStored(file))?.encode(text) ?? text)
    }
  })
  return copy
}

/** File by file, so that the copy has neither the links nor the permissions of the original. */
async function copyFiles(from: string, to: string): Promise<void> {
  if (!existsSync(from)) return
  const { pages, characters, images = [] } = await listBookFiles(await realpath(from))
  for (const relative of [...pages, ...characters, ...images]) {
    await mkdir(path.dirname(path.join(to, relative)), { recursive: true })
    await writeFile(path.join(to, relative), await readFile(path.join(from, relative)))
  }
}
