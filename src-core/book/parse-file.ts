import { normalizeIdentifier } from 'micromark-util-normalize-identifier'
import { isBrew } from './brew-marks'
import { NestingError, refuseDeepLines } from './markdown/nesting'
import { parseChunk, type Chunk, type Label, type PlacedDraft } from './parse-chunk'
import { countLineEnds } from './plain-lines'
import type { PassCache } from '../common/pass-cache'
import { withoutComments } from './secrets/comments'

/** Lines that look like a heading. Whether each one is, only the parser can say. */
const LIKELY_HEADING = /\n(?=#{1,6}[ \t]|(?<=\n\n)\p{L}[^\n|]*\n(?:=+|-+)[ \t]*(?![^\n]))/gu
const BRACKETED = /\[((?:[^[\]\\]|\\[^]){1,999})\]/g

interface Run {
  text: string
  line: number
  last: boolean
  chunk: Chunk
}

/**
 * The sections of a file's body, as one parse of it all would give them, but parsed a heading at a
 * time so that unchanged text is recalled. Headings within one `stride` of letters are parsed
 * together, which is quicker where nothing will be recalled. `fill` may put values in the text, once
 * its comments are gone. Throws `NestingError`.
 */
export function parseFile(
  body: string,
  recall: PassCache<Chunk | undefined>,
  stride: number,
  fill = (text: string): string => text,
): PlacedDraft[] {
  const text = fill(withoutComments(body))
  refuseDeepLines(text)
  const brew = isBrew(text)
  const parse = (run: Omit<Run, 'chunk'>, outside: Label[]): Chunk | undefined => {
    const key = `${run.last}${brew}${JSON.stringify(outside)}${run.text}`
    try {
      return recall(key, () => parseChunk(run.text, outside, run.last, brew))
    } catch (error) {
      throw error instanceof NestingError ? new NestingError(error.line + run.line - 1) : error
    }
  }
  const runs = cutIntoRuns(text, stride, (run) => parse(run, []))
  const labels = firstDefinitions(runs)
  return runs.flatMap((run) => {
    const outside = labels.size > 0 ? borrowedLabels(run, labels) : []
    const { sections } = (outside.length > 0 && parse(run, outside)) || run.chunk
    return sections.map(({ line, draft }) => ({ line: line + run.line - 1, draft }))
  })
}

function cutIntoRuns(
  text: string,
  stride: number,
  parse: (run: Omit<Run, 'chunk'>) => Chunk | undefined,
): Run[] {
  const starts = [0]
  for (const { index } of text.matchAll(LIKELY_HEADING)) {
    if (index + 1 >= (starts.at(-1) ?? 0) + stride) starts.push(index + 1)
  }
  const runs: Run[] = []
  let [from, count, line] = [0, 1, 1]
  while (from < starts.length) {
    const end = starts[from + count]
    const run = { text: text.slice(starts[from], end), line, last: end === undefined }
    const chunk = parse(run)
    if (chunk) {
      runs.push({ ...run, chunk })
      line += countLineEnds(run.text)
      from += count
    }
    // Doubling keeps the work linear when a fence is left open above a thousand headings.
    count = chunk ? 1 : count * 2
  }
  return runs
}

type Definitions = Map<string, { label: Label; run: Run }[]>

function firstDefinitions(runs: Run[]): Definitions {
  const definitions: Definitions = new Map()
  for (const run of runs) {
    for (const label of run.chunk.labels) {
      const key = looseKey(label.identifier)
      const alike = definitions.get(key) ?? []
      if (alike.some((other) => other.label.identifier === label.identifier)) continue
      definitions.set(key, [...alike, { label, run }])
    }
  }
  return definitions
}

/** The labels that the run may use but another run defines. One too many does no harm. */
function borrowedLabels(run: Run, definitions: Definitions): Label[] {
  const keys = new Set(Array.from(run.text.matchAll(BRACKETED), ([, name = '']) => looseKey(name)))
  return [...keys]
    .flatMap((key) => definitions.get(key) ?? [])
    .filter((definition) => definition.run !== run)
    .map(({ label }) => label)
}

/** Ignores the quote marks and indentation inside a label that wraps onto a second line. */
function looseKey(identifier: string): string {
  return normalizeIdentifier(identifier).replace(/[\s>]/g, '')
}
