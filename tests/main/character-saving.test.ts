import { readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { fileStem } from '@core/common/file-stem'
import { CharacterFiles } from '@main/library/character-files'
import { sailor } from '../small-game'
import { temporaryFolder } from '../temporary-folder'

const [first, second, third] = [1, 2, 3].map((rowing) => sailor({ rowing }))
const textOf = (file: string) => readFileSync(file, 'utf8')

function setUp() {
  const folder = temporaryFolder({ 'books/sample.character': first })
  const [own, examples] = [path.join(folder, 'own'), path.join(folder, 'books')]
  const example = path.join(examples, 'sample.character')
  return { own, example, files: new CharacterFiles({ own, examples }) }
}

describe('saving a character', () => {
  it('numbers a namesake instead of replacing it', async () => {
    const { files, own } = setUp()
    await Promise.all([files.create('Ysolde', first), files.create('Ysolde', second)])
    expect(textOf(path.join(own, 'Ysolde.character'))).toBe(first)
    expect(textOf(path.join(own, 'Ysolde (2).character'))).toBe(second)
  })

  it('renames a file after its character, unless the user named the file', async () => {
    const { files, own } = setUp()
    const named = (name: string) => first.replace(/^name: .*/m, `name: ${name}`)
    await files.create('Wren', named('Wren'))
    const automatic = await files.create('Ash', named('Ash'))
    const chosen = await files.saveAs(path.join(own, 'spare.character'), named('Ash'))
    await files.save(automatic.path, named('Wren'))
    await files.save(chosen.path, named('Wren'))
    expect(readdirSync(own).sort()).toEqual([
      'Wren (2).character',
      'Wren.character',
      'spare.character',
    ])
  })

  it('keeps the last of several saves that overlap, and leaves no other file', async () => {
    const { files, own } = setUp()
    const { path: file } = await files.create('Ysolde', first)
    await Promise.all([files.save(file, second), files.save(file, third)])
    expect(readdirSync(own)).toEqual(['Ysolde.character'])
    expect(textOf(file)).toBe(third)
  })

  it('keeps both versions of a file that changed outside, in one copy', async () => {
    const { files, own } = setUp()
    const { path: file } = await files.create('Ysolde', first)
    writeFileSync(file, 'edited by hand')
    const [saved] = await Promise.all([files.save(file, second), files.save(file, third)])
    expect(saved).toMatchObject({ diverted: 'changed-outside', fileName: 'Ysolde (2).character' })
    expect([textOf(file), textOf(saved.path)]).toEqual(['edited by hand', third])
    expect(readdirSync(own)).toHaveLength(2)
  })

  it('does not take a failed reading of a mangled file as leave to replace it', async () => {
    const { files } = setUp()
    const { path: file } = await files.create('Ysolde', first)
    writeFileSync(file, first.slice(0, -10))
    await expect(files.read(file)).rejects.toThrow('cut short')
    expect((await files.save(file, second)).diverted).toBe('changed-outside')
  })

  it('saves in place once the outside change has been read', async () => {
    const { files } = setUp()
    const { path: file } = await files.create('Ysolde', first)
    writeFileSync(file, `\ufeff${second.replaceAll('\n', '\r\n')}`)
    await files.read(file)
    expect(await files.save(file, third)).toEqual({ path: file, fileName: 'Ysolde.character' })
  })

  it('writes a deleted file again', async () => {
    const { files } = setUp()
    const { path: file } = await files.create('Ysolde', first)
    rmSync(file)
    await files.save(file, second)
    expect(textOf(file)).toBe(second)
  })

  it('never replaces an example', async () => {
    const { files, example, own } = setUp()
    expect((await files.read(example)).isExample).toBe(true)
    const saved = await files.save(example, second)
    expect([saved.diverted, path.dirname(saved.path)]).toEqual(['example', own])
    await expect(files.saveAs(example, second)).rejects.toThrow('is an example')
    expect(textOf(example)).toBe(first)
  })

  it('says in one line why a place cannot be written, and goes on working', async () => {
    const { files, example } = setUp()
    await expect(files.saveAs(path.join(example, 'x.character'), first)).rejects.toThrow(
      /^.*x\.character cannot be written\. .*$/,
    )
    expect((await files.create('Ysolde', first)).fileName).toBe('Ysolde.character')
  })
})

it.each([
  ['../../up', 'up'],
  ['Who? "Me": a/b', 'Who Me a b'],
  ['con', 'con_'],
  [' . ', 'Unnamed'],
  ['鬼 Zoë', '鬼 Zoë'],
  ['鬼'.repeat(200), '鬼'.repeat(60)],
])('makes a file name of %j that every system accepts', (name, stem) => {
  expect(fileStem(name)).toBe(stem)
})
