import { cpSync, rmSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { expect, test } from 'vitest'
import { profileFolder } from '@main/files/user-places'
import { readSharedFile } from '@main/sharing/shared-file'
import { shareBook } from '@main/sharing/share-book'
import { page, useProfile } from '../house-rules/shelf'
import { FROZEN } from '../release/frozen-files'
import { temporaryFolder } from '../temporary-folder'

async function shared(book, options?) {
  const file = path.join(temporaryFolder(), 'a.rulewright')
  await shareBook(book, file, options)
  const parcel = await readSharedFile(file)
  return Object.fromEntries(
    [...parcel.book, ...parcel.extras].map(([name, bytes]) => [name, String(bytes)]),
  )
}

test('players get no secret of a book or its base, and a co-writer gets all', async () => {
  useProfile()
  const folder = temporaryFolder({
    'base/book.md': page(
      { id: 'base' },
      '# Base\n\n![](open.svg)\n\n> [!gm]\n> SECRET ![](SECRET.svg)',
    ),
    'base/open.svg': '<svg/>',
    'base/SECRET.svg': '<svg/>',
    'house/book.md': page(
      { id: 'house', extends: 'base', cover: 'cover.svg' },
      '# House\n\n%% SECRET %%\n\n> [!gm]\n> ```rules\n> ruling SECRET as tick default no\n> ```',
    ),
    'house/cover.svg': '<svg/>',
    'house/GM only/SECRET-unused.svg': '<svg/>',
    'house/characters/SECRET.character': 'rulewright: 1\nbook: { id: house }\nend: true\n',
  })
  const rulings = { party: 'Friday', book: 'house', rulings: { SECRET: true } }
  const open = await shared(path.join(folder, 'house'), { rulings })
  expect(JSON.stringify(open)).not.toContain('SECRET')
  expect(Object.keys(open).sort()).toEqual([
    '.bases/base/book.md',
    '.bases/base/open.svg',
    'book.md',
    'cover.svg',
    'rulings.json',
    'what-changed.md',
  ])
  const whole = await shared(path.join(folder, 'house'), { withGm: true })
  expect(JSON.stringify(whole).match(/SECRET/g)).toHaveLength(7)
})

test('what changed tells of no secret that came, went, or was once open', async () => {
  useProfile()
  const book = temporaryFolder({ 'book.md': page({ id: 't' }, '# Town'), 'b.md': '# SECRET later' })
  const write = (name, text) => writeFileSync(path.join(book, name), text)
  await shared(book)
  write('b.md', page({ draft: true }, '# SECRET later'))
  write('c.md', page({ gm: true }, '# SECRET page'))
  write('d.md', '# Inn\n\n> [!gm]\n> Table: SECRET\n>\n> | A | B |\n> |-|-|\n> | x | 1 |')
  expect((await shared(book))['what-changed.md']).toMatch(/Sections\n> - Added \*\*Inn\*\*\n$/)
  await shared(book, { withGm: true })
  rmSync(path.join(book, 'c.md'))
  write('d.md', '# Inn\n\nWarm.')
  expect((await shared(book))['what-changed.md']).toMatch(
    /:\n\n.*Sections\n> - Reworded \*\*Inn\*\*\n$/,
  )
})

test('what changed compares with the open part of what release 0.1 last shared', async () => {
  useProfile()
  const book = temporaryFolder()
  cpSync(path.join(FROZEN, 'tides'), book, { recursive: true })
  cpSync(path.join(FROZEN, 'profile/shared'), path.join(profileFolder(), 'shared'), {
    recursive: true,
  })
  expect((await shared(book))['what-changed.md']).toMatch(
    /:\n\n.*Sections\n> - Reworded \*\*Gear\*\*\n$/,
  )
})

test('house rules that openly change a secret row of their base are not sent', async () => {
  useProfile()
  const prices = (row) => `Table: Wares\n\n|Ware|Cost|\n|-|-|\n|Rope|1|\n|${row}|`
  const books = (row) =>
    temporaryFolder({
      'base/book.md': page({ id: 'base' }, `# Base\n\n${prices('[!gm] SECRET|9')}`),
      'house/book.md': page({ id: 'house', extends: 'base' }, `# House\n\n${prices(row)}`),
    })
  await expect(shared(path.join(books('SECRET|8'), 'house'))).rejects.toThrow(
    /book.md:\d+: This changes "Wares › SECRET"/,
  )
  for (const row of ['[!gm] SECRET|8', 'Oar|2']) {
    expect(JSON.stringify(await shared(path.join(books(row), 'house')))).not.toContain('SECRET')
  }
})
