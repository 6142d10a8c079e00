import { readFileSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, it } from 'vitest'
import { ScreenFiles } from '@main/files/screen-files'
import { temporaryFolder } from '../temporary-folder'

const VERSION_1 = `rulewright-screen: 1
book: tides
pins:
  - title: Gear
    section: a--gear
    table: 1
  - title: Names
    note: |-
      Ada
      Bo
`

const screensWith = (text) => {
  const folder = temporaryFolder({ 'tides.screen': text })
  return { screens: new ScreenFiles(folder), file: path.join(folder, 'tides.screen') }
}

it('reads format 1, also with a byte-order mark and CRLF, and writes it back the same', async () => {
  const { screens, file } = screensWith(`\ufeff${VERSION_1.replaceAll('\n', '\r\n')}`)
  const screen = await screens.read('tides')
  expect(screen.pins).toEqual([
    { title: 'Gear', section: 'a--gear', table: 1, note: '' },
    { title: 'Names', note: 'Ada\nBo' },
  ])
  expect(await screens.save(screen)).toBeUndefined()
  expect(readFileSync(file, 'utf8')).toBe(VERSION_1)
})

it.each(['12', 'no', 'null', '# a: [b', ' two\n\nlines\n'])('keeps the note %j', async (note) => {
  const screens = new ScreenFiles(temporaryFolder())
  const screen = { bookId: '../tides', pins: [{ title: '', note }] }
  await screens.save(screen)
  expect(await screens.read('../tides')).toEqual(screen)
})

it('keeps both versions of a file that was changed elsewhere', async () => {
  const { screens, file } = screensWith(VERSION_1)
  await screens.read('tides')
  writeFileSync(file, VERSION_1.replace('Ada', 'Cy'))
  const kept = await screens.save({ bookId: 'tides', pins: [] })
  expect(readFileSync(kept, 'utf8')).toContain('Cy')
  expect((await screens.read('tides')).pins).toEqual([])
})

it.each([
  ['', 'it lacks'],
  ['rulewright-screen: 1\npins: [', 'line 2'],
  [VERSION_1.replace('table: 1', 'table: x'), 'pins > 0 > table'],
])('names the file and the fault in %j', async (text, cause) => {
  const { screens } = screensWith(text)
  await expect(screens.read('tides')).rejects.toThrow(new RegExp(`tides.screen .*${cause}`))
})
