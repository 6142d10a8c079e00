import { readdirSync, readFileSync, symlinkSync, truncateSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, it, onTestFinished, vi } from 'vitest'
import { parseCharacter } from '@core/character/file-format'
import { formatCsv } from '@core/reference/csv'
import { parseScreen } from '@core/reference/gm-screen/file-format'
import { printJson } from '@main/cli/terminal'
import { examplesOf } from '@main/library/library'
import { peekBook } from '@main/files/peek-book'
import { readBook } from '@main/files/read-book'
import { readCharacter } from '@main/library/read-character'
import { wordToHtml } from '@main/import/word-to-html'
import { PartyFolders } from '@main/party/party-folders'
import { wordFile } from '../import/small-texts'
import { sailor } from '../small-game'
import { temporaryFolder } from '../temporary-folder'

/** Makes `files`, and links from each key of `links` to its value. Gives a path maker. */
function linked(files, links = {}) {
  const folder = temporaryFolder(files)
  const at = (name) => path.join(folder, name)
  for (const [from, to] of Object.entries(links)) symlinkSync(at(to), at(from))
  return at
}

describe('a link out of a book', () => {
  const secrets = {
    'private/diary/book.md': '---\nid: diary\ntitle: My diary\n---\n',
    'private/ann.character': sailor(),
  }

  it('gives it no title', async () => {
    const at = linked({ ...secrets, 'gift/a.md': '' }, { 'gift/book.md': 'private/diary/book.md' })
    expect(await peekBook(at('gift'))).toMatchObject({ id: 'gift' })
  })

  it.each([
    [{ 'gift/characters': 'private' }, {}],
    [{ 'gift/characters/a.character': 'private/ann.character' }, { 'gift/characters/.keep': '' }],
  ])('gives it no example characters: %j', async (links, files) => {
    const at = linked({ ...secrets, ...files, 'gift/a.md': '' }, links)
    expect(await examplesOf([at('gift')])).toEqual([])
  })

  it('gives it no base', async () => {
    const gift = { 'in/gift/book.md': '---\nextends: diary\n---\n', 'in/gift/.bases/.keep': '' }
    const at = linked({ ...secrets, ...gift }, { 'in/gift/.bases/diary': 'private/diary' })
    expect((await readBook(at('in/gift'))).diagnostics).toMatchObject([{ code: 'missing-base' }])
  })
})

describe('a link out of a party', () => {
  const pending = (files) => ({ 'party/.saving.json': JSON.stringify({ rulewright: 1, files }) })

  it('is not read', async () => {
    const at = linked({ secret: 'mine', 'party/party.json': '' }, { 'party/a.character': 'secret' })
    const files = await new PartyFolders(at('')).read(at('party'))
    expect(files['a.character']).toEqual({ fault: expect.stringMatching(/is a link/) })
  })

  it('is not written through by a save that the party claims was cut short', async () => {
    const files = { secret: 'mine', ...pending({ 'log.json': 'theirs' }) }
    const at = linked(files, { 'party/log.json': 'secret' })
    await expect(new PartyFolders(at('')).read(at('party'))).rejects.toThrow(/log.json is a link/)
    expect(readFileSync(at('secret'), 'utf8')).toBe('mine')
  })

  it('takes no former member', async () => {
    const files = { 'home/own': '', 'party/a.json': 'theirs', ...pending({ 'a.json': null }) }
    const at = linked(files, { 'party/Former members': 'home' })
    await expect(new PartyFolders(at('')).read(at('party'))).rejects.toThrow(/is a link/)
    expect(readdirSync(at('home'))).toEqual(['own'])
  })
})

describe('a character file', () => {
  it.each(['a.character', 'a.pdf'])('%s is refused unread when it is too large', async (name) => {
    const file = linked({ [name]: '' })(name)
    truncateSync(file, 21 * 1024 * 1024)
    await expect(readCharacter(file)).rejects.toThrow(/larger than 20 MB/)
  })

  it('may be UTF-16 with a mark, and have a typographic minus', async () => {
    const text = `\ufeff${sailor().replace('end:', 'tracks:\n  Luck: −2\nend:')}`
    const file = linked({ 'a.character': Buffer.from(text, 'utf16le') })('a.character')
    expect((await readCharacter(file)).character.tracks).toEqual({ Luck: -2 })
  })

  it('may not give a key twice', () => {
    const text = sailor().replace('book:', 'name: Bo\nbook:')
    expect(() => parseCharacter(text, 'a')).toThrow(/^a:3: .*"name" is there twice/)
  })
})

it('a GM screen with an alias is refused at its line', () => {
  const text = 'rulewright-screen: 1\nbook: a\npins:\n  - note: *loud*\n'
  expect(() => parseScreen(text, 'a')).toThrow(/line 4, text that starts with \* needs quotes/)
})

it('a Word file that understates a part’s size is refused', async () => {
  const bytes = Buffer.from(
    wordFile('', { 'word/styles.xml': Buffer.from(`<a>${' '.repeat(5_000_000)}</a>`) }),
  )
  // In the archive's directory, an entry's unpacked size stands 22 bytes before its name.
  bytes.writeUInt32LE(10, bytes.lastIndexOf('word/styles.xml') - 22)
  await expect(wordToHtml(bytes)).rejects.toThrow(/damaged/)
})

it('no terminal code comes out in CSV or JSON', () => {
  const text = 'a\x1b[2Jb\x9b2J'
  expect(formatCsv([[text, '\x07=1+1']])).toBe("a [2Jb 2J,' =1+1\n")
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true)
  onTestFinished(() => write.mockRestore())
  printJson(text)
  expect(write).toHaveBeenCalledWith('"a\\u001b[2Jb\\u009b2J"\n')
})
