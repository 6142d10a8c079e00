import { readFile, stat } from 'node:fs/promises'
import { LIMITS, MEGABYTE } from '@core/book/limits'
import { UserError } from '@core/common/user-error'
import { onFile } from './faults'
import { retryWhileHeld } from './held-files'
import { decodeText } from './read-own-files'

/** A character's, a screen's or a party's file, in the encodings that a book may have. */
export async function readText(file: string, mostMegabytes?: number): Promise<string> {
  const text = decodeText(await readBytes(file, mostMegabytes))
  return text ?? refuse(file, 'It is not UTF-8 text. Save it as UTF-8, or choose another file.')
}

export function readBytes(file: string, mostMegabytes = LIMITS.fileMegabytes): Promise<Uint8Array> {
  return onFile(file, 'read', async () => {
    const stats = await stat(file)
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) refuse(file, 'It is a folder or a device. Name a file instead.')
    if (stats.size > mostMegabytes * MEGABYTE) {
      refuse(file, `It is larger than ${mostMegabytes} MB. Choose a file that Rulewright saved.`)
    }
    return retryWhileHeld(() => readFile(file))
  })
}

function refuse(file: string, cause: string): never {
  throw new UserError(`${file} cannot be read. ${cause}`)
}
