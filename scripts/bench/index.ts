import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import path from 'node:path'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import { listComparisons, type Comparison } from './comparisons'

const ROUNDS = 7

const [filter = ''] = process.argv.slice(2)
const scratch = await mkdtemp(path.join(tmpdir(), 'rulewright-bench-'))
try {
  const { origin } = await ensureRuntime()
  console.log(`Node ${process.version}, Electron from ${origin}, ${availableParallelism()} cores.`)
  console.log(`Medians of ${ROUNDS} rounds, each of which runs the work and then its baseline.\n`)
  for (const comparison of await listComparisons(scratch)) {
    if (comparison.name.includes(filter)) console.log(await measure(comparison))
  }
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 })
}

async function measure({ name, work, baselineName, baseline }: Comparison): Promise<string> {
  // A round that is not counted fills the disk cache for both.
  await work()
  await baseline()
  const ours: number[] = []
  const theirs: number[] = []
  for (let round = 0; round < ROUNDS; round++) {
    ours.push(await work())
    theirs.push(await baseline())
  }
  const ratio = (median(ours) / median(theirs)).toFixed(2).padStart(6)
  const times = `${Math.round(median(ours))} ms against ${Math.round(median(theirs))} ms`
  return `${name.padEnd(36)}${ratio}× ${baselineName} (${times})`
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN
}
