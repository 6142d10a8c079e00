import { cpSync, mkdirSync, readFileSync, renameSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { formatScreen } from '@core/reference/gm-screen/file-format'
import { copyBook } from '@main/writing/arrange-files'
import { draftsOf, FileHistory } from '@main/writing/file-history'
import { saveFile } from '@main/writing/save-file'
import { findRenamedBook, rememberBook } from '@main/files/known-books'
import { readBook } from '@main/files/read-book'
import { ScreenFiles } from '@main/files/screen-files'
import { readScreenOf } from '@main/files/screen-owners'
import { screensFolder } from '@main/files/user-places'
import { temporaryFolder } from '../temporary-folder'
import { useNewProfile } from './staged-system'

function shelfOf(files) {
  useNewProfile()
  const shelf = temporaryFolder(files)
  return (name) => path.join(shelf, name)
}

const open = async (book) => rememberBook(book, await readBook(book))

function write(file, text) {
  mkdirSync(path.dirname(file), { recursive: true })
  writeFileSync(file, text)
}

describe('the history and the draft', () => {
  const DRAFT = { path: 'a.md', base: '# Tides\nSaved', text: '# Tides\nMine' }

  async function worked(book = 'tides') {
    const at = shelfOf({ 'tides/a.md': '# Tides\n', 'far/note.txt': '' })
    await open(at(book))
    await saveFile(at(book), { path: 'a.md', base: '# Tides\n', text: DRAFT.base })
    await open(at(book))
    await new FileHistory(at(book), 'a.md').keepDraft(DRAFT)
    return at
  }

  async function keptFor(book) {
    await open(book)
    return [(await new FileHistory(book, 'a.md').versions()).length, await draftsOf(book)]
  }

  it.each([
    ['is renamed', 'tides', 'tides', 'waves', 'waves'],
    ['is moved', 'tides', 'tides', 'far/waves', 'far/waves'],
    ['is one file, in a folder that is renamed', 'tides/a.md', 'tides', 'waves', 'waves/a.md'],
    ['is one file, and is moved', 'tides/a.md', 'tides/a.md', 'far/a.md', 'far/a.md'],
  ])('follow a book that %s', async (_, book, from, to, now) => {
    const at = await worked(book)
    renameSync(at(from), at(to))
    expect(await keptFor(at(now))).toEqual([2, [DRAFT]])
  })

  it('follow a book that is renamed and then edited elsewhere', async () => {
    const at = await worked()
    renameSync(at('tides'), at('waves'))
    write(at('waves/a.md'), '# Tides\nTheirs')
    expect(await findRenamedBook(at('tides'))).toBe(at('waves'))
    expect(await keptFor(at('waves'))).toEqual([2, [DRAFT]])
  })

  it('follow a book to another disk, but not into a copy', async () => {
    const at = await worked()
    for (const name of ['copy', 'carried']) cpSync(at('tides'), at(name), { recursive: true })
    expect(await keptFor(at('copy'))).toEqual([0, []])
    rmSync(at('tides'), { recursive: true })
    expect(await keptFor(at('carried'))).toEqual([2, [DRAFT]])
  })

  it('stay with a book whose folder is replaced', async () => {
    const at = await worked()
    write(at('restored/a.md'), '# Old tides')
    rmSync(at('tides'), { recursive: true })
    renameSync(at('restored'), at('tides'))
    expect(await keptFor(at('tides'))).toEqual([2, [DRAFT]])
  })

  it('do not pass to a new book that takes the old name', async () => {
    const at = await worked()
    renameSync(at('tides'), at('waves'))
    write(at('tides/a.md'), '# Another')
    expect(await keptFor(at('tides'))).toEqual([0, []])
    expect(await keptFor(at('waves'))).toEqual([2, [DRAFT]])
  })

  it('do not pass from a deleted book to the next one made', async () => {
    const at = await worked()
    rmSync(at('tides'), { recursive: true })
    write(at('clouds/a.md'), '# Clouds')
    expect(await keptFor(at('clouds'))).toEqual([0, []])
  })

  it('keep her text when the file was saved as Windows-1252, which is left alone', async () => {
    const at = await worked()
    const theirs = Buffer.from('# Marées', 'latin1')
    write(at('tides/a.md'), theirs)
    await expect(saveFile(at('tides'), DRAFT)).rejects.toThrow(/a\.md .* save it again as UTF-8/)
    const copy = await copyBook(at('tides'), [DRAFT])
    expect(readFileSync(path.join(copy, 'a.md'), 'utf8')).toBe(DRAFT.text)
    expect([readFileSync(at('tides/a.md')), await draftsOf(at('tides'))]).toEqual([theirs, [DRAFT]])
  })
})

describe('a GM screen', () => {
  const BOOKS = { 'sea/rules/a.md': '# Storms', 'sky/rules/a.md': '# Clouds' }
  const pin = (title) => ({ title, section: `a--${title.toLowerCase()}`, note: '' })
  const screenOf = async (book) => readScreenOf(book, await readBook(book))
  const titlesOn = async (book) => (await screenOf(book)).pins.map(({ title }) => title)

  async function pinIn(book, title) {
    await new ScreenFiles(screensFolder()).save({ ...(await screenOf(book)), pins: [pin(title)] })
  }

  const saveAsReleased = (...titles) =>
    write(
      path.join(screensFolder(), 'rules.screen'),
      formatScreen({ bookId: 'rules', pins: titles.map(pin) }),
    )

  it('is not shared by books that have only a folder’s name in common', async () => {
    const at = shelfOf({
      ...BOOKS,
      'twin/rules/a.md': '# Storms',
      'named.md': '---\nid: rules\n---\n',
    })
    await pinIn(at('sea/rules'), 'Storms')
    for (const other of ['sky/rules', 'twin/rules', 'named.md']) {
      expect(await titlesOn(at(other))).toEqual([])
      await pinIn(at(other), 'Clouds')
    }
    expect(await screenOf(at('sea/rules'))).toEqual({ bookId: 'rules', pins: [pin('Storms')] })
  })

  it('is shared by books that state one id', async () => {
    const page = '---\nid: tides\n---\n# Storms'
    const at = shelfOf({ 'one/a.md': page, 'two/a.md': page })
    await pinIn(at('one'), 'Storms')
    expect(await titlesOn(at('two'))).toEqual(['Storms'])
  })

  it('follows a book that is renamed, and then given an id', async () => {
    const at = shelfOf(BOOKS)
    await pinIn(at('sea/rules'), 'Storms')
    renameSync(at('sea/rules'), at('tides'))
    expect(await titlesOn(at('tides'))).toEqual(['Storms'])
    write(at('tides/book.md'), '---\nid: salt\n---\n')
    expect(await titlesOn(at('tides'))).toEqual(['Storms'])
  })

  it('follows a book that is carried off and edited', async () => {
    const at = shelfOf({ ...BOOKS, 'stick/rules/a.md': '# Storms\nEdited' })
    await pinIn(at('sea/rules'), 'Storms')
    rmSync(at('sea'), { recursive: true })
    expect(await titlesOn(at('sky/rules'))).toEqual([])
    expect(await titlesOn(at('stick/rules'))).toEqual(['Storms'])
  })

  it('of release 0.1 opens in the book that its pins are in, whichever opens first', async () => {
    const at = shelfOf({ 'sea/rules/a.md': '# Storms', 'sky/rules/b.md': '# Clouds' })
    saveAsReleased('Storms')
    expect(await titlesOn(at('sky/rules'))).toEqual([])
    expect(await titlesOn(at('sea/rules'))).toEqual(['Storms'])
  })

  it('of release 0.1 opens though its headings were renamed', async () => {
    const at = shelfOf(BOOKS)
    saveAsReleased('Gales')
    expect(await titlesOn(at('sea/rules'))).toEqual(['Gales'])
  })

  it('that two books shared in release 0.1 leaves each its pins', async () => {
    const at = shelfOf(BOOKS)
    saveAsReleased('Storms', 'Clouds')
    expect(await titlesOn(at('sea/rules'))).toEqual(['Storms', 'Clouds'])
    expect(await titlesOn(at('sky/rules'))).toEqual(['Clouds'])
  })
})
