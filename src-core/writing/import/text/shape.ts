import type { Proposal } from '../model'
import type { ImportedLine } from './lines'

/** A place in the text at which a shape may start. */
export interface TextCursor {
  lines: ImportedLine[]
  at: number
  /** The heading above, or ''. */
  heading: string
}

export interface FoundShape {
  proposal: Proposal
  /** How many lines it takes. */
  length: number
}

export type Shape = (place: TextCursor) => FoundShape | undefined

/** Longer runs are cut, so that text which only nearly has a shape is still read in linear time. */
const LONGEST_RUN = 1000

/**
 * Reads lines for as long as `read` accepts them. They must all touch, or, if `spaced` is allowed,
 * all stand apart.
 */
export function readRun<Read>(
  { lines, at }: TextCursor,
  read: (line: ImportedLine, before: Read[]) => Read | undefined,
  spaced = false,
): Read[] {
  const apart = spaced && lines[at + 1]?.afterBlank === true
  const run: Read[] = []
  for (let line = lines[at]; line && run.length < LONGEST_RUN; line = lines[at + run.length]) {
    const item = run.length === 0 || line.afterBlank === apart ? read(line, run) : undefined
    if (item === undefined) break
    run.push(item)
  }
  return run
}

/** The line before the place, or ''. */
export function leadIn({ lines, at }: TextCursor): string {
  return lines[at - 1]?.text ?? ''
}
