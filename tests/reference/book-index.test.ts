import { indexOf } from '@core/reference/book-index'
import { glossaryOf } from '@core/reference/glossary'
import { describe, expect, it } from 'vitest'
import { lines } from '../book/books'
import { resolvedAt, resolvedOf } from './readers'

const entriesOf = (text) => indexOf(resolvedOf(text)).flatMap(({ entries }) => entries)
const namesOf = (entries) => entries.map(({ name }) => name)

describe('the index', () => {
  it('has headings, terms, named rows and aliases, but no numbers', () => {
    const entries = entriesOf(
      lines(
        '# The Sea',
        '- **Tide**: a turn. Also called a watch.',
        '## 2. Boats',
        '| Boat | Crew |\n|-|-|\n| Skiff | 2 |\n| 12 | 3 |\n| Tide | 4 |',
      ),
    )
    expect(namesOf(entries)).toEqual(['Boats', 'The Sea', 'Skiff', 'Tide', 'watch'])
    expect(namesOf(entries[1].subentries)).toEqual(['Boats'])
    expect(entries[3].places).toMatchObject([
      { line: 2, defining: true },
      { line: 8, defining: false },
    ])
    expect(entries[4].see).toBe('Tide')
  })

  it('leaves out the headings that every stat block has', () => {
    const beasts = [...'ABCDEFGH'].map((letter) => `## Beast ${letter}\n### Actions\n`)
    const entries = entriesOf(`# Actions\n# Beasts\n${beasts.join('')}`)
    expect(entries[0]).toMatchObject({ name: 'Actions', places: [{ line: 1 }] })
    expect(entries.flatMap(({ subentries }) => namesOf(subentries))).not.toContain('Actions')
  })

  it('follows the alphabet of the book’s language', () => {
    const letters = (language) =>
      indexOf(resolvedOf(`---\nlanguage: ${language}\n---\n# Örn\n# Zon\n# Orm\n`)).map(
        ({ letter }) => letter,
      )
    expect(letters('sv')).toEqual(['O', 'Z', 'Ö'])
    expect(letters('de')).toEqual(['O', 'Z'])
  })
})

describe('the groups of the index', () => {
  it.each([
    ['ko', '나무 검 꿈 갑옷 활 방패', 'ㄱ 갑옷 검 꿈, ㄴ 나무, ㅂ 방패, ㅎ 활'],
    ['th', 'เวท ดาบ เกราะ ไฟ กริช โดด', 'ก กริช เกราะ, ด ดาบ โดด, ฟ ไฟ, ว เวท'],
    ['fr', 'Oie Œil Étang Ouest', 'E Étang, O Œil Oie Ouest'],
    ['ja', 'ダメージ けん アイテム ゴブリン', 'あ アイテム, か けん ゴブリン, た ダメージ'],
    ['zh', '战斗 法术 防御 盾牌 武器', 'D 盾牌, F 法术 防御, W 武器, Z 战斗'],
    ['ar', 'السيف أسد درع سهم', 'ا أسد, د درع, س سهم السيف'],
  ])('are those of a dictionary in %s', (language, words, groups) => {
    const headings = words.split(' ').map((word) => `# ${word}`)
    const index = indexOf(resolvedOf(lines('---', `language: ${language}`, '---', ...headings)))
    expect(
      index.map(({ letter, entries }) => [letter, ...namesOf(entries)].join(' ')).join(', '),
    ).toBe(groups)
  })
})

describe('what the index is for', () => {
  it('sends a term to its rule, and then to the glossary', () => {
    const entries = entriesOf(
      lines(
        '# Glossary',
        '- **Salt**: money.\n- **Fame**: what a crew earns.\n- **Aft**: the back.',
        '# Ports',
        'Bring Salt, and look aft for Fame.',
        '# Trade',
        'Ships trade.\n\nSalt is weighed by the sack.',
        '# Winning fame',
        'Each prize gives 1 Fame.',
      ),
    )
    const labels = (name) =>
      entries.find((entry) => entry.name === name).places.map(({ label }) => label)
    expect(['Salt', 'Fame', 'Aft'].map(labels)).toEqual([
      ['Trade', 'Glossary'],
      ['Winning fame', 'Glossary'],
      ['Glossary'],
    ])
  })

  it('sends a term to the rules that declare it', () => {
    const text =
      '# Glossary\n- **Toll**: a fee.\n- **Aft**: the back.\n# Bridges\n```rules\nlet Toll = 2\n```'
    expect(
      entriesOf(text)
        .at(-1)
        .places.map(({ label }) => label),
    ).toEqual(['Bridges', 'Glossary'])
  })

  it('has no rows that are only cases', () => {
    const table = (...names) =>
      ['| Name | Dice |\n|-|-|', ...names.map((name) => `| ${name} | 2 |`)].join('\n')
    const text = lines(
      '# Picks',
      table('First', 'Second'),
      '# Ways',
      table('As written', 'With help', 'Kinder'),
      '# Yard',
      table('Second Mate', 'Chain mail', 'Any other'),
    )
    expect(namesOf(entriesOf(text))).toEqual(['Chain mail', 'Picks', 'Second Mate', 'Ways', 'Yard'])
  })
})

it('sends Oni’s terms to their rules, and leaves out its rows of cases', async () => {
  const entries = indexOf(await resolvedAt('rules-data/oni')).flatMap(({ entries }) => entries)
  const fileOf = (name) => entries.find((entry) => entry.name === name)?.places[0].file
  expect(['Dream Dust', 'Experience', 'First', 'As printed'].map(fileOf)).toEqual([
    'backgrounds.md',
    'experience.md',
    undefined,
    undefined,
  ])
})

describe('the glossary', () => {
  it('has terms with their values, and the headings under a glossary', () => {
    const book = resolvedOf('# Sea\n- **Toll**: `= 2 + 3` coins.\n# Glossary\n## Aft\nThe back.\n')
    expect(glossaryOf(book)).toMatchObject([
      { name: 'Aft', definition: 'The back.' },
      { name: 'Toll', definition: '5 coins.' },
    ])
  })
})
