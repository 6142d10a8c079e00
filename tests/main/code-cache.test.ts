import { mkdtempSync, readFileSync, rmSync, utimesSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import path from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { runCached } from '@main/cli/code-cache'

let folder

beforeEach(() => {
  folder = mkdtempSync(path.join(tmpdir(), 'rulewright-code-'))
  vi.stubEnv('XDG_CACHE_HOME', path.join(folder, 'cache'))
})

afterEach(() => {
  vi.unstubAllEnvs()
  rmSync(folder, { recursive: true })
})

/** Builds a bundle that says `word`, runs it to its exit, and gives what it said. */
function buildAndRun(word, builtAt) {
  const entry = path.join(folder, 'index.cjs')
  const said = path.join(folder, 'said')
  writeFileSync(path.join(folder, 'word.cjs'), `exports.word = '${word}'`)
  writeFileSync(
    entry,
    `require('node:fs').writeFileSync(__dirname + '/said', require('./word.cjs').word)`,
  )
  utimesSync(entry, builtAt, builtAt)
  runCached(entry, 'say')
  const atExit = process.listeners('exit').at(-1)
  process.off('exit', atExit)
  atExit(0)
  return readFileSync(said, 'utf8')
}

it('never runs the code of an earlier build, even one of the same length', () => {
  expect(buildAndRun('old', 1)).toBe('old')
  expect(buildAndRun('new', 2)).toBe('new')
})

it('runs with a cache that is damaged, and mends it', () => {
  buildAndRun('one', 1)
  const cache = path.join(folder, 'cache/rulewright/code/say')
  writeFileSync(cache, 'rubbish')
  expect(buildAndRun('two', 1)).toBe('two')
  expect(readFileSync(cache, 'latin1')).toContain('word.cjs')
})

it('runs where no cache can be written', () => {
  writeFileSync(path.join(folder, 'cache'), '')
  expect(buildAndRun('one', 1)).toBe('one')
})
