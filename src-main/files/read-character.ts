import { readFile } from 'node:fs/promises'
import { onFile } from './faults'

export function readCharacterText(file: string): Promise<string> {
  return onFile(file, 'read', async () =>
    new TextDecoder('utf-8', { fatal: true }).decode(await readFile(file)),
  )
}
