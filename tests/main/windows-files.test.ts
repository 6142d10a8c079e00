// What Windows does to files, staged so that it can be tested on any system.
import fs from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { fileStem, windowsNameFault } from '@core/common/file-stem'
import { renameFile } from '@main/writing/arrange-files'
import { saveFile } from '@main/writing/save-file'
import { createFolder } from '@main/files/book-folders'
import { CharacterFiles } from '@main/library/character-files'
import { renameWhenFreeSync } from '@main/files/held-files'
import { readBook } from '@main/files/read-book'
import { createFile, replaceFile } from '@main/files/write-safely'
import { packSharedFile, readSharedFile } from '@main/sharing/shared-file'
import { findNameFault } from '@main/sharing/portable-names'
import { receiveBook } from '@main/sharing/receive-book'
import { sailor } from '../small-game'
import { temporaryFolder } from '../temporary-folder'
import { stageCall, systemError, useNewProfile } from './staged-system'

const textOf = (...steps) => fs.readFileSync(path.join(...steps), 'utf8')

function parcelOf(files) {
  const all = Object.entries({ 'book.md': '---\nid: tides\ntitle: Tides\n---\n', ...files })
  const book = new Map(all.map(([name, text]) => [name, Buffer.from(text)]))
  return { book, extras: new Map(), sharedAt: 1 }
}

describe('in OneDrive, where a listing calls everything a link', () => {
  const stageOneDrive = () =>
    stageCall(fs.promises, 'readdir', (readdir) => async (folder, options) => {
      const entries = await readdir(folder, options)
      const asLink = { isFile: () => false, isDirectory: () => false, isSymbolicLink: () => true }
      return options?.withFileTypes ? entries.map((one) => Object.assign(one, asLink)) : entries
    })

  it('a book has all its chapters', async () => {
    const book = temporaryFolder({ 'a.md': '', 'part/b.md': '', 'part/more/c.md': '' })
    stageOneDrive()
    const { files, diagnostics } = await readBook(book)
    expect(files.map((file) => file.path)).toEqual(['a.md', 'part/b.md', 'part/more/c.md'])
    expect(diagnostics).toEqual([])
  })

  it('a received book is not edited, even with what the system leaves in it', async () => {
    useNewProfile()
    const files = { 'part/a.md': 'One', '.bases/sea/book.md': 'Base' }
    const { location } = await receiveBook(parcelOf(files))
    fs.mkdirSync(path.join(location, '.obsidian'))
    for (const name of ['desktop.ini', 'part/Thumbs.db', 'part/.DS_Store', '.obsidian/app.json']) {
      fs.writeFileSync(path.join(location, name), 'x')
    }
    stageOneDrive()
    const next = { ...parcelOf({ ...files, 'part/a.md': 'Two' }), sharedAt: 2 }
    expect(await receiveBook(next)).toEqual({
      location,
      message: expect.stringMatching(/^Updated/),
    })

    fs.writeFileSync(path.join(location, '.bases/sea/book.md'), 'Mine')
    expect((await receiveBook(next)).message).toContain('your own edited copy')
  })
})

