import { describe, expect, it } from 'vitest'
import { gridOf, lines } from '../book/books'
import { draftOf, importedBook, markdownOf } from './imports'

const PROSE = 'The tide comes in twice a day, and nobody has ever been able to stop it.'

const outlineOf = async (text) =>
  (await draftOf(text)).blocks.flatMap(({ proposal }) =>
    proposal?.kind === 'heading' ? `${proposal.level} ${proposal.text}` : [],
  )
const kindsOf = async (text) =>
  (await draftOf(text)).blocks.flatMap(({ proposal }) => proposal?.kind ?? [])
const tablesOf = async (text) =>
  Object.fromEntries((await importedBook(text)).tables.map((table) => [table.name, gridOf(table)]))
const sections = (...titles) => titles.map((title) => `${title}\n\n${PROSE}\n\n`).join('')

describe('headings', () => {
  it('ranks the title, capitals, plain lines and numbered steps', async () => {
    const text = sections(
      'Salt and Tides',
      'BOATS',
      'Buying One',
      '1. Haggle',
      'A Fair Price',
      '2. Pay',
      'CREW',
    )
    expect(await outlineOf(text)).toEqual([
      '1 Salt and Tides',
      '2 BOATS',
      '3 Buying One',
      '4 1. Haggle',
      '5 A Fair Price',
      '4 2. Pay',
      '2 CREW',
    ])
  })

  it('reads underlines, chapters and dotted numbers', async () => {
    expect(await outlineOf(sections('Boats\n=====', 'small ones\n-----', 'Crew\n===='))).toEqual([
      '1 Boats',
      '2 small ones',
      '1 Crew',
    ])
    expect(
      await outlineOf(sections('Chapter 1: Boats', '1.1 Hulls', '1.1.1 Oak', 'Chapter 2')),
    ).toEqual(['1 Chapter 1: Boats', '2 1.1 Hulls', '3 1.1.1 Oak', '1 Chapter 2'])
  })

  it('takes headings that stand right above others for chapters', async () => {
    const text = sections(
      'Introduction',
      'Boats\n\nHulls',
      'Oars',
      'Crew\n\nMates',
      'Ports\n\nQuays',
    )
    expect((await outlineOf(text)).join()).toBe(
      '1 Introduction,1 Boats,2 Hulls,2 Oars,1 Crew,2 Mates,1 Ports,2 Quays',
    )
  })

  it('takes the title from the file when the text has none', async () => {
    expect((await draftOf(sections('Introduction', 'Boats'), 'salt-road.txt')).title).toBe(
      'Salt road',
    )
  })
})

describe('lists', () => {
  it.each([': ', '--', ' -- ', ' - ', ' – ', '—'])('reads terms set off by "%s"', async (mark) => {
    expect(await markdownOf(lines(`Tide${mark}a turn`, `Sea Wrack${mark}a gift`))).toBe(
      '- **Tide**: a turn\n- **Sea Wrack**: a gift',
    )
  })

  it('nests bullets, and reads bare lines after a colon', async () => {
    expect(await markdownOf(lines('• Oars', '   ◦ Left', '• Sail'))).toBe(
      '- Oars\n  - Left\n- Sail',
    )
    expect(await markdownOf(lines('You may carry:', 'A rope (tarred)', 'Two oars'))).toBe(
      'You may carry:\n\n- A rope (tarred)\n- Two oars',
    )
  })

  it('reads ladders of numbers and of dots, and keeps a gap', async () => {
    const text = lines(
      'Allies',
      '',
      '0. Nobody.',
      '1. A ferryman.',
      '3. A captain.',
      '',
      'Fame',
      '',
      '• Your street',
      '•• Your town',
      '••• The coast',
    )
    expect(await tablesOf(text)).toEqual({
      Allies: [
        ['Rating', 'Text'],
        ['0', 'Nobody.'],
        ['1', 'A ferryman.'],
        ['3', 'A captain.'],
      ],
      Fame: [
        ['Rating', 'Text'],
        ['1', 'Your street'],
        ['2', 'Your town'],
        ['3', 'The coast'],
      ],
    })
  })
})

