import { readFileSync, readdirSync } from 'node:fs'
import { join } from 'node:path'
import { describe, expect, it } from 'vitest'

const ROOT = join(import.meta.dirname, '../..')
const SHARED = join(ROOT, '../shared')
const BOOK = join(ROOT, 'rules-data/oni')
const RUN_LENGTH = 6

function filesIn(folder, ending) {
  return readdirSync(folder)
    .filter((name) => name.endsWith(ending))
    .map((name) => join(folder, name))
}

/** Case, punctuation and numbers are ignored, so that changing them does not hide a copy. */
function runsIn(text) {
  const words = text.toLowerCase().match(/\p{L}+/gu) ?? []
  return words.slice(RUN_LENGTH - 1).map((_, at) => words.slice(at, at + RUN_LENGTH).join(' '))
}

/** The wording alone: formulas and the names in a table's short cells are the game's facts. */
function wordingOf(markdown) {
  return markdown
    .replace(/^```rules$.*?^```$/gms, '')
    .replace(/`[^`]*`/g, '')
    .split(/\||\n\n/)
}

const originals = [...filesIn(join(SHARED, 'sources'), '.txt'), ...filesIn(SHARED, '.md')].map(
  (file) => readFileSync(file, 'utf8'),
)
const theirRuns = new Set(originals.flatMap(runsIn))

function borrowedRuns(markdown) {
  return wordingOf(markdown)
    .flatMap(runsIn)
    .filter((run) => theirRuns.has(run))
}

describe('the wording of the Oni book', () => {
  const files = [...filesIn(BOOK, '.md'), ...filesIn(join(BOOK, 'characters'), '.character')]

  it.each(files.map((file) => [file.slice(BOOK.length + 1), file]))(
    `shares no run of ${RUN_LENGTH} words with the original or the notes on it: %s`,
    (_, file) => {
      expect(borrowedRuns(readFileSync(file, 'utf8'))).toEqual([])
    },
  )

  it('would be caught borrowing a line, even in capitals', () => {
    const line = originals[0].split('\n').find((text) => text.length > 200)
    expect(borrowedRuns(`> ${line.toUpperCase()}`)).not.toEqual([])
  })
})
