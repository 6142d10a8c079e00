import { mkdtemp, rm } from 'node:fs/promises'
import { availableParallelism, tmpdir } from 'node:os'
import path from 'node:path'
import { parseArgs } from 'node:util'
import { ensureRuntime } from '@main/runtime/electron-runtime'
import { percentile } from './timed'
import { listBenchmarks, type Benchmark } from './benchmarks'

const { values, positionals } = parseArgs({
  allowPositionals: true,
  options: { rounds: { type: 'string', default: '3' } },
})
const rounds = Number(values.rounds)
const filter = new RegExp(positionals.join('|'))
const scratch = await mkdtemp(path.join(tmpdir(), 'rulewright-bench-'))
try {
  const { origin } = await ensureRuntime()
  console.log(`Node ${process.version}, Electron from ${origin}, ${availableParallelism()} cores.`)
  console.log(`Ratios are of the medians of ${rounds} rounds.\n`)
  const benchmarks = await listBenchmarks(scratch)
  for (const benchmark of benchmarks.filter(({ name }) => filter.test(name))) {
    const figure = await measure(benchmark).catch((error: unknown) => {
      process.exitCode = 1
      return `FAILED: ${error}`
    })
    console.log(benchmark.name.padEnd(48) + figure)
  }
} finally {
  await rm(scratch, { recursive: true, force: true, maxRetries: 5 })
}

async function measure({ work, baseline, target }: Benchmark): Promise<string> {
  const verdict = (figure: number): string => (figure <= target ? 'meets' : 'MISSES')
  // Work with no baseline takes many samples of its own, so it runs once.
  if (!baseline) {
    const time = await work()
    return `${time.toFixed(1)} ms, ${verdict(time)} ${target} ms`
  }
  const ourTimes: number[] = []
  const theirTimes: number[] = []
  for (let round = 0; round < rounds; round++) {
    ourTimes.push(await work())
    theirTimes.push(await baseline.work())
  }
  const [ours, theirs] = [percentile(ourTimes, 0.5), percentile(theirTimes, 0.5)]
  const times = `${Math.round(ours)} ms against ${Math.round(theirs)} ms`
  return `${(ours / theirs).toFixed(2)}× ${baseline.name} (${times}), ${verdict(ours / theirs)} ${target}×`
}
