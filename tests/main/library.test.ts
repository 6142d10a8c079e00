import path from 'node:path'
import { expect, it, vi } from 'vitest'
import { SMALL_GAME } from '../small-game'
import { temporaryFolder } from '../temporary-folder'

it('knows which bundled books build characters, even those with no examples', async () => {
  const folder = temporaryFolder({
    'books/order.txt': 'skiffs\nlore\n',
    'books/skiffs/book.md': SMALL_GAME['book.md'],
    'books/skiffs/crew.md': SMALL_GAME['crew.md'],
    'books/lore/book.md': '---\ntitle: Lore\n---\n# Tides\n',
  })
  vi.stubEnv('RULEWRIGHT_DOCUMENTS', folder)
  vi.doMock('@main/files/installation', async (original) => ({
    ...(await original()),
    bundledBooksFolder: path.join(folder, 'books'),
  }))
  const { readLibrary } = await import('@main/library/library')
  const { bundledBooks } = await readLibrary({ list: () => [] }, folder)
  expect(bundledBooks).toMatchObject([
    { title: 'Skiffs', buildsCharacters: true },
    { title: 'Lore', buildsCharacters: false },
  ])
})
