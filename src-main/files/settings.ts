import { mkdirSync, readFileSync } from 'node:fs'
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
    writeFileAtomic.sync(file, JSON.stringify(value, undefined, 2), { fsync: false })
  } catch (error) {
    console.warn(`${file} was not saved: ${(error as Error).message}`)
  }
}
