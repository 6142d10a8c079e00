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

const linked = (text, title = 'Play') => linkedIn(withPlay(text), title)

function linkedIn(book, title) {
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

describe('one word', () => {
  const spells = ['Shield', 'Augury', 'Spark', 'Mend'].map(
    (name) => `## ${name}\n**Cost:** 1\n\n**Reach:** Near\n`,
  )
  const beasts = ['Troll', 'Imp', 'Shade'].map((name) => `## ${name}\nIt bites.\n`)
  const OTHERS = lines(
    `# Spells\n${spells.join('')}# Beasts\n${beasts.join('')}`,
    '# Lore\nWitches know *shield*, *augury*, *spark* and *mend*. Each Oath costs Favour and Points.',
    '# Glossary\n- **Oath**: a vow.\n- **Favour**: a debt.\n- **Points**: a score.\n',
    '# Tips\n- **Taking cover**: duck.\n- **Running away**: go.\n',
  )
  const linksIn = (text) => linkedIn(resolvedOf(`${OTHERS}# Play\n${text}\n`), 'Play')

  it.each([
    ['- Shield\n- Spark\n- Mend', ['Shield', 'Spark', 'Mend']],
    ['- Rope\n- Shield\n- Lamp', []],
    ['| Gear | Spell |\n|-|-|\n| Shield | Spark |\n| Rope | Gust |', ['Spark']],
    ['**Spells:** Shield', ['Shield']],
    ['**Armour:** Shield', []],
    ['**Languages** Common, Troll', []],
    ['The schools are Warding, Augury and Binding.', []],
    ['She carries a Shield, and casts *augury*.', ['augury']],
    ['She knows *Troll*, *Hurl* and *Seek*.', []],
    ['She wears a *ring of troll*.', []],
    ['*Spark*. The lamp flares.', []],
    ['We met a Troll on the Road of Shades.', ['Troll']],
    ['| Find |\n|-|\n| Stone Troll |\n| Old boot |', []],
    ['They point out her Oath, point by point, and point at it.', ['Oath']],
    ['She is taking cover.', []],
  ])('in %j links %j', (text, words) => {
    expect(linksIn(text)).toEqual(words)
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
