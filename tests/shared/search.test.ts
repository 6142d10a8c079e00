import path from 'node:path'
import { groupBy } from '@core/common/group-by'
import { diceTableOf } from '@core/reference/rollable/dice-table'
import { proseOf } from '@core/reference/passages'
import { sectionsById } from '@core/book/lineage'
import fc from 'fast-check'
import { beforeAll, describe, expect, it } from 'vitest'
import { resolvedAt, searchOf } from '../reference/readers'

const LANGUAGES = ['brazilian-portuguese', 'english', 'french', 'italian', 'japanese', 'spanish']
const FATE = ['fate-core.md', 'Fate-Condensed-SRD-CC-BY.md', 'fate-accelerated-SRD.md']
const BOOKS = [
  ...['dnd5-single', 'dnd51-wiki', 'cairn', 'homebrewery-v3'],
  ...FATE.map((file) => `fate/${file}`),
  ...LANGUAGES.map((language) => `black-hack/${language}`),
]
const seed = Number(process.env.SEED ?? 1)
const open = (name) => resolvedAt(path.resolve('../shared/corpora', name))
const wordsIn = (text) => text.match(/[\p{L}\p{N}]+/gu) ?? []

/** Up to 200 of the items, each with three random numbers of its own. */
function sample(items) {
  const numbers = fc.sample(fc.noBias(fc.nat()), { seed, numRuns: items.length * 3 + 1 })
  return items
    .map((item, at) => ({ item, luck: numbers.slice(at * 3, at * 3 + 3) }))
    .sort((a, b) => a.luck[0] - b.luck[0])
    .slice(0, 200)
}

/** Drops, doubles, changes or swaps a letter. */
function mistype(text, [, where, how]) {
  const letters = [...text.matchAll(/\p{L}/gu)]
  const at = letters[where % letters.length]?.index ?? 0
  const [before, letter, after] = [text.slice(0, at), text[at], text.slice(at + 1)]
  return [
    before + after,
    before + letter + letter + after,
    before + (letter === 'x' ? 'k' : 'x') + after,
    before + after.slice(0, 1) + letter + after.slice(1),
  ][how % 4]
}

describe.each(BOOKS)('searching %s', (name) => {
  let book, search, namesakes
  beforeAll(async () => {
    book = await open(name)
    search = searchOf(book)
    const titled = book.sections.filter(({ title }) => wordsIn(title).length > 0)
    namesakes = [...groupBy(titled, ({ title }) => wordsIn(title).join(' ').toLowerCase()).values()]
  })

  /** Each trial is a query and a test of a result. The rate is printed for the record. */
  function expectRate(label, least, trials) {
    const missed = trials.filter(([query, isRight]) => !search.search(query, 3).some(isRight))
    const found = trials.length - missed.length
    console.log(`${name}, ${label}: ${found}/${trials.length}`)
    const queries = missed.map(([query]) => query).join('; ')
    expect(found, queries).toBeGreaterThanOrEqual(least * trials.length)
  }
  const isIn = (section) => (result) => result.sectionId === section.id
  const unique = () => sample(namesakes.filter(({ length }) => length === 1).flat())

  it('has a heading that occurs once in the first three results', () => {
    const trials = unique().map(({ item }) => [wordsIn(item.title).join(' '), isIn(item)])
    expect(trials.length).toBeGreaterThan(0)
    expectRate('headings', 0.95, trials)
  })

  it('forgives a typo', () => {
    const trials = unique().map(({ item, luck }) => [mistype(item.title, luck), isIn(item)])
    expectRate('typos', 0.9, trials)
  })

  it('finds a repeated heading by its parent', () => {
    const repeated = namesakes.filter(({ length }) => length > 1).flat()
    const queryFor = ({ parentId, title }) => `${sectionsById(book).get(parentId).title} ${title}`
    const pairs = groupBy(
      repeated.filter(({ parentId }) => parentId),
      (section) => queryFor(section).toLowerCase(),
    )
    const trials = sample([...pairs]).map(({ item: [query, sections] }) => [
      query,
      (result) => sections.some((section) => isIn(section)(result)),
    ])
    expectRate('parents', 0.95, trials)
  })

  it('finds the passage of a phrase that occurs once', () => {
    const passages = book.sections.flatMap((section) =>
      proseOf(book, section).passages.map((passage) => ({ ...passage, section })),
    )
    const flatten = (text) => wordsIn(text).join(' ').toLowerCase()
    const whole = passages.map(({ text }) => flatten(text)).join('\n')
    const trials = sample(passages.filter(({ text }) => text.length > 80)).flatMap(
      ({ item: { text, offset, section }, luck }) => {
        const pieces = text.match(name.endsWith('japanese') ? /.{1,2}/g : /\S+\s*/g)
        const from = luck[1] % Math.max(1, pieces.length - 5)
        const phrase = pieces.slice(from, from + 5).join('')
        if (whole.split(flatten(phrase)).length !== 2) return []
        const isRight = (result) => isIn(section)(result) && result.line >= section.line + offset
        return [[phrase, isRight]]
      },
    )
    expect(trials.length).toBeGreaterThan(0)
    expectRate('phrases', 0.95, trials)
  })
})

describe.each(['dnd5-single', 'dnd51-wiki'])('the first result in %s', (name) => {
  it('is the rule that was asked about', async () => {
    const search = searchOf(await open(name))
    const queries = ['grapple', 'falling damage', 'shove', 'suffocate', 'how to grapple']
    expect(queries.map((query) => search.search(query)[0].title)).toEqual([
      'Grappling',
      'Falling',
      'Shoving a Creature',
      'Suffocating',
      'Grappling',
    ])
  })
})

describe('dice tables', () => {
  async function layouts(name) {
    const book = await open(name)
    const grids = book.tables.filter(({ kind }) => kind === 'pipe')
    const found = grids.flatMap((table) => diceTableOf(book, table) ?? [])
    const counts = [...groupBy(found, ({ layout }) => layout)]
    return Object.fromEntries(counts.map(([layout, { length }]) => [layout, length]))
  }

  it('are found in each layout', async () => {
    expect(await layouts('dnd5-single')).toEqual({ rows: 31 })
    expect(await layouts('dnd51-wiki')).toEqual({ rows: 51 })
    expect(await layouts('cairn')).toEqual({ rows: 115, folded: 82, horizontal: 21 })
  })
})
