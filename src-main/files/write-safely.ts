import { existsSync } from 'node:fs'
import { access, constants, mkdir, rm, stat, writeFile } from 'node:fs/promises'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import { fileStem } from '@core/file-stem'
import { UserError } from '@core/user-error'
import { onFile } from './faults'

export { fileStem }

/** Replaces `file` whole or not at all. */
export async function replaceFile(file: string, content: string | Uint8Array): Promise<void> {
  await checkWritable(file)
  await onFile(file, 'written', () => writeFileAtomic(file, Buffer.from(content)))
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

/** Writes `name` + `extension` in `folder`, numbered if that is taken, and gives the path. */
export async function createFile(
  folder: string,
  name: string,
  extension: string,
  content: string | Uint8Array,
): Promise<string> {
  const file = await onFile(folder, 'written', () => claimName(folder, fileStem(name), extension))
  try {
    await replaceFile(file, content)
    return file
  } catch (error) {
    await rm(file, { force: true })
    throw error
  }
}

async function claimName(folder: string, stem: string, extension: string): Promise<string> {
  await mkdir(folder, { recursive: true })
  for (let copy = 1; ; copy++) {
    const file = path.join(folder, `${stem}${copy > 1 ? ` (${copy})` : ''}${extension}`)
    try {
      await writeFile(file, '', { flag: 'wx' })
      return file
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== 'EEXIST') throw error
    }
  }
}
