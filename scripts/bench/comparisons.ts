import { bookComparisons } from './books'
import { commandComparisons } from './commands'
import { launchComparisons } from './launches'
import { playingComparisons } from './playing'
import { readingComparisons } from './reading'
import { scaleComparisons } from './scale'
import { siteComparisons } from './sites'
import type { Timed } from './timed'
import { typingComparisons } from './typing'

export interface Comparison {
  name: string
  work: Timed
  baselineName: string
  baseline: Timed
  /** What both give, if it is not a time. */
  unit?: 'ms' | 'MB'
}

const GROUPS = [
  launchComparisons,
  readingComparisons,
  commandComparisons,
  siteComparisons,
  bookComparisons,
  typingComparisons,
  playingComparisons,
  scaleComparisons,
]

/** Everything that is measured. `scratch` is an empty folder for output and profiles. */
export async function listComparisons(scratch: string): Promise<Comparison[]> {
  return (await Promise.all(GROUPS.map((group) => group(scratch)))).flat()
}
