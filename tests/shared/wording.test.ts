import { readFileSync, readdirSync } from 'node:fs'
import { join, relative } from 'node:path'
import { describe, expect, it } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
const SHARED = join(ROOT, '../shared')
const SHELVES = ['rules-data', 'templates']
const RUN_LENGTH = 6
/** Megabytes of rules use most short phrases of plain English somewhere, so only longer runs count. */
const CORPUS_RUN_LENGTH = 7

function filesIn(folder, ending, recursive = true) {
  return readdirSync(folder, { recursive })
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))
}

/** Case, punctuation and numbers are ignored, so that changing them does not hide a copy. */
function runsIn(text, length) {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? []
  return words.slice(length - 1).map((_, at) => words.slice(at, at + length).join(' '))
}

/**
 * The wording alone: formulas and the names in a table's short cells are the game's facts, and a
 * licence dictates the words of a credit.
 */
function wordingOf(markdown) {
  return markdown
    .replace(/^```rules$.*?^```$/gms, '')
    .replace(/^> \[!credit\].*(?:\n>.*)*/gm, '')
    .replace(/`[^`]*`/g, '')
    .split(/\||\n\n/)
}

const read = (file) => readFileSync(file, 'utf8')

describe.each([
  [
    'the originals or the notes on them',
    RUN_LENGTH,
    [...filesIn(join(SHARED, 'sources'), '.txt'), ...filesIn(SHARED, '.md', false)],
  ],
  ['the published rulebooks', CORPUS_RUN_LENGTH, filesIn(join(SHARED, 'corpora'), '.md')],
])('beside %s', (_, length, theirFiles) => {
  const originals = theirFiles.map(read)
  const theirRuns = new Set(originals.flatMap((text) => runsIn(text, length)))
  const borrowedRuns = (markdown) =>
    wordingOf(markdown)
      .flatMap((text) => runsIn(text, length))
      .filter((run) => theirRuns.has(run))
  const files = SHELVES.flatMap((shelf) =>
    ['.md', '.character'].flatMap((ending) => filesIn(join(ROOT, shelf), ending)),
  )

  it.each(files.map((file) => [relative(ROOT, file), file]))(
    `%s shares no run of ${length} words`,
    (_, file) => {
      expect(borrowedRuns(read(file))).toEqual([])
    },
  )

  it('a borrowed line would be caught, even in capitals', () => {
    const line = originals.flatMap((text) => text.split('\n')).find((text) => text.length > 200)
    expect(borrowedRuns(`> ${line.toUpperCase()}`)).not.toEqual([])
  })
})
