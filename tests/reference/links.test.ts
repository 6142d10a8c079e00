import { eachElement, plainText } from '@core/book/section/tree'
import { backlinksOf } from '@core/reference/links/backlinks'
import { hoverCardOf } from '@core/reference/links/hover-card'
import { linkTerms } from '@core/reference/links/link-terms'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { resolvedOf, sectionNamed } from './readers'

const RULES = lines(
  '# Boarding Action',
  'A boarding action takes a turn.',
  '# Light',
  'Lamps burn oil.',
  '# Glossary',
  '- **Becalmed**: without wind.',
  '# Boats',
  '| Boat | Crew |\n|-|-|\n| Skiff | `= 1 + 1` |',
  '# Shark\n## Special Moves\nBite.\n# Squid\n## Special Moves\nInk.',
)
const withPlay = (text) => resolvedOf(`${RULES}# Play\n${text}\n`)

function linked(text, title = 'Play') {
  const book = withPlay(text)
  const found = []
  eachElement(linkTerms(book, sectionNamed(book, title)).children, (node) => {
    if ('dataAuto' in node.properties) found.push(plainText([node]))
  })
  return found
}

describe('a name links itself', () => {
  it('on first use, also in the plural', () => {
    const text = 'Two boarding actions, one boarding action, and a becalmed ship.'
    expect(linked(text)).toEqual(['boarding actions', 'becalmed'])
  })

  it('as a common word only where it is marked as a name', () => {
    expect(linked('Light packs are light.')).toEqual([])
    expect(linked('She casts *light*.')).toEqual(['light'])
    expect(linked('She casts Light.')).toEqual(['Light'])
  })

  it('never in code, a heading or a link, or after a written link', () => {
    expect(linked('`becalmed`\n\n> ## becalmed\n\n[becalmed](https://example.com)')).toEqual([])
    expect(linked('[[Boarding Action|Board]] in a boarding action.')).toEqual([])
  })

  it('never where it is defined, or if it has two meanings', () => {
    expect(linked('', 'Boarding Action')).toEqual([])
    expect(linked('Use special moves.')).toEqual([])
  })

  it('without changing the book', () => {
    const book = withPlay('A becalmed ship.')
    const before = structuredClone(book.sections)
    linkTerms(book, sectionNamed(book, 'Play'))
    expect(book.sections).toEqual(before)
  })
})

describe('backlinks', () => {
  it('list written references before automatic ones', () => {
    const book = withPlay('A boarding action.\n# Fight\n\nSee [[Boarding Action]].')
    expect(backlinksOf(book).get('rules--boarding-action')).toMatchObject([
      { title: 'Fight', kind: 'written', line: 21 },
      { title: 'Play', kind: 'automatic', line: 18 },
    ])
  })
})

describe('a hover card', () => {
  const book = withPlay('')

  it.each([
    ['rules--glossary', 6, { kind: 'definition', title: 'Becalmed', text: 'without wind.' }],
    ['rules--boats', 10, { kind: 'row', title: 'Skiff', fields: [{ label: 'Crew', text: '2' }] }],
    ['rules--light', undefined, { kind: 'passage', title: 'Light', text: 'Lamps burn oil.' }],
  ])('shows what is at %s', (sectionId, line, card) => {
    expect(hoverCardOf(book, { sectionId, line })).toMatchObject(card)
  })
})