describe('a file that another program holds', () => {
  /** The next `times` renames are refused. */
  function hold(code, times, meanwhile = () => undefined) {
    const refusal = () => times-- > 0 && (meanwhile(), systemError(code, 'rename'))
    stageCall(fs, 'rename', (rename) => (from, to, done) => {
      const error = refusal()
      return error ? done(error) : rename(from, to, done)
    })
    stageCall(fs, 'renameSync', (rename) => (from, to) => {
      const error = refusal()
      if (error) throw error
      rename(from, to)
    })
  }

  const writes = {
    replaced: (folder) => replaceFile(path.join(folder, 'b.md'), 'New').then(() => 'b.md'),
    created: (folder) => createFile(folder, 'b', '.md', 'New').then(() => 'b.md'),
    'created in a new folder': (folder) =>
      createFolder(folder, 'b', new Map([['b.md', Buffer.from('New')]])).then(() => 'b/b.md'),
    'handed to another process': (folder) => {
      fs.writeFileSync(path.join(folder, 'part'), 'New')
      renameWhenFreeSync(path.join(folder, 'part'), path.join(folder, 'b.md'))
      return 'b.md'
    },
  }
  const cases = ['EPERM', 'EBUSY'].flatMap((code) => Object.keys(writes).map((how) => [how, code]))
  it.each(cases)('is %s after a passing %s', async (how, code) => {
    const folder = temporaryFolder()
    hold(code, 2)
    expect(textOf(folder, await writes[how](folder))).toBe('New')
    expect(fs.readdirSync(folder)).toHaveLength(1)
  })

  it('is named as held, and left whole, if it stays so', async () => {
    const folder = temporaryFolder({ 'a.md': 'Saved' })
    hold('EPERM', Infinity)
    await expect(replaceFile(path.join(folder, 'a.md'), 'New')).rejects.toThrow(
      /a\.md cannot be written\. Another program has it open/,
    )
    expect([fs.readdirSync(folder), textOf(folder, 'a.md')]).toEqual([['a.md'], 'Saved'])
  })

  it('is not replaced if that program saves it meanwhile', async () => {
    const file = path.join(temporaryFolder({ 'a.md': 'Saved' }), 'a.md')
    hold('EBUSY', 1, () => fs.writeFileSync(file, 'Theirs'))
    await expect(replaceFile(file, 'Mine')).rejects.toThrow('Another program')
    expect(textOf(file)).toBe('Theirs')
  })

  it('is read once it is free, and so is not taken for changed or gone', async () => {
    const own = temporaryFolder({ 'a.md': 'Text', 'Ysolde.character': sailor() })
    const characters = new CharacterFiles({ own, examples: temporaryFolder() })
    const { path: file } = await characters.read(path.join(own, 'Ysolde.character'))
    const tried = new Set()
    const busyAtFirst = (read) => (name, options) => {
      if (tried.has(name) || !String(name).startsWith(own)) return read(name, options)
      tried.add(name)
      throw systemError('EBUSY', 'open')
    }
    stageCall(fs.promises, 'readFile', busyAtFirst)
    stageCall(fs, 'readFileSync', busyAtFirst)
    expect((await characters.save(file, `# Edited\n${sailor()}`)).diverted).toBeUndefined()
    expect((await readBook(own)).files).toEqual([{ path: 'a.md', text: 'Text' }])
    expect(tried.size).toBe(2)
  })
})

describe('at the root of a drive', () => {
  it('files are saved, though the root cannot be made', async () => {
    useNewProfile()
    const root = temporaryFolder({ 'rules.md': 'Old' })
    stageCall(fs.promises, 'mkdir', (mkdir) => async (folder, options) => {
      if (folder === root) throw systemError('EPERM', 'mkdir')
      return mkdir(folder, options)
    })
    await saveFile(path.join(root, 'rules.md'), { path: 'rules.md', base: 'Old', text: 'New' })
    await createFile(root, 'Ann', '.character', '')
    await createFolder(root, 'Book', new Map())
    expect(fs.readdirSync(root).sort()).toEqual(['Ann.character', 'Book', 'rules.md'])
    expect(textOf(root, 'rules.md')).toBe('New')
  })

  it('the recycle bin is no part of a book', async () => {
    const { files } = await readBook(temporaryFolder({ 'a.md': '', '$RECYCLE.BIN/old.md': '' }))
    expect(files.map((file) => file.path)).toEqual(['a.md'])
  })
})

describe('a name that Windows cannot write', () => {
  const REFUSED = [
    'why?.md',
    'a*b.md',
    '"a".md',
    'a|b.md',
    '<a>.md',
    'con.md',
    'LPT¹.md',
    'nul .md',
  ]

  it.each([...REFUSED, 'aux/a.md', 'etc./a.md'])('is not shared: %s', (name) => {
    expect(() => packSharedFile(parcelOf({ [name]: '' }))).toThrow(`the name "${name}". Windows`)
  })

  it('is not shared if it differs from another only in case', () => {
    expect(() => packSharedFile(parcelOf({ 'Gear.md': '', 'gear.md': '' }))).toThrow(
      'for "Gear.md"',
    )
  })

  it('stops a shared file only on a system that refuses it', () => {
    const faults = ['linux', 'darwin', 'win32'].map((system) => findNameFault(['why?.md'], system))
    expect(faults.map(Boolean)).toEqual([false, false, true])
  })

  it.each(REFUSED)('is given to no chapter and no new file: %s', async (name) => {
    useNewProfile()
    const book = temporaryFolder({ 'a.md': '' })
    await expect(renameFile(book, 'a.md', name)).rejects.toThrow(/Windows .* Choose another name/)
    expect(windowsNameFault(`${fileStem(path.parse(name).name)}.md`)).toBeUndefined()
  })

  it('is not seen in one that only starts like a device’s', async () => {
    const files = { 'conflict.md': '', 'com10.md': '', 'null/aux-ships.md': '' }
    const folder = temporaryFolder({ 'a.rulewright': packSharedFile(parcelOf(files)) })
    expect((await readSharedFile(path.join(folder, 'a.rulewright'))).book.size).toBe(4)
  })
})
