import { EventEmitter } from 'node:events'
import * as z from 'zod'
import { readSetting, writeSetting } from './settings'

const KEPT = 12

const locations = z.array(z.string()).default([])
const recentsFile = z.object({ books: locations, characters: locations, parties: locations })
type Lists = z.infer<typeof recentsFile>

/** The books, characters and parties that were opened last, latest first, kept across restarts. */
export class Recents extends EventEmitter<{ changed: [] }> {
  private readonly lists: Lists

  constructor(private readonly file: string) {
    super()
    this.lists = readSetting(file, recentsFile) ?? { books: [], characters: [], parties: [] }
  }

  list(kind: keyof Lists): readonly string[] {
    return this.lists[kind]
  }

  add(kind: keyof Lists, location: string): void {
    if (this.lists[kind][0] === location) return
    const others = this.lists[kind].filter((other) => other !== location)
    this.lists[kind] = [location, ...others].slice(0, KEPT)
    writeSetting(this.file, this.lists)
    this.emit('changed')
  }
}
