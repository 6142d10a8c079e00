import path from 'node:path'
import { compendiumOf } from '@core/reference/compendium/compendium'
import { filterEntries } from '@core/reference/compendium/filter-entries'
import { expect, it } from 'vitest'
import { resolvedAt } from '../reference/readers'

const collectionsOf = async (corpus) => {
  const book = await resolvedAt(path.resolve('../shared/corpora', corpus))
  return new Map(compendiumOf(book).map((collection) => [collection.name, collection]))
}
const countFor = (collection, text = '') =>
  filterEntries(collection, { text, chosen: {} }).shown.length

it('gathers the spells and the monsters of the SRD in one file', async () => {
  const collections = await collectionsOf('dnd5-single')
  expect(countFor(collections.get('Spell Descriptions'))).toBe(304)
  // It has 318 stat blocks. The 319th line of Armor Class is that of an object among the magic items.
  expect(countFor(collections.get('Monsters'))).toBe(318)
  expect(countFor(collections.get('Monsters'), 'challenge 5')).toBe(25)
  expect(countFor(collections.get('Spell Descriptions'), 'level 3 wizard spells')).toBe(27)
})

it('gathers those of the wiki, and keeps its second layout apart', async () => {
  const collections = await collectionsOf('dnd51-wiki')
  for (const suffix of ['', ' (Alt)']) {
    expect(countFor(collections.get(`Spells${suffix}`))).toBe(319)
    expect(countFor(collections.get(`Monsters${suffix}`))).toBe(319)
    expect(countFor(collections.get(`Monsters${suffix}`), 'challenge 5')).toBe(25)
  }
})

it('gathers Cairn’s monsters, with HP and STR as numbers', async () => {
  const monsters = (await collectionsOf('cairn')).get('Monsters')
  expect([countFor(monsters), countFor(monsters, 'hp 0+ str 0+')]).toEqual([145, 145])
})
