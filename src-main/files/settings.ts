import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import type * as z from 'zod'

/** Nothing on a first run or from a damaged file: neither is worth a message. */
export function readSetting<Value>(file: string, schema: z.ZodType<Value>): Value | undefined {
  try {
    return schema.parse(JSON.parse(readFileSync(file, 'utf8')))
  } catch {
    return undefined
  }
}

/** Never throws: opening, saving and closing must not fail for the sake of a convenience. */
export function writeSetting(file: string, value: unknown): void {
  try {
    mkdirSync(path.dirname(file), { recursive: true })
    // Written here for the reason that `replaceFile` gives.
    const tmpfileCreated = (draft: string): void =>
      writeFileSync(draft, JSON.stringify(value, undefined, 2))
    writeFileAtomic.sync(file, '', { fsync: false, tmpfileCreated })
  } catch (error) {
    console.warn(`${file} was not saved: ${(error as Error).message}`)
  }
}
