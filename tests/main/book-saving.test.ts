import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import fc from 'fast-check'
import writeFileAtomic from 'write-file-atomic'
import { afterEach, describe, expect, it, vi } from 'vitest'
import { addImage, copyBook, renameFile } from '@main/writing/arrange-files'
import { needsCopy } from '@main/writing/book-place'
import { draftsOf, FileHistory } from '@main/writing/file-history'
import { saveFile } from '@main/writing/save-file'
import { decodeStored } from '@main/writing/stored-text'
import { temporaryFolder } from '../temporary-folder'

vi.mock('write-file-atomic', { spy: true })
afterEach(() => void vi.unstubAllEnvs().useRealTimers())

function bookOf(files) {
  vi.stubEnv('RULEWRIGHT_USER_DATA', temporaryFolder())
  vi.stubEnv('RULEWRIGHT_DOCUMENTS', temporaryFolder())
  return temporaryFolder(files)
}
const read = (book, file) => readFileSync(path.join(book, file), 'utf8')

async function historyOf(book, file) {
  const history = new FileHistory(book, file)
  return Promise.all((await history.versions()).map(({ id }) => history.read(id)))
}

describe('a saved file', () => {
  const encodings = {
    'UTF-8': (text) => Buffer.from(text),
    'UTF-16LE': (text) => Buffer.from(text, 'utf16le'),
    'UTF-16BE': (text) => Buffer.from(text, 'utf16le').swap16(),
  }
  it.each(Object.entries(encodings))(
    'keeps %s, its mark and mixed line ends',
    async (_, encode) => {
      const book = bookOf({ 'a.md': encode('\ufeff# É\r\none\ntwo  \r\ngone\nthree\rend') })
      const base = '# É\none\ntwo  \ngone\nthree\nend'
      await saveFile(book, { path: 'a.md', base, text: '# É\nnew\none!\ntwo  \nthree\nend' })
      const saved = readFileSync(path.join(book, 'a.md'))
      expect(saved).toEqual(encode('\ufeff# É\r\nnew\none!\ntwo  \r\nthree\rend'))
    },
  )

  it('always reads back as the text that was saved, and unedited as the same bytes', () => {
    const text = (...ends) =>
      fc.array(fc.constantFrom('a', 'é ', ...ends)).map((parts) => parts.join(''))
    const property = fc.property(text('\n', '\r\n', '\r'), text('\n'), (saved, edited) => {
      const stored = decodeStored(Buffer.from(saved))
      expect(String(stored.encode(stored.text))).toBe(saved)
      expect(decodeStored(stored.encode(edited)).text).toBe(edited)
    })
    fc.assert(property, { seed: 1, numRuns: 500 })
  })
})

describe('work that cannot be saved', () => {
  const revision = { path: 'a.md', base: 'Old', text: 'Mine' }

  it('leaves a file that changed outside, and keeps both texts', async () => {
    const book = bookOf({ 'a.md': 'Theirs' })
    expect(await saveFile(book, revision)).toBe('Theirs')
    expect(read(book, 'a.md')).toBe('Theirs')
    expect(await historyOf(book, 'a.md')).toEqual(['Mine', 'Theirs'])
    expect(await draftsOf(book)).toEqual([revision])
  })

  it.each([
    ['ENOSPC', /disk is full/],
    ['EACCES', /not permitted/],
    ['EROFS', /read-only/],
  ])('is a draft after %s, until a save works', async (code, message) => {
    const book = bookOf({ 'a.md': 'Old' })
    const { default: write } = await vi.importActual('write-file-atomic')
    const failing = vi
      .mocked(writeFileAtomic)
      .mockImplementation((file, ...rest) =>
        file.startsWith(book)
          ? Promise.reject(Object.assign(new Error(code), { code }))
          : write(file, ...rest),
      )
    await expect(saveFile(book, revision)).rejects.toThrow(message)
    expect([read(book, 'a.md'), await draftsOf(book)]).toEqual(['Old', [revision]])
    failing.mockImplementation(write)
    await saveFile(book, revision)
    expect([read(book, 'a.md'), await draftsOf(book)]).toEqual(['Mine', []])
  })

  it('is a draft when the folder is gone', async () => {
    const book = bookOf({ 'a.md': 'Old' })
    rmSync(book, { recursive: true })
    await expect(saveFile(book, revision)).rejects.toThrow(/is gone/)
    expect(await draftsOf(book)).toEqual([revision])
  })
})