describe('tables', () => {
  const BOATS = [
    ['Boat', 'Crew', 'Use'],
    ['Skiff', '', 'Fishing'],
    ['Long boat', '8', 'War'],
  ]

  it.each([
    ['tabs', 'Boat\tCrew\tUse\nSkiff\t\tFishing\nLong boat\t8\tWar'],
    [
      'spaces',
      'Boat       Crew  Use\n---------  ----  ---\nSkiff            Fishing\nLong boat     8  War',
    ],
    [
      'bars',
      '+---+\n| Boat | Crew | Use |\n+---+\n| Skiff | | Fishing |\n| Long boat | 8 | War |\n+---+',
    ],
  ])('reads columns set apart by %s', async (_, typed) => {
    expect(await tablesOf(`BOATS\n${typed}`)).toEqual({ Boats: BOATS })
  })

  it('reads tables to roll on', async () => {
    const text = lines(
      'Weather',
      '',
      'd6 Sky',
      '1-3 Clear',
      '4–5 Rain',
      '6 Gale',
      '',
      'Catch',
      '',
      'Roll 1d4.',
      '1. Cod',
      '2. Eel',
      '3. Ray',
      '4. Boot',
    )
    const { Weather, Catch } = await tablesOf(text)
    expect(Weather).toEqual([
      ['d6', 'Sky'],
      ['1-3', 'Clear'],
      ['4–5', 'Rain'],
      ['6', 'Gale'],
    ])
    expect(Catch.slice(0, 2)).toEqual([
      ['1d4', 'Result'],
      ['1', 'Cod'],
    ])
  })

  it('takes prices apart from their notes, and pairs apart from what they make', async () => {
    const text = lines(
      '4. Spend Coin',
      '',
      'Rope: 2 (1 in port)',
      'Oar: 3',
      'Sail: 9. Patched.',
      '',
      'Mixed Crews come in two kinds:',
      'Oar / Sail: Trader, who hauls.',
      'Sail / Oar: Raider, who takes.',
    )
    expect(await tablesOf(text)).toEqual({
      'Spend Coin': [
        ['Name', 'Cost', 'Notes'],
        ['Rope', '2', '(1 in port)'],
        ['Oar', '3', ''],
        ['Sail', '9', 'Patched.'],
      ],
      'Mixed Crews types': [
        ['Name', 'First', 'Second', 'Text'],
        ['Trader', 'Oar', 'Sail', 'who hauls.'],
        ['Raider', 'Sail', 'Oar', 'who takes.'],
      ],
    })
  })
})

describe('prose', () => {
  it('leaves fiction, verse, speakers and comments alone', async () => {
    const text = lines(
      ...[
        '"Row," she said.',
        '',
        'AND HE ROWED.',
        '',
        '"..."',
        '',
        '— Faster, said Ann.',
        '— I am.',
        '',
      ],
      ...['The sea is wide and grey', 'and I am far from home', 'with nothing left to say', ''],
      ...[
        'Ann: I row.',
        'GM: Roll.',
        'Ann: Six!',
        'Bo: Good.',
        '',
        'Comments',
        '',
        'Ann: Nice start.',
        'Bo: Agreed. ~ bo',
      ],
    )
    expect(await kindsOf(text)).toEqual(['heading'])
  })

  it('joins wrapped lines, as in text from a PDF, and mends only hyphens that it is sure of', async () => {
    const text = lines(
      'Harbours',
      'Every harbour has a master, who keeps the',
      'books and takes a ﬁfth of all that the har-',
      'bour earns. She is not always a well-',
      'liked woman, and she answers only to the',
      'Crown.',
      'Smugglers avoid her if they can, and bribe',
      'her if they cannot.',
    )
    expect((await markdownOf(text)).split('\n\n')).toEqual([
      '# Harbours',
      'Every harbour has a master, who keeps the books and takes a fifth of all that the harbour earns. She is not always a well-liked woman, and she answers only to the Crown.',
      'Smugglers avoid her if they can, and bribe her if they cannot.',
    ])
  })

  it('hides page breaks, and keeps curly quotes, whatever the line ends', async () => {
    const book = await importedBook(
      '\ufeffBoats\r\n\r\n“Row.”\r\n\\page\r\nCrew\r\nIt’s late.\r\n\\pagebreak\r\nEnd.',
    )
    expect(book.sections.map(({ title }) => title)).toEqual(['Boats', 'Crew'])
    expect(JSON.stringify(book.sections)).toMatch(/“Row\.”.*It’s late/)
    expect(JSON.stringify(book.sections.map(({ content }) => content))).not.toMatch(/page/)
  })

  it('keeps Homebrewery markup as it is', async () => {
    const brew = '# Boats\n\n{{note\n##### Oars\nBring **two**.\n}}\n\n\\page\n\n## Crew'
    expect(await markdownOf(brew)).toBe(brew)
  })
})

describe('decisions', () => {
  const TEXT = lines('Boats', '', 'Boat\tCrew', 'Skiff\t2', '', 'Oar: wood', 'Sail: *cloth*')

  it('rejects one proposal and leaves the others', async () => {
    expect(await markdownOf(TEXT, { 1: { rejected: true } })).toBe(
      '# Boats\n\nBoat Crew\n\nSkiff 2\n\n- **Oar**: wood\n- **Sail**: \\*cloth\\*',
    )
  })

  it('changes a level and a name', async () => {
    expect(await markdownOf(TEXT, { 0: { level: 3 }, 1: { name: 'Hulls' } })).toMatch(
      /^### Boats\n\nTable: Hulls\n/,
    )
  })
})
