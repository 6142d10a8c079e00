import { existsSync, lstatSync, renameSync } from 'node:fs'
import { access, constants, mkdir, rm, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { fileStem } from '@core/common/file-stem'
import { UserError } from '@core/common/user-error'
import { onFile } from './faults'
import { retryWhileHeld } from './held-files'

/** Replaces `file` whole or not at all. It keeps its permissions. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  await checkWritable(file)
  // The library writes once and ignores the count, so on a disk that fills it would put a part of
  // the content in place of the file. `writeFile` goes on until it has written all, or fails.
  const tmpfileCreated = (draft: string): Promise<void> => writeFile(draft, content)
  const before = await changeMarkOf(file)
  await onFile(file, 'written', () =>
    retryWhileHeld(
      () => writeFileAtomic(file, '', { tmpfileCreated }),
      // The program that holds the file may be saving it, and its work must not be replaced unseen.
      async () => (await changeMarkOf(file)) === before,
    ),
  )
}

async function changeMarkOf(file: string): Promise<string | undefined> {
  const found = await stat(file).catch(() => undefined)
  return found && `${found.mtimeMs} ${found.size}`
}

/** Makes a folder and those above it, unless it exists: Windows refuses `mkdir` on a drive's root. */
export async function ensureFolder(folder: string): Promise<void> {
  const found = await stat(folder).catch(() => undefined)
  if (!found?.isDirectory()) await mkdir(folder, { recursive: true })
}

/** Removes a file, if it is there. */
export function removeFile(file: string): Promise<void> {
  return onFile(file, 'written', () => retryWhileHeld(() => rm(file, { force: true })))
}

/** Throws if `file` plainly cannot be written, so that slow work for it need not start. */
export async function checkWritable(file: string): Promise<void> {
  await onFile(file, 'written', async () => {
    await access(path.dirname(file), constants.W_OK)
    if (!existsSync(file)) return
    // The rename that makes a write atomic would replace even a device or a read-only file.
    if (!(await stat(file)).isFile()) {
      throw new UserError(`${file} cannot be written. It is a folder or a device. Name a file.`)
    }
    await access(file, constants.W_OK)
  })
}

/** Writes `name` + `extension` in `folder`, whole or not at all, numbered if that is taken. Gives the path. */
export function createFile(
  folder: string,
  name: string,
  extension: string,
  content: string | Uint8Array,
): Promise<string> {
  return onFile(folder, 'written', async () => {
    await ensureFolder(folder)
    const staged = path.join(folder, `.new-${crypto.randomUUID()}`)
    try {
      await writeFile(staged, content, { flag: 'wx', flush: true })
      return await moveToFreeName(staged, folder, name, extension)
    } finally {
      // What is left is hidden, and failing to remove it must not hide why it is left.
      await rm(staged, { force: true }).catch(() => undefined)
    }
  })
}

/** Moves a file or a folder into `folder`, numbered if its name is taken, and gives its new path. */
export function moveToFreeName(
  from: string,
  folder: string,
  name: string,
  extension = '',
): Promise<string> {
  const stem = path.join(folder, fileStem(name))
  // Each try is synchronous, so that no other save can take the name meanwhile. A hard link would
  // also rule out other programs, but memory sticks have none.
  return retryWhileHeld(() => {
    let target = stem + extension
    for (let copy = 2; lstatSync(target, { throwIfNoEntry: false }); copy++) {
      target = `${stem} (${copy})${extension}`
    }
    renameSync(from, target)
    return target
  })
}
