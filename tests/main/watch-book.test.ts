import { mkdirSync, renameSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it, onTestFinished, vi } from 'vitest'
import { watchBook } from '@main/files/watch-book'
import { temporaryFolder } from '../temporary-folder'

/** Gives a function that makes a change and waits until it is announced. */
async function watched(location: string) {
  const onChange = vi.fn()
  const announced = async (change: () => void) => {
    onChange.mockClear()
    change()
    await expect.poll(() => onChange.mock.calls.length).toBeGreaterThan(0)
  }
  // As the book counts as read long ago, the files that are there already are a change.
  await announced(() => onTestFinished(watchBook(location, 0, onChange)))
  return announced
}

function saveByRename(file: string, text: string) {
  writeFileSync(`${file}.tmp`, text)
  renameSync(`${file}.tmp`, file)
}

it('announces edits, saves by rename, new files and removals in a folder', async () => {
  const folder = temporaryFolder({ 'a.md': 'A' })
  const at = (name: string) => path.join(folder, name)
  const announced = await watched(folder)
  await announced(() => writeFileSync(at('a.md'), 'edited'))
  await announced(() => saveByRename(at('a.md'), 'renamed once'))
  await announced(() => saveByRename(at('a.md'), 'renamed a second time'))
  await announced(() => {
    mkdirSync(at('part'))
    writeFileSync(at('part/b.MD'), 'B')
  })
  await announced(() => rmSync(at('a.md')))
})

it('follows a book of one file through being replaced and deleted', async () => {
  const file = path.join(temporaryFolder({ 'a.md': 'A' }), 'a.md')
  const announced = await watched(file)
  await announced(() => saveByRename(file, 'renamed once'))
  await announced(() => rmSync(file))
  await announced(() => writeFileSync(file, 'back'))
})

it('follows a book that was opened through a link', async () => {
  const folder = temporaryFolder({ 'real/a.md': 'A' })
  symlinkSync(path.join(folder, 'real'), path.join(folder, 'link'), 'junction')
  const announced = await watched(path.join(folder, 'link'))
  await announced(() => writeFileSync(path.join(folder, 'real/a.md'), 'edited'))
})
