import { readdirSync } from 'node:fs'
import { rm } from 'node:fs/promises'
import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { withPrinter } from '@main/runtime/print-headless'
import { temporaryFolder } from '../temporary-folder'

vi.mock('node:fs/promises', async (original) => {
  const real = await original()
  return { ...real, rm: vi.fn(real.rm) }
})
// In Electron's place, a process that never answers.
vi.mock('@main/runtime/electron-command', () => ({
  electronCommand: async () => ({
    executable: process.execPath,
    parameters: ['-e', 'setTimeout(() => {}, 60_000)', '--'],
    env: {},
  }),
}))

let temporary

beforeEach(() => {
  temporary = temporaryFolder()
  for (const name of ['TMPDIR', 'TEMP']) vi.stubEnv(name, temporary)
})

afterEach(() => void vi.unstubAllEnvs())

it.each(['SIGINT', 'SIGTERM', 'SIGHUP'])('stops at %s and leaves no folder', async (signal) => {
  const others = process.listeners(signal)
  const printing = withPrinter((print) => {
    const pdf = print({})
    expect(readdirSync(temporary)).toHaveLength(1)
    process.listeners(signal).find((listener) => !others.includes(listener))()
    return pdf
  })
  await expect(printing).rejects.toThrow('Printing was stopped')
  expect(readdirSync(temporary)).toEqual([])
})

it('gives the work’s result even if its folder is still held', async () => {
  rm.mockRejectedValueOnce(Object.assign(new Error('busy'), { code: 'EBUSY' }))
  expect(await withPrinter(async () => 'written')).toBe('written')
})
