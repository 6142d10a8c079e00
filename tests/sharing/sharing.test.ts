import { randomBytes } from 'node:crypto'
import { appendFileSync, existsSync, readFileSync, readdirSync, writeFileSync } from 'node:fs'
import path from 'node:path'
import { unzipSync, zipSync } from 'fflate'
import { describe, expect, test } from 'vitest'
import { changesPage } from '@core/writing/sharing/changes-page'
import { packSharedFile, readSharedFile } from '@main/sharing/shared-file'
import { receiveBook } from '@main/sharing/receive-book'
import { shareBook } from '@main/sharing/share-book'
import { bookOf } from '../book/books'
import { rulesBlock, rulesOf, table } from '../game'
import { STARS, openBook, page, useProfile } from '../house-rules/shelf'
import { temporaryFolder } from '../temporary-folder'

const house = (version, cost) =>
  page({ id: 'house', title: 'House', version, extends: 'stars' }, `\`College cost = ${cost}\``)
const receive = async (file) => receiveBook(await readSharedFile(file))
const textOf = (...steps) => readFileSync(path.join(...steps), 'utf8')

/** Shares two versions of house rules, and then turns to the profile of whoever gets them. */
async function twoVersions() {
  useProfile()
  const folder = temporaryFolder({
    ...STARS,
    'stars/map.png': 'map',
    'house/book.md': house(1, 4),
    'house/secret.txt': '',
  })
  const [first, second] = ['1', '2'].map((name) => path.join(folder, `${name}.rulewright`))
  await shareBook(path.join(folder, 'house'), first, { withGm: true })
  writeFileSync(path.join(folder, 'house/book.md'), house(2, 6))
  const rulings = { party: 'Friday', book: 'house', rulings: {} }
  await shareBook(path.join(folder, 'house'), second, { withGm: true, rulings })
  return { first, second, books: useProfile() }
}

test('a book arrives whole with its base, its pictures and what changed', async () => {
  const { second, books } = await twoVersions()
  const { location } = await receive(second)
  expect(location).toBe(path.join(books, 'House'))
  const { faults, source } = await openBook(location)
  expect([faults, source.bases[0].images]).toEqual([[], ['map.png']])
  expect(textOf(location, 'what-changed.md')).toMatch(
    /Compared with version 1:.*Changed \*\*College cost\*\* from 4 to 6/s,
  )
  expect(readdirSync(location).sort()).toEqual([
    '.bases',
    '.received.json',
    'book.md',
    'what-changed.md',
  ])
  expect(String((await readSharedFile(second)).extras.get('rulings.json'))).toContain('Friday')
})

test.each([
  ['first', 'second'],
  ['second', 'first'],
  ['first', 'second', 'second', 'first'],
])('the newest version is the book and the other is kept, in any order (%#)', async (...order) => {
  const sent = await twoVersions()
  for (const name of order) await receive(sent[name])
  const older = path.join(sent.books, '../Older versions')
  expect([readdirSync(sent.books), readdirSync(older)]).toEqual([['House'], ['House 1']])
  expect(textOf(sent.books, 'House/book.md')).toContain('cost = 6')
  expect((await openBook(path.join(older, 'House 1'))).faults).toEqual([])
})

test('an edited copy is left where it is', async () => {
  const { first, second, books } = await twoVersions()
  const { location } = await receive(first)
  appendFileSync(path.join(location, 'book.md'), 'Mine.')
  await receive(second)
  expect(textOf(location, 'book.md')).toMatch(/cost = 4.*Mine\./s)
  expect(textOf(books, 'House 2/book.md')).toContain('cost = 6')
})

test('a book of one file keeps its id, and takes only the pictures that it shows', async () => {
  useProfile()
  const folder = temporaryFolder({
    'Cold Iron.md': '# Iron\n\n![](a.png)',
    'a.png': 'a',
    'private.png': 'b',
  })
  const file = path.join(folder, 'sent.rulewright')
  await shareBook(path.join(folder, 'Cold Iron.md'), file)
  const { book, source, faults } = await openBook((await receive(file)).location)
  expect([book.info.id, source.images, faults]).toEqual(['cold-iron', ['a.png'], []])
})

test('house rules whose base is missing are not shared', async () => {
  useProfile()
  const folder = temporaryFolder({ 'house/book.md': house(1, 4) })
  await expect(
    shareBook(path.join(folder, 'house'), path.join(folder, 'a.rulewright')),
  ).rejects.toThrow('no book with the id "stars"')
})

