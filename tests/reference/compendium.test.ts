import { compendiumOf } from '@core/reference/compendium/compendium'
import { optionsBetween } from '@core/reference/compendium/facet-view'
import { filterEntries } from '@core/reference/compendium/filter-entries'
import { targetOf } from '@core/reference/gm-screen/pins'
import { hoverCardOf } from '@core/reference/links/hover-card'
import { describe, expect, it } from 'vitest'
import { resolvedAt, resolvedOf, searchOf, sectionNamed } from './readers'
import { SPELLS_AND_BEASTS } from './spells-and-beasts'

const book = resolvedOf(SPELLS_AND_BEASTS)
const [spells, beasts] = compendiumOf(book)

const optionsOf = (facet) => facet.options.map(({ text }) => text)
const facetAt = ({ facets }, label) => facets.findIndex((facet) => facet.label === label)
const namesFor = (collection, query) =>
  filterEntries(collection, { text: '', chosen: {}, ...query }).shown.map(
    (at) => collection.entries[at].name,
  )
const pick = (collection, label, text) => {
  const at = facetAt(collection, label)
  return { [at]: [optionsOf(collection.facets[at]).indexOf(text)] }
}

describe('a collection’s filters', () => {
  it('come from its subtitles, its fields and the lists that name its entries', () => {
    expect(spells.facets.map((facet) => [facet.label, ...optionsOf(facet)])).toEqual([
      ['Level', 'Trick', '1', '3'],
      ['', 'Flame', 'Frost'],
      ['Listed in', 'Witch spells', 'Sailor spells'],
      ['Casting', '1 action', '1 hour'],
      ['Range', '10 feet', '60 feet', '1 mile'],
    ])
  })

  it('narrow the list together, and count what each other choice would give', () => {
    const chosen = { ...pick(spells, 'Level', '3'), ...pick(spells, 'Listed in', 'Witch spells') }
    expect(namesFor(spells, { chosen })).toEqual(['Blaze'])
    const { counts } = filterEntries(spells, { text: '', chosen })
    expect(counts[facetAt(spells, 'Level')]).toEqual([1, 2, 1])
  })

  it('sort a field by its leading number, and put entries that lack it last', () => {
    const sort = facetAt(beasts, 'Threat')
    expect(namesFor(beasts, { sort })).toEqual(['Gull', 'Eel', 'Orca', 'Kraken', 'Mote'])
    expect(namesFor(beasts, { sort, descending: true })).toEqual([
      'Kraken',
      'Eel',
      'Orca',
      'Gull',
      'Mote',
    ])
  })

  it.each([
    ['threat 5', ['Eel', 'Orca']],
    ['Threat: 1/4', ['Gull']],
    ['threat 5+', ['Eel', 'Orca', 'Kraken']],
    ['threat < 5', ['Gull']],
    ['threat 1-10 hp > 20', ['Orca']],
    ['threat 5 beasts or', ['Orca']],
    ['threat 7', []],
    ['kra', ['Kraken']],
  ])('take "%s" as it is typed', (text, names) => expect(namesFor(beasts, { text })).toEqual(names))

  it('take a level before or after its number, with a list’s name', () => {
    expect(namesFor(spells, { text: 'level 3 sailor spells' })).toEqual(['Rime'])
    expect(namesFor(spells, { text: '3rd-level witch' })).toEqual(['Blaze'])
  })

  it('take the number after a word that each value has', () => {
    const page = [6, 13].map((level) => `## No${level}\n**Level:** Creature ${level}\n`).join('')
    expect(namesFor(compendiumOf(resolvedOf(`# All\n${page}`))[0], { text: 'level > 10' })).toEqual(
      ['No13'],
    )
  })

  it('pick one number when a range’s lower end is set first', () => {
    const facet = { options: [1, 2, 3, 4].map((number) => ({ number })) }
    expect(optionsBetween(facet, [], 'from', 1)).toEqual([1])
    expect(optionsBetween(facet, [1], 'to', -1)).toEqual([1, 2, 3])
    expect(optionsBetween(facet, [], 'to', 1)).toEqual([0, 1])
    expect(optionsBetween(facet, [1], 'from', -1)).toEqual([])
  })
})

describe('an entry elsewhere', () => {
  it('is found by a search for a field’s number', () => {
    const hits = searchOf(book).search('threat 5').slice(0, 2)
    expect(hits.map(({ title, among }) => [title, among.count])).toEqual([
      ['Eel', 2],
      ['Orca', 2],
    ])
  })

  it('has its scores in a row on its hover card', () => {
    const card = hoverCardOf(book, { sectionId: sectionNamed(book, 'Eel').id })
    expect(card.scores.map(({ label }) => label)).toEqual(['Grip', 'Wit', 'Luck'])
    expect(card.fields).toContainEqual({ label: 'Threat', text: '5 (1,800 XP)' })
  })

  it('is still shown by a pin of its family’s table', () => {
    const pin = { title: 'Deep', section: sectionNamed(book, 'Deep').id, table: 1, note: '' }
    expect(targetOf(book, pin).table.rows.map(([name]) => name.text)).toEqual([
      'Orca',
      'Kraken',
      'Mote',
    ])
  })
})

describe('a bestiary', () => {
  it.each([
    ['fen.md', 'HD', ['Lantern Moth', 'Stilt Heron', 'Midge Cloud', 'Peat Wight']],
    ['salzmarsch', 'Leben', ['Schlickkrebs', 'Priellurch', 'Nebelmutter', 'Deichgeist']],
    ['salzmarsch', 'Flinkheit', ['Deichgeist', 'Schlickkrebs', 'Priellurch', 'Nebelmutter']],
    ['vault', 'Vigour', ['Rust Vole', 'Glass Owl', 'Cinder Elk']],
    ['vault', 'Grace', ['Cinder Elk', 'Glass Owl', 'Rust Vole']],
  ])('in %s is one collection, which sorts by %s', async (name, label, names) => {
    const read = await resolvedAt(`tests/fixtures/bestiaries/${name}`)
    const [collection, ...others] = compendiumOf(read)
    expect([...read.diagnostics, ...others]).toEqual([])
    expect(namesFor(collection, { sort: facetAt(collection, label) })).toEqual(names)
  })
})
