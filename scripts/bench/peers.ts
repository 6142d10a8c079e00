import { execFile } from 'node:child_process'
import { existsSync } from 'node:fs'
import { writeFile } from 'node:fs/promises'
import path from 'node:path'
import { promisify } from 'node:util'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import type { Timed } from './timed'

const SHARED = path.resolve(installFolder, '../shared')
const PEERS = path.join(SHARED, 'bench/peers')

type Peer = 'pandoc-typst' | 'vitepress' | 'mdbook'

/** Other people's large books, and the script that times other tools, are kept outside the project. */
export const hasPeers = existsSync(PEERS)

export function corpus(name: string): string {
  return path.join(SHARED, 'corpora', name)
}

/** A long book of one file, one of many, and one in several languages that is never profiled. */
export const longBooks = hasPeers ? ['dnd5-single', 'dnd51-wiki', 'cairn'].map(corpus) : []

/** Times another tool on a book's files, joined into one. Its installation is not counted. */
export function peer(name: Peer, book: string, scratch: string): Timed {
  return async () => {
    const joined = path.join(scratch, 'joined.md')
    await writeFile(joined, (await readBook(book)).files.map(({ text }) => text).join('\n\n'))
    const { stdout } = await promisify(execFile)(PEERS, [joined, name])
    return (JSON.parse(stdout) as Record<Peer, number>)[name] * 1000
  }
}
