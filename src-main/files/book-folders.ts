import { mkdir, mkdtemp, readFile, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { onFile } from './faults'
import { folderEntries } from './folder-entries'
import { ensureFolder, moveToFreeName } from './write-safely'

/** The contents of files, by relative path with forward slashes. */
export type FileSet = Map<string, Uint8Array>

/** Every plain file in `folder`, at any depth, but for the files and folders whose names are `skipped`. */
export async function filesUnder(
  folder: string,
  skipped?: (name: string) => boolean,
): Promise<FileSet> {
  const files: FileSet = new Map()
  for (const { name, kind } of await folderEntries(folder)) {
    if (skipped?.(name)) continue
    const child = path.join(folder, name)
    if (kind.isFile()) files.set(name, await readFile(child))
    if (!kind.isDirectory()) continue
    for (const [inner, bytes] of await filesUnder(child, skipped))
      files.set(`${name}/${inner}`, bytes)
  }
  return files
}

/** Fails rather than replace a file. */
export async function writeNewFiles(folder: string, files: FileSet): Promise<void> {
  for (const [file, bytes] of files) {
    await ensureFolder(path.dirname(path.join(folder, file)))
    await writeFile(path.join(folder, file), bytes, { flag: 'wx' })
  }
}

/**
 * Makes a folder in `parent`, whole or not at all, numbered if its name is taken, and gives its path.
 * `makeRoom` runs once every file is written, just before the folder takes its name.
 */
export function createFolder(
  parent: string,
  name: string,
  files: FileSet,
  makeRoom?: () => Promise<unknown>,
): Promise<string> {
  return onFile(parent, 'written', async () => {
    await ensureFolder(parent)
    const staging = await mkdtemp(path.join(parent, '.new-'))
    try {
      const folder = path.join(staging, 'book')
      await mkdir(folder)
      await writeNewFiles(folder, files)
      await makeRoom?.()
      return await moveToFreeName(folder, parent, name)
    } finally {
      await rm(staging, { recursive: true, force: true, maxRetries: 3 }).catch(() => undefined)
    }
  })
}

/** Moves `folder` into `parent`, numbered if its name is taken, and gives its new path. */
export async function moveFolder(folder: string, parent: string, name: string): Promise<string> {
  await ensureFolder(parent)
  return onFile(folder, 'written', () => moveToFreeName(folder, parent, name))
}
