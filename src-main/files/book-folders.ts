import { mkdir, mkdtemp, readFile, readdir, rm, writeFile } from 'node:fs/promises'
import path from 'node:path'
import { onFile } from './faults'
import { moveToFreeName } from './write-safely'

/** The contents of files, by relative path with forward slashes. */
export type FileSet = Map<string, Uint8Array>

/** Every plain file in `folder`, at any depth. */
export async function filesUnder(folder: string): Promise<FileSet> {
  const files: FileSet = new Map()
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const file = path.join(entry.parentPath, entry.name)
    if (entry.isFile())
      files.set(path.relative(folder, file).replaceAll(path.sep, '/'), await readFile(file))
  }
  return files
}

/** Fails rather than replace a file. */
export async function writeNewFiles(folder: string, files: FileSet): Promise<void> {
  for (const [file, bytes] of files) {
    await mkdir(path.dirname(path.join(folder, file)), { recursive: true })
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
    await mkdir(parent, { recursive: true })
    const staging = await mkdtemp(path.join(parent, '.new-'))
    try {
      const folder = path.join(staging, 'book')
      await mkdir(folder)
      await writeNewFiles(folder, files)
      await makeRoom?.()
      return moveToFreeName(folder, parent, name)
    } finally {
      await rm(staging, { recursive: true, force: true })
    }
  })
}

/** Moves `folder` into `parent`, numbered if its name is taken, and gives its new path. */
export async function moveFolder(folder: string, parent: string, name: string): Promise<string> {
  await mkdir(parent, { recursive: true })
  return moveToFreeName(folder, parent, name)
}
