import path from 'node:path'
import { describe, expect, it } from 'vitest'
import { findBook } from '@main/files/find-book'
import { bundledBooksFolder } from '@main/files/installation'
import { readLibrary } from '@main/library/library'
import { Recents } from '@main/files/recents'
import { chooseStartup } from '@main/host/startup'
import { sailor } from '../small-game'
import { temporaryFolder } from '../temporary-folder'

const BUNDLED = path.join(bundledBooksFolder, 'oni')
const front = (id: string) => `---\nid: ${id}\n---\n`

function place(files: Record<string, string>) {
  const folder = temporaryFolder(files)
  const at = (name: string) => path.join(folder, name)
  return { at, recents: () => new Recents(at('profile/recents.json')) }
}

describe('the book of a character', () => {
  it('is the copy that it sits in, before a recent or a bundled one', async () => {
    const { at } = place({ 'copy/book.md': front('oni'), 'recent/book.md': front('oni') })
    const known = [at('gone'), at('recent')]
    expect(await findBook('Oni', at('copy/characters/a.character'), known)).toBe(at('copy'))
    expect(await findBook('oni', at('a.character'), known)).toBe(at('recent'))
    expect(await findBook('oni', at('a.character'))).toBe(BUNDLED)
  })

  it('is not a folder of notes that is named after the game', async () => {
    const { at } = place({ 'oni/notes.md': '# Notes', 'oni/oni.md': '# More notes' })
    expect(await findBook('oni', at('oni/a.character'))).toBe(BUNDLED)
  })

  it('may be a single file beside it, or a folder with no book.md', async () => {
    const { at } = place({ 'game.md': front('skiffs'), 'rafts/a.md': 'A', 'rafts/b.md': 'B' })
    expect(await findBook('skiffs', at('a.character'))).toBe(at('game.md'))
    expect(await findBook('rafts', at('rafts/characters/a.character'))).toBe(at('rafts'))
    expect(await findBook('barges', at('a.character'))).toBeUndefined()
  })
})

describe('the library', () => {
  it('lists a damaged character with its fault, beside the sound ones', async () => {
    const { at, recents } = place({ 'own/a.character': sailor(), 'own/b.character': 'name: [' })
    const { ownCharacters } = await readLibrary(recents(), at('own'))
    expect(ownCharacters.toSorted((a, b) => a.path.localeCompare(b.path))).toMatchObject([
      { name: 'Ysolde', bookId: 'skiffs' },
      { name: 'b', fault: expect.stringContaining('b.character:1') },
    ])
  })

  it('lists bundled books once, with their examples, and recent books that still exist', async () => {
    const { at, recents } = place({ 'mine/book.md': front('mine') })
    for (const book of [at('gone'), at('mine'), BUNDLED]) recents().add('books', book)
    const { bundledBooks, recentBooks } = await readLibrary(recents(), at('own'))
    const oni = bundledBooks.find(({ id }) => id === 'oni')
    expect(oni).toMatchObject({ title: 'Oni of Oniboshi', location: BUNDLED })
    expect(oni.examples.map(({ name }) => name)).toContain('Masalius the Godborn')
    expect(recentBooks.map(({ id }) => id)).toEqual(['mine'])
  })
})

describe('at the start', () => {
  it('a first run, or a damaged list of recents, opens the first bundled book', async () => {
    const { recents } = place({ 'profile/recents.json': '{"books": [' })
    const { bookLocation, reason } = await chooseStartup({}, recents())
    expect([bookLocation, reason]).toEqual([BUNDLED, 'first-run'])
  })

  it('the last character comes back only with its own book', async () => {
    const { at, recents } = place({ 'skiffs/book.md': front('skiffs'), 'a.character': sailor() })
    recents().add('books', at('skiffs'))
    recents().add('characters', at('a.character'))
    expect(await chooseStartup({}, recents())).toEqual({
      bookLocation: at('skiffs'),
      characterPath: at('a.character'),
      reason: 'resumed',
    })
    recents().add('books', BUNDLED)
    expect(await chooseStartup({}, recents())).toEqual({ bookLocation: BUNDLED, reason: 'resumed' })
    const named = await chooseStartup({ characterPath: at('a.character') }, recents())
    expect(named.bookLocation).toBe(at('skiffs'))
  })
})
