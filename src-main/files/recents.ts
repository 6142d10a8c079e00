import { mkdirSync, readFileSync } from 'node:fs'
import path from 'node:path'
import writeFileAtomic from 'write-file-atomic'
import * as z from 'zod'

const KEPT = 12

const recentsFile = z.object({ books: z.array(z.string()), characters: z.array(z.string()) })
type Lists = z.infer<typeof recentsFile>

/** The books and characters that were opened last, latest first, kept across restarts. */
export class Recents {
  private readonly lists: Lists

  constructor(private readonly file: string) {
    try {
      this.lists = recentsFile.parse(JSON.parse(readFileSync(file, 'utf8')))
    } catch {
      // A first run, or a damaged list: neither is worth a message.
      this.lists = { books: [], characters: [] }
    }
  }

  list(kind: keyof Lists): readonly string[] {
    return this.lists[kind]
  }

  add(kind: keyof Lists, location: string): void {
    if (this.lists[kind][0] === location) return
    const others = this.lists[kind].filter((other) => other !== location)
    this.lists[kind] = [location, ...others].slice(0, KEPT)
    try {
      mkdirSync(path.dirname(this.file), { recursive: true })
      writeFileAtomic.sync(this.file, JSON.stringify(this.lists, undefined, 2), { fsync: false })
    } catch (error) {
      // Opening and saving the user's own files must not fail for the sake of this list.
      console.warn(`The recent files were not saved: ${(error as Error).message}`)
    }
  }
}
