import { afterEach, beforeEach, expect, it, vi } from 'vitest'
import { watchSyncEffect } from 'vue'
import { createAutosave } from '@renderer/shell/autosave'

beforeEach(() => void vi.useFakeTimers())
afterEach(() => void vi.useRealTimers())

/** Each write takes 100 ms, and fails while `disk.fault` is set. */
function slowDisk() {
  const disk = { written: [], fault: undefined, busy: false }
  const autosave = createAutosave(async (text) => {
    if (disk.busy) disk.written.push('two writes at once')
    disk.busy = true
    await new Promise((resolve) => setTimeout(resolve, 100))
    disk.busy = false
    if (disk.fault) throw new Error(disk.fault)
    disk.written.push(text)
  })
  return { disk, autosave }
}

it('writes only the last of a burst of changes, and nothing when there is none', async () => {
  const { disk, autosave } = slowDisk()
  await autosave.flush()
  for (const text of ['a', 'ab', 'abc']) autosave.schedule(text)
  expect(autosave.status.phase).toBe('saving')
  await vi.runAllTimersAsync()
  await autosave.flush()
  expect([disk.written, autosave.status.phase]).toEqual([['abc'], 'saved'])
})

it('saves during typing that never pauses', async () => {
  const { disk, autosave } = slowDisk()
  for (let key = 0; key < 100; key++) {
    autosave.schedule(key)
    await vi.advanceTimersByTimeAsync(100)
  }
  expect(disk.written).toHaveLength(3)
})

it('keeps a change that is made during a write, and writes it afterwards', async () => {
  const { disk, autosave } = slowDisk()
  autosave.schedule('first')
  void autosave.flush()
  await vi.advanceTimersByTimeAsync(50)
  autosave.schedule('second')
  void autosave.flush()
  await vi.advanceTimersByTimeAsync(60)
  expect([disk.written, autosave.status.phase]).toEqual([['first'], 'saving'])
  await vi.runAllTimersAsync()
  expect([disk.written, autosave.status.phase]).toEqual([['first', 'second'], 'saved'])
})

it('shows a failure until a retry of the latest version succeeds', async () => {
  const { disk, autosave } = slowDisk()
  disk.fault = 'The disk is full.'
  autosave.schedule('first')
  await vi.advanceTimersByTimeAsync(1000)
  autosave.schedule('second')
  expect(autosave.status).toEqual({ phase: 'failed', fault: 'The disk is full.' })
  await vi.advanceTimersByTimeAsync(20_000)
  disk.fault = undefined
  await vi.runAllTimersAsync()
  expect([disk.written, autosave.status]).toEqual([['second'], { phase: 'saved' }])
})

it('does not make an effect that saves run again', async () => {
  const autosave = createAutosave(async () => {})
  const effect = vi.fn(() => autosave.schedule())
  watchSyncEffect(effect)
  await autosave.flush()
  expect(effect).toHaveBeenCalledOnce()
})
