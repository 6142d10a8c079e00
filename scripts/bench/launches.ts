import path from 'node:path'
import { pathToFileURL } from 'node:url'
import { bundledBooks } from '@main/files/folder-listing'
import { installFolder } from '@main/files/installation'
import type { Comparison } from './comparisons'
import { longBooks } from './peers'
import { timedElectron, type Timed } from './timed'

export async function launchComparisons(scratch: string): Promise<Comparison[]> {
  const app = pathToFileURL(path.join(installFolder, 'out/main/index.js'))
  const untilReadable = (...switches: string[]): Promise<Timed> =>
    timedElectron('until-readable.js', switches, scratch)
  const baseline = await untilReadable('--main=./empty-app.js')
  return Promise.all(
    [...(await bundledBooks()), ...longBooks].map(async (book) => ({
      name: `launch to readable text, ${path.basename(book)}`,
      work: await untilReadable(`--main=${app}`, `--book=${book}`),
      baselineName: 'an empty Electron window',
      baseline,
    })),
  )
}
