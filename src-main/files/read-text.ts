import { readFile, stat } from 'node:fs/promises'
import { LIMITS } from '@core/book/limits'
import { UserError } from '@core/user-error'
import { onFile } from './faults'
import { decodeText, MEGABYTE } from './read-own-files'

/** A character's, a screen's or a party's file, in the encodings that a book may have. */
export function readText(file: string, mostMegabytes = LIMITS.fileMegabytes): Promise<string> {
  const refuse = (cause: string): never => {
    throw new UserError(`${file} cannot be read. ${cause}`)
  }
  return onFile(file, 'read', async () => {
    const stats = await stat(file)
    // Reading a pipe or a device might never end.
    if (!stats.isFile()) refuse('It is a folder or a device. Name a file instead.')
    if (stats.size > mostMegabytes * MEGABYTE) {
      refuse(`It is larger than ${mostMegabytes} MB. Choose a file that Rulewright saved.`)
    }
    return (
      decodeText(await readFile(file)) ??
      refuse('It is not UTF-8 text. Save it as UTF-8, or choose another file.')
    )
  })
}
