import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import { listComparisons, type Comparison } from './comparisons'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '5' } },
})
const rounds = Number(values.rounds)
const filter = new RegExp(positionals.join('|'))
const scratch = await mkdtemp(path.join(tmpdir(), 'rulewright-bench-'))
try {
  const { origin } = await ensureRuntime()
  console.log(`Node ${process.version}, Electron from ${origin}, ${availableParallelism()} cores.`)
  console.log(`Medians of ${rounds} rounds, each of which runs the work and then its baseline.\n`)
  const comparisons = await listComparisons(scratch)
  for (const comparison of comparisons.filter(({ name }) => filter.test(name))) {
    console.log(await measure(comparison))
  }
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 })
}

async function measure({
  name,
  work,
  baselineName,
  baseline,
  unit = 'ms',
}: Comparison): Promise<string> {
  const ours: number[] = []
  const theirs: number[] = []
  for (let round = 0; round < rounds; round++) {
    ours.push(await work())
    theirs.push(await baseline())
  }
  const ratio = (median(ours) / median(theirs)).toFixed(2).padStart(6)
  const times = `${Math.round(median(ours))} ${unit} against ${Math.round(median(theirs))} ${unit}`
  return `${name.padEnd(44)}${ratio}× ${baselineName} (${times})`
}

function median(times: number[]): number {
  return times.toSorted((a, b) => a - b)[Math.floor(times.length / 2)] ?? NaN
}
