import { chmodSync, existsSync, readFileSync, statSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { compileRecalled } from '@main/cli/last-book'
import { player, rulesBlock } from '../game'
import { temporaryFolder } from '../temporary-folder'

vi.mock('@core/compile/compile-book', { spy: true })

let file

beforeEach(() => {
  const cache = temporaryFolder()
  vi.stubEnv('XDG_CACHE_HOME', cache)
  file = path.join(cache, 'rulewright', 'last-book')
  compileBook.mockClear()
})

afterEach(() => void vi.unstubAllEnvs())

const bookOf = (name, text) => ({
  name,
  files: [{ path: 'book.md', text }],
  characters: [],
  diagnostics: [],
})

/** House rules that stay the same, over a base that gives this speed. */
const houseRules = (speed) => ({
  ...bookOf('house', `---\nextends: base\n---\n# House\n${rulesBlock('let Dash = Speed * 1.5')}`),
  bases: [{ ...bookOf('base', `# Base\n${rulesBlock(`let Speed = ${speed}`)}`), id: 'base' }],
})

const stored = () => (existsSync(file) ? readFileSync(file, 'latin1') : '')

async function dashIn(source) {
  const [before, parses] = [stored(), compileBook.mock.calls.length]
  const { rules } = await compileRecalled(source)
  if (compileBook.mock.calls.length > parses) await expect.poll(stored).not.toBe(before)
  return player(rules).values.Dash
}

it('parses house rules once, and again when only their base changes', async () => {
  expect([await dashIn(houseRules(4)), await dashIn(houseRules(4))]).toEqual([6, 6])
  expect(compileBook).toHaveBeenCalledOnce()
  expect(await dashIn(houseRules(8))).toBe(12)
})

it('passes over a cache that was cut short', async () => {
  await dashIn(houseRules(4))
  writeFileSync(file, readFileSync(file).subarray(0, -20))
  expect(await dashIn(houseRules(4))).toBe(6)
})

it.skipIf(process.platform === 'win32')('lets only its owner read the book’s text', async () => {
  await dashIn(houseRules(4))
  expect(statSync(file).mode & 0o777).toBe(0o600)
  chmodSync(file, 0o644)
  await dashIn(houseRules(8))
  expect(statSync(file).mode & 0o777).toBe(0o600)
})