test('the page names each value, row, rule and section that changed, and adds nothing to the rules', () => {
  const before = STARS['stars/making.md']
  const after = before
    .replace('cost = 3', 'cost = 4')
    .replace('Rain', '`Wet = 1` \\| [x]')
    .replace('| Mast ', '| Gull ')
    .replace('this + 1', 'this + 2')
    .replace('A wind.', 'A storm.')
  const text = changesPage(bookOf(before), bookOf(after))
  expect(text.match(/(?<=^> - )\w+ \*\*.*?\*\*/gm)).toEqual([
    'Changed **College cost**',
    'Added **Wet**',
    'Added **Colleges › Gull**',
    'Changed **Colleges › Ewer › Omen**',
    'Removed **Colleges › Mast**',
    'Changed **Colleges › Pool**',
    'Reworded **Gale**',
  ])
  expect(bookOf(text)).toMatchObject({ tables: [], values: [], links: [], diagnostics: [] })
})

test('the page of changes tells a rename from an addition and a removal', () => {
  const game = (skill, cost, ...more) => [
    table('Skills', 'Skill | Cost', `${skill} | 1`),
    rulesBlock(`let ${cost} = 3`, `let Twice = ${cost} * 2`, ...more),
  ]
  const before = rulesOf(...game('Larceny', 'Fee'))
  const { book, renames } = rulesOf(
    ...game('Thievery', 'Toll', 'renamed Skills["Larceny"] to Thievery', 'renamed "Fee" to Toll'),
  )
  expect(changesPage(before.book, book, book, renames).match(/(?<=^> - ).*/gm)).toEqual([
    'Renamed **Skills › Larceny** to **Skills › Thievery**',
    'Renamed **Fee** to **Toll**',
  ])
})

describe('a bad file is refused, and nothing is written', () => {
  const adding =
    (name, bytes = Buffer.from('x')) =>
    (good) =>
      zipSync({ ...unzipSync(good), [name]: bytes }, { level: 1 })
  /** The archive's first entry, which is its manifest, followed by `padding` and then by `rest`. */
  function afterFirstEntry(good, padding, rest) {
    const end = good.indexOf('PK\x03\x04', 1)
    const entry = Buffer.concat([good.subarray(0, end), Buffer.alloc(padding)])
    entry.writeUInt32LE(entry.readUInt32LE(18) + padding, 18)
    return Buffer.concat([entry, good.subarray(rest ?? end)])
  }
  test.each([
    ['a file that is there twice', (good) => afterFirstEntry(good, 0, 0), 'damaged'],
    ['padding that unpacks to nothing', (good) => afterFirstEntry(good, 2 ** 20), 'damaged'],
    ['a path upward', adding('book/../../out.md'), 'which a book may not'],
    ['a Windows path', adding('book/..\\out.md'), 'which a book may not'],
    ['an absolute path', adding('/book/out.md'), 'which a book may not'],
    ['a program', adding('book/run.sh'), 'which a book may not'],
    ['a changed file', adding('book/book.md'), 'damaged'],
    ['half a file', (good) => good.subarray(0, good.length / 2), 'damaged'],
    ['no archive', () => 'Hello', 'damaged'],
    ['a later format', adding('manifest.json', Buffer.from('{"format":2}')), 'Update Rulewright'],
    [
      'a huge expansion',
      (good) => adding('book/big.md', Buffer.alloc(257 * 2 ** 20))(good),
      'more than 256 MB',
    ],
  ])('%s', { timeout: 120_000 }, async (_, spoil, cause) => {
    const { first, books } = await twoVersions()
    writeFileSync(first, spoil(readFileSync(first)))
    await expect(receive(first)).rejects.toThrow(cause)
    expect(existsSync(books)).toBe(false)
  })
})

test('a large picture that does not pack arrives as it was sent', async () => {
  const picture = randomBytes(8 * 2 ** 20)
  const book = new Map([
    ['book.md', Buffer.from('# Tides')],
    ['map.png', picture],
  ])
  const folder = temporaryFolder({
    'a.rulewright': packSharedFile({ book, extras: new Map(), sharedAt: 0 }),
  })
  const parcel = await readSharedFile(path.join(folder, 'a.rulewright'))
  expect(picture.equals(parcel.book.get('map.png'))).toBe(true)
})
