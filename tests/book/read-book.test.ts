import { symlinkSync, truncateSync } from 'node:fs'
import path from 'node:path'
import { UserError } from '@core/common/user-error'
import { readBook } from '@main/files/read-book'
import { describe, expect, it } from 'vitest'
import { temporaryFolder } from '../temporary-folder'
import { faultsOf } from './books'
import { MEGABYTE } from '@core/book/limits'

const MEGABYTE = 1024 * 1024
const pathsOf = (files) => files.map((file) => file.path)

describe('readBook', () => {
  it('reads pages and characters, lists pictures, and skips hidden and package folders', async () => {
    const kept = ['# odd é (1).md', 'B.MD', 'deep/er/c.markdown']
    const others = ['.git/a.md', '.a.md', 'node_modules/a.md', 'a.txt', 'a.character', 'art/a.png']
    const names = [...kept, ...others, 'characters/ann.character']
    const folder = temporaryFolder(Object.fromEntries(names.map((name) => [name, 'text'])))
    const source = await readBook(`${folder}${path.sep}`)
    expect(pathsOf(source.files)).toEqual(kept)
    expect(source).toMatchObject({
      name: path.basename(folder),
      characters: [{ path: 'characters/ann.character', text: 'text' }],
      images: ['art/a.png'],
      diagnostics: [],
    })
  })

  it('reads one file as a book, without its neighbours', async () => {
    const folder = temporaryFolder({ 'a.md': '# A', 'b.md': '# B' })
    expect(await readBook(path.join(folder, 'a.md'))).toMatchObject({
      name: 'a.md',
      files: [{ path: 'a.md', text: '# A' }],
    })
  })

  it('decodes UTF-8 and UTF-16 by their byte-order marks', async () => {
    const marked = '\ufeff# Café 魔\r\n'
    const folder = temporaryFolder({
      'a.md': marked,
      'b.md': Buffer.from(marked, 'utf16le'),
      'c.md': Buffer.from(marked, 'utf16le').swap16(),
    })
    const { files } = await readBook(folder)
    expect(files.map(({ text }) => text)).toEqual(Array(3).fill('# Café 魔\r\n'))
  })

  it.each(['latin1', 'utf16le'])(
    'reports a file in unmarked %s, and opens the rest',
    async (code) => {
      const source = await readBook(
        temporaryFolder({ 'a.md': Buffer.from('Café', code), 'b.md': 'B' }),
      )
      expect(faultsOf(source)).toEqual(['a.md:1 error not-utf8'])
      expect(source.diagnostics[0].message).toMatch(/save it again as UTF-8/)
      expect(pathsOf(source.files)).toEqual(['b.md'])
    },
  )

  it('follows symbolic links only within the book', async () => {
    const folder = temporaryFolder({ 'book/a.md': 'A', 'book-two/secret.md': 'Secret' })
    const link = (name, target) => symlinkSync(target, path.join(folder, 'book', name))
    link('file.md', '../book-two/secret.md')
    link('folder', '../book-two')
    link('gone.md', 'missing.md')
    link('loop', '.')
    link('twin.md', 'a.md')
    const source = await readBook(path.join(folder, 'book'))
    expect(pathsOf(source.files)).toEqual(['a.md', 'twin.md'])
    expect(faultsOf(source).sort()).toEqual([
      'file.md:1 warning outside-book',
      'folder:1 warning outside-book',
      'gone.md:1 error unreadable-file',
    ])
  })

  it('leaves out a file over 20 MB', async () => {
    const folder = temporaryFolder({ 'a.md': '', 'b.md': 'B' })
    truncateSync(path.join(folder, 'a.md'), 20 * MEGABYTE + 1)
    const source = await readBook(folder)
    expect([faultsOf(source), pathsOf(source.files)]).toEqual([
      ['a.md:1 error file-too-large'],
      ['b.md'],
    ])
  })

  const emptyPages = (count) =>
    Object.fromEntries(Array.from({ length: count }, (_, index) => [`${index}.md`, '']))

  it('refuses a book over 100 MB', async () => {
    const pages = emptyPages(6)
    const folder = temporaryFolder(pages)
    for (const name in pages) truncateSync(path.join(folder, name), 17 * MEGABYTE)
    await expect(readBook(folder)).rejects.toThrow(/more than 100 MB/)
  })

  it('refuses a book of over 20,000 files', async () => {
    await expect(readBook(temporaryFolder(emptyPages(20_001)))).rejects.toThrow(/20,000 files/)
  })

  it.each([
    ['missing', /no such file or folder/],
    ['notes', /no Markdown files/],
    ['notes/a.txt', /not a Markdown file/],
  ])('refuses %s in one line that names it', async (name, cause) => {
    const location = path.join(temporaryFolder({ 'notes/a.txt': 'A' }), name)
    const error = await readBook(location).catch((thrown) => thrown)
    expect(error).toBeInstanceOf(UserError)
    expect(error.message).toMatch(cause)
    expect(error.message.split('\n')).toEqual([expect.stringContaining(location)])
  })
})