describe('the history', () => {
  it('makes one version of steady typing, and keeps what a cut, a paste or a restore replaced', async () => {
    vi.useFakeTimers({ toFake: ['Date'], now: 0 })
    const book = bookOf({ 'a.md': 'Found' })
    const texts = ['Found', 'Found, t', 'Found, typed', 'Pasted over it all', '', 'Found']
    for (const [at, text] of texts.slice(1).entries())
      await saveFile(book, { path: 'a.md', base: texts[at], text })
    expect(await historyOf(book, 'a.md')).toEqual([
      'Found',
      '',
      'Pasted over it all',
      'Found, typed',
      'Found',
    ])
  })

  it('follows a renamed file, which replaces no other', async () => {
    const book = bookOf({ 'a.md': 'A', 'b.md': 'B' })
    await saveFile(book, { path: 'a.md', base: 'A', text: 'A!' })
    await expect(renameFile(book, 'a.md', 'b.md')).rejects.toThrow(/already/)
    await renameFile(book, 'a.md', 'c.md')
    expect(await historyOf(book, 'c.md')).toEqual(['A!', 'A'])
  })
})

describe('writes', () => {
  it.each([
    '../out.md',
    'link/out.md',
    'linked.md',
    'dangling.md',
    '.git/a.md',
    'run.sh',
    '/out.md',
  ])('are refused for %s', async (file) => {
    const around = bookOf({ 'book/a.md': '', 'other/theirs.md': 'Theirs' })
    const book = path.join(around, 'book')
    symlinkSync(path.join(around, 'other'), path.join(book, 'link'))
    symlinkSync(path.join(around, 'other/theirs.md'), path.join(book, 'linked.md'))
    symlinkSync(path.join(around, 'other/none.md'), path.join(book, 'dangling.md'))
    await expect(saveFile(book, { path: file, base: 'Theirs', text: 'x' })).rejects.toThrow(
      /not a part/,
    )
    expect(readdirSync(path.join(around, 'other'))).toEqual(['theirs.md'])
    expect(read(around, 'other/theirs.md')).toBe('Theirs')
  })

  it('of a one-file book leave its neighbours alone', async () => {
    const book = path.join(bookOf({ 'a.md': '', 'b.md': '' }), 'a.md')
    await expect(saveFile(book, { path: 'b.md', base: '', text: 'x' })).rejects.toThrow(
      /not a part/,
    )
  })

  it('of a picture replace none, and take no other kind of file', async () => {
    const book = bookOf({ 'a.md': '', 'images/old-map.png': 'first' })
    expect(await addImage(book, '../old map.PNG', Buffer.from('x'))).toBe('images/old-map (2).png')
    await expect(addImage(book, 'map.exe', Buffer.from('x'))).rejects.toThrow(/PNG/)
  })
})

describe('a bundled book', () => {
  it('is edited in place only in a checkout', () => {
    const app = temporaryFolder({ 'rules-data/game/a.md': '' })
    const book = path.join(app, 'rules-data/game')
    expect([needsCopy(book, app), needsCopy(temporaryFolder(), app)]).toEqual([true, false])
    mkdirSync(path.join(app, 'src-main'))
    expect(needsCopy(book, app)).toBe(false)
  })

  it('is copied whole, with the edits and its own line ends', async () => {
    const book = bookOf({ 'a.md': 'A\r\n', 'art/x.png': 'x' })
    writeFileSync(path.join(book, 'b.md'), 'B')
    const copy = await copyBook(book, [{ path: 'a.md', text: 'A!\n' }])
    expect(['a.md', 'b.md', 'art/x.png'].map((file) => read(copy, file))).toEqual([
      'A!\r\n',
      'B',
      'x',
    ])
    expect(await copyBook(book, [])).not.toBe(copy)
  })
})
