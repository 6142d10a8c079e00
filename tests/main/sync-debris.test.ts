import { expect, it } from 'vitest'
import { peekBook } from '@main/files/peek-book'
import { readBook } from '@main/files/read-book'
import { temporaryFolder } from '../temporary-folder'

async function read(files) {
  const source = await readBook(temporaryFolder(files))
  return {
    paths: [...source.files, ...source.characters].map(({ path }) => path),
    faults: source.diagnostics.map(({ file, severity, code }) => `${file} ${severity} ${code}`),
  }
}

it.each([
  "lore (Ann's conflicted copy 2026-12-30).md",
  "lore (Ann's conflicted copy 2026-12-30 (1)).md",
  'lore (In Konflikt stehende Kopie von Ann 2026-12-30).md',
  'lore (Copie en conflit de Ann 2026-12-30).md',
  'lore (Ann の競合コピー 2026-12-30).md',
  'lore (Case Conflict).md',
  'lore (conflicted copy 2026-12-30 093612).md',
  'lore (SFConflict ann 2026-12-30-09-36-12).md',
  'lore.sync-conflict-20261230-093612-ABCDEF1.md',
  'lore_conflict-20261230-093612.md',
  'lore_Ann-PC_Dec-30-0936-2026_Conflict_1.md',
  'lore [conflicted].md',
  'lore[Conflict].md',
  'lore-DESKTOP-4F7K2QX.md',
  'lore-LAPTOP-4F7K2QXA-2.md',
  'lore-Ann’s MacBook Air.md',
])('leaves out %s, with a warning', async (copy) => {
  expect(await read({ 'lore.md': '# Lore', [copy]: '# Lore' })).toEqual({
    paths: ['lore.md'],
    faults: [`${copy} warning conflicted-copy`],
  })
})

it('leaves out a conflicted folder, character or front page too', async () => {
  const mark = ' (conflicted copy 2026-12-30)'
  const { paths, faults } = await read({
    'book.md': '',
    [`book${mark}.md`]: '',
    'part/a.md': '',
    [`part${mark}/a.md`]: '',
    'characters/ann.character': '',
    [`characters/ann${mark}.character`]: '',
  })
  expect(paths).toEqual(['book.md', 'part/a.md', 'characters/ann.character'])
  expect(faults).toHaveLength(3)
})

it('still takes a book’s settings from its one page', async () => {
  const book = temporaryFolder({ 'a.md': '---\nid: tides\n---\n', 'a [conflicted].md': '' })
  expect((await peekBook(book)).id).toBe('tides')
})

it.each([
  'lore (Conflict).md',
  'lore-conflict.md',
  'lore.conflict.md',
  'lore (2026-12-30).md',
  'lore 2.md',
  'lore-SAMPLE-PC.md',
  'tales (conflicted copy 2026-12-30).md',
])('reads %s as a chapter of its own', async (name) => {
  const { paths, faults } = await read({ 'lore.md': '# Lore', [name]: '# More' })
  expect([paths.length, faults]).toEqual([2, []])
})

it.each(['old-lore 2.md', 'old-lore (1).md', 'old-lore-STUDY.md'])(
  'reads %s, but asks about it if its title is the same too',
  async (name) => {
    const { paths, faults } = await read({ 'old-lore.md': '# Lore\nNew', [name]: '# Lore\r\nOld' })
    expect([paths.length, faults]).toEqual([2, [`${name} warning possible-copy`]])
  },
)

it('warns of what is only in iCloud, under its real name', async () => {
  const files = { '.magic.md.icloud': '', 'art/.map.png.icloud': '', '.notes.txt.icloud': '' }
  const { faults } = await read({ ...files, 'a.md': '', '.a.md.icloud': '' })
  expect(faults.sort()).toEqual([
    'art/map.png warning not-downloaded',
    'magic.md warning not-downloaded',
  ])
  expect((await read(files)).faults).toContain('magic.md warning not-downloaded')
})
