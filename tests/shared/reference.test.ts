import path from 'node:path'
import { eachElement, plainText } from '@core/book/section/tree'
import { contentsOf } from '@core/reference/contents'
import { linkTerms } from '@core/reference/links/link-terms'
import { rollPlanOf } from '@core/reference/rollable/roll-plan'
import { beforeAll, describe, expect, it } from 'vitest'
import { resolvedAt, searchOf } from '../reference/readers'
import { CORPORA } from './corpora'

const openCase = (name) => resolvedAt(path.resolve('../shared/cases/markup', name))

describe.each(['dnd5-single', 'dnd51-wiki'])('%s', (name) => {
  let book
  beforeAll(async () => {
    book = await resolvedAt(path.join(CORPORA, name))
  }, 300_000)

  function linksIn(title) {
    const sections = book.sections.filter((section) => section.title === title)
    expect(sections, title).not.toEqual([])
    const found = []
    for (const section of sections) {
      eachElement(linkTerms(book, section).children, (node) => {
        if ('dataAuto' in node.properties) found.push(plainText([node]))
      })
    }
    return found
  }

  it('links a word only in the sense that it has there', () => {
    expect(linksIn('Arcane Tradition')).not.toContain('Divination')
    expect(linksIn('Bugbear')).not.toContain('Goblin')
    expect(linksIn('Pact of the Tome')).not.toContain('Shadows')
    expect(linksIn('1st Level')).toContain('Sleep')
  })

  it('has contents that start with a screenful of lines', () => {
    expect(contentsOf(book).childrenOf().length).toBeLessThan(45)
  })
})

describe('the small cases', () => {
  it.each([
    ['dice-tables.md', 13],
    ['dice-as-digits', 2],
    ['dice-lists', 1],
    ['table-in-two-parts.md', 1],
    ['target-numbers', 0],
  ])('%s has %i tables to roll on', async (name, count) => {
    const book = await openCase(name)
    expect(book.tables.filter((table) => rollPlanOf(book, table))).toHaveLength(count)
  })

  it.each(['용기', '검'])('korean-search has %s', async (word) => {
    expect(searchOf(await openCase('korean-search.md')).search(word)).toHaveLength(1)
  })
})
