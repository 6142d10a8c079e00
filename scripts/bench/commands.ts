import path from 'node:path'
import { bundledBooks, exampleCharacters } from '@main/files/folder-listing'
import type { Benchmark } from './benchmarks'
import { rulewright, timed, timedElectron } from './timed'

/** The commands that have no peer, against the least that their runtime can do. */
export async function commandBenchmarks(scratch: string): Promise<Benchmark[]> {
  const bareNode = { name: 'node -e 0', work: timed(process.execPath, ['-e', '0']) }
  const emptyPrint = {
    name: 'an empty print',
    work: timedElectron('empty-app.js', [`--pdf=${path.join(scratch, 'empty.pdf')}`], scratch),
  }
  const checks: Benchmark[] = []
  const sheets: Benchmark[] = []
  for (const book of await bundledBooks()) {
    const name = path.basename(book)
    const check = rulewright(['check', book], scratch)
    checks.push({ name: `check, ${name}`, work: check, baseline: bareNode, target: 20 })
    const [character] = await exampleCharacters(book)
    if (!character) continue
    const sheet = rulewright(['sheet', character], scratch, 'sheet.pdf')
    sheets.push({ name: `sheet, ${name}`, work: sheet, baseline: emptyPrint, target: 3 })
  }
  return [...checks, ...sheets]
}
