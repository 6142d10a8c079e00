import { readdirSync } from 'node:fs'
import path from 'node:path'
import { describe, expect, test } from 'vitest'
import { generateCharacter } from '@core/character/generate/generate'
import { bundledBooksFolder, templatesFolder } from '@main/files/installation'
import { createBook, listTemplates } from '@main/files/new-book'
import { openBook, useProfile } from './shelf'

const foldersIn = (folder) =>
  readdirSync(folder, { withFileTypes: true })
    .filter((each) => each.isDirectory())
    .map(({ name }) => [name, path.join(folder, name)])

async function expectPlayable(location) {
  const { book, rules, diagnostics } = await openBook(location)
  expect(diagnostics).toEqual([])
  expect(rules.buildsCharacters).toBe(true)
  for (const seed of [1, 2, 3]) expect(generateCharacter(rules, seed).problems).toEqual([])
  return book
}

test.each([...foldersIn(templatesFolder), ...foldersIn(bundledBooksFolder)])(
  '%s checks clean and makes legal characters',
  (_, location) => expectPlayable(location),
  60_000,
)

describe('a new book', () => {
  test.each(foldersIn(templatesFolder))(
    'made from %s works under its own title',
    async (template) => {
      useProfile()
      const base = await createBook({ title: 'Roads', template: 'point-buy' }, [])
      const title = 'Salt: "A/B" #1'
      const location = await createBook({ title, template, baseId: 'roads' }, [base])
      const { info } = await expectPlayable(location)
      expect(info).toMatchObject({ id: 'salt-a-b-1', title })
      const { needsBase } = (await listTemplates()).find(({ name }) => name === template)
      expect(info.extends).toEqual(needsBase ? ['roads'] : undefined)
    },
  )

  test('takes neither the folder nor the id of another', async () => {
    useProfile()
    const first = await createBook({ title: 'Roads', template: 'blank' }, [])
    const second = await createBook({ title: 'Roads', template: 'blank' }, [])
    expect(second).toBe(`${first} (2)`)
    expect((await openBook(second)).book.info.id).toBe('roads-2')
  })
})
