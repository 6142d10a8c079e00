import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundledBooks } from '@main/files/folder-listing'
import { installFolder } from '@main/files/installation'
import { readBook } from '@main/files/read-book'
import type { Benchmark } from './benchmarks'
import { corpus, hasPeers } from './peers'
import { timedElectron, type Timed } from './timed'

export async function launchBenchmarks(scratch: string): Promise<Benchmark[]> {
  const app = pathToFileURL(path.join(installFolder, 'out/main/index.js'))
  const untilReadable = (...switches: string[]): Timed =>
    timedElectron('until-readable.js', switches, scratch)
  const launch = (book: string, target: number): Benchmark => ({
    name: `launch to readable text, ${path.basename(book)}`,
    work: untilReadable(`--main=${app}`, `--book=${book}`),
    baseline: { name: 'an empty window', work: untilReadable('--main=./empty-app.js') },
    target,
  })
  const launches = hasPeers ? [launch(corpus('dnd5-single'), 2)] : []
  for (const book of await bundledBooks()) {
    const isHouseRules = Boolean((await readBook(book)).bases?.length)
    if (isHouseRules) launches.push(launch(book, 2.5))
  }
  return launches
}
