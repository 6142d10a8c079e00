import { bookBenchmarks } from './books'
import { commandBenchmarks } from './commands'
import { filteringBenchmarks } from './filtering'
import { freezeBenchmarks } from './freezes'
import { launchBenchmarks } from './launches'
import { playingBenchmarks } from './playing'
import { readingBenchmarks } from './reading'
import { siteBenchmarks } from './sites'
import type { Timed } from './timed'
import { typingBenchmarks } from './typing'

export interface Benchmark {
  name: string
  work: Timed
  /** The most that is allowed: a multiple of the baseline, or milliseconds where there is none. */
  target: number
  baseline?: { name: string; work: Timed }
}

const GROUPS = [
  readingBenchmarks,
  typingBenchmarks,
  playingBenchmarks,
  filteringBenchmarks,
  launchBenchmarks,
  commandBenchmarks,
  bookBenchmarks,
  siteBenchmarks,
  freezeBenchmarks,
]

/** Everything that is measured. `scratch` is an empty folder for output and profiles. */
export async function listBenchmarks(scratch: string): Promise<Benchmark[]> {
  return (await Promise.all(GROUPS.map((group) => group(scratch)))).flat()
}
