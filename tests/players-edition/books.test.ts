import { describe, expect, it } from 'vitest'
import { withoutCutLines } from '@core/book/secrets/cut-lines'
import { formatCharacter } from '@core/character/file-format'
import { withLastSeen } from '@core/character/facts'
import { newCharacter } from '@core/engine/new-character'
import { quoteValue } from '@core/character/quote'
import { characterForPlayers, rulingsForPlayers } from '@core/players-edition/open-characters'
import { sharedBooksOf } from '@core/writing/sharing/shared-book'
import { lines } from '../book/books'
import { rulesBlock, table } from '../game'
import { editionOfPages } from './outputs'

const page = (settings, text = '# Page\n') => `---\n${settings}\n---\n${text}`
const forGm = (...parts) => `[!gm]\n${parts.join('\n')}`.replace(/^/gm, '> ') + '\n'
const pathsOf = (edition) => edition.source.files.map(({ path }) => path)
const textOf = (edition, name) =>
  withoutCutLines(edition.source.files.find(({ path }) => path === name).text)

describe('pages', () => {
  it.each([
    ['draft: true', false],
    ['Draft: "Yes"', false],
    ['publish: false', false],
    ['published: no', false],
    ['gm: true', false],
    ['GM only: yes', false],
    ['gm: ja', false],
    ['visibility: private', false],
    ['status: draft', false],
    ['tags: [npc, gm-only]', false],
    ['title: a: b\ndraft: true', false],
    ['draft: "false"', true],
    ['publish:', true],
    ['published: 2020-05-01', true],
    ['gm: Ann', true],
    ['tags: [gm-advice]', true],
  ])('with %j go to players: %s', (settings, isOpen) => {
    const edition = editionOfPages({ 'a.md': '# A', 'b.md': '# B', 'c.md': page(settings) })
    expect(pathsOf(edition).includes('c.md')).toBe(isOpen)
  })

  it('are never kept back for their names', () => {
    const pages = { 'GM only/secret.md': '# A', 'drafts/draft.md': '# B' }
    expect(pathsOf(editionOfPages(pages))).toEqual(Object.keys(pages))
  })

  it('are kept back by the list in book.md, or by their folder’s own page', () => {
    const edition = editionOfPages(
      {
        'book.md': page('gm:\n  - Plots/\n  - end # SECRET\nchapters: [plots, town.md, end.md]'),
        'town.md': page('secret: He is the wolf\naccent: #123456', '# Town'),
        'end.md': '# End',
        'plots/a.md': '# A',
        'lairs/index.md': page('gm: true'),
        'lairs/deep/b.md': '# B',
      },
      { images: ['plots/map.png', 'town.png'] },
    )
    expect([pathsOf(edition), edition.source.images]).toEqual([
      ['book.md', 'town.md'],
      ['town.png'],
    ])
    expect(textOf(edition, 'book.md')).toBe(page('chapters: [ town.md ]'))
    expect(textOf(edition, 'town.md')).toBe(page("accent: '#123456'", '# Town'))
    expect([edition.keptBack, edition.rules.book.diagnostics]).toEqual([4, []])
  })

  it.each([
    [{ 'book.md': page('gm: [plot]'), 'plots/a.md': '' }, /book\.md:2: "plot" is listed/],
    [{ 'a.md': '', 'b.md': page('draft: maybe') }, /b\.md:2: "draft: maybe" may or may not/],
    [{ 'a.md': page('draft: true') }, /whole book is marked/],
  ])('stop the export when a setting is unclear', (pages, message) => {
    expect(() => editionOfPages(pages)).toThrow(message)
  })

  it('are not taken for a listed folder that differs in capitals', () => {
    const pages = { 'book.md': page('gm: [build]'), 'BUILD.md': '', 'build/a.md': '' }
    expect(pathsOf(editionOfPages(pages))).toEqual(['book.md', 'BUILD.md'])
  })

  it('are shared without the settings that nothing shows', () => {
    const pages = { 'a.md': page('title: A\nTrue_Name: Wolf'), 'b.md': page('kind: Wolf') }
    const [{ texts }] = sharedBooksOf(editionOfPages(pages), false)
    expect(texts.slice(1).map(({ text }) => text)).toEqual([page('title: A'), '# Page\n'])
  })

  it('leave no address behind in links, lists or rows', () => {
    const edition = editionOfPages({
      'wolf.md': page('draft: true', '# Wolf'),
      'b.md': '# B',
      'a.md': lines(
        'Ask [the *mayor*](wolf.md#wolf) or [[wolf|him]], and [[B]]. ![[wolf]]',
        '',
        '- [Wolf](wolf.md)',
        '- [B](b.md)',
        '',
        '| Who | Rank |\n|-|-|\n| [[Wolf]] | 9 |\n| Cat | 1 |',
      ),
    })
    expect(textOf(edition, 'a.md')).toBe(
      lines(
        'Ask the *mayor* or him, and [[B]].',
        '',
        '- [B](b.md)',
        '',
        '| Who | Rank |\n|-|-|\n| Cat | 1 |',
      ),
    )
  })
})

describe('what open text needs', () => {
  const secret = forGm(
    '`Toll = Bribe / 2`, `Bribe = 7`',
    '',
    table('Spies', 'Spy | Pay', 'Mole | 30'),
  )

  it('a value that it quotes still shows, and open rules may read it', () => {
    const open = 'Pay `= Toll`, then `= Toll` and `Fee = Spies[Mole].Pay + 1`.\n'
    const edition = editionOfPages([open, secret, rulesBlock('let Due = Toll + Fee')].join('\n'))
    const { rules } = edition
    expect(rules.book.values.map((value) => quoteValue(rules, value).text)).toEqual([
      '3 1/2',
      '3 1/2',
      '31',
    ])
    expect([rules.diagnostics, textOf(edition, 'rules.md').match(/Bribe|Spies|Mole/)]).toEqual([
      [],
      null,
    ])
  })

  it.each(['let Due = Bribe', 'choose Spy from Spies'])('%j stops the export', (rule) => {
    expect(() => editionOfPages([rulesBlock('// A note', rule), secret].join('\n'))).toThrow(
      /rules\.md:3: .*kept from them.*(Bribe|Spies)/,
    )
  })

  it('the record of a secret’s new name does not, and is left out', () => {
    const renames = rulesBlock('let Luck = 1', 'renamed "Fee" to Bribe', 'renamed "Fate" to Luck')
    expect(textOf(editionOfPages([renames, secret].join('\n')), 'rules.md')).toContain(
      rulesBlock('let Luck = 1', '', 'renamed "Fate" to Luck'),
    )
  })

  it('a picture in a folder for the GM stops it too', () => {
    const pages = { 'book.md': page('gm: [lair]', '![Map](lair/map.png)'), 'a.md': '' }
    expect(() => editionOfPages(pages, { images: ['lair/map.png'] })).toThrow(/lair\/map\.png/)
  })
})

describe('characters', () => {
  const game = [
    rulesBlock('choose Calling as text default "None"', 'ruling Hardy as tick default no'),
    rulesBlock('example "Open"', '  given character "ann"', '  expect legal'),
    forGm(
      rulesBlock('track Taint starting at 0 up to 9', 'ruling Doomed as tick default no'),
      rulesBlock('example "Secret"', '  given character "lich"', '  expect legal'),
    ),
  ].join('\n')
  const files = (...names) =>
    names.map((name) => ({
      path: `characters/${name}.character`,
      text: `# SECRET\n${formatCharacter({ ...newCharacter(editionOfPages(game).rules), name })}`,
    }))
  const sent = (pages, ...names) =>
    sharedBooksOf(editionOfPages(pages, { characters: files(...names) }), false)[0]
      .texts.filter(({ path }) => path.startsWith('characters/'))
      .map(({ path, text }) => (text.includes('SECRET') ? text : path))

  it('go to players if open examples use them, or book.md lists them', () => {
    expect(sent(game, 'ann', 'lich', 'bo')).toEqual(['characters/ann.character'])
    const listed = { 'book.md': page('characters: [bo]'), 'a.md': game }
    expect(sent(listed, 'ann', 'lich', 'bo')).toHaveLength(2)
  })

  it('all go with a book that has nothing for the GM', () => {
    expect(sent('# Plain %% note %%', 'ann', 'bo')).toHaveLength(2)
  })

  it('lose what they hold for secret rules, as a party’s rulings do', () => {
    const edition = editionOfPages(game)
    const rulings = { Hardy: true, Doomed: true }
    const whole = { ...newCharacter(edition.rules), rulings, tracks: { Taint: 3 } }
    const open = characterForPlayers(edition, withLastSeen(edition.whole(), whole))
    expect(formatCharacter(open)).not.toMatch(/Taint|Doomed/)
    expect([open.lastSeen, rulingsForPlayers(edition, rulings)]).toEqual([
      { Hardy: 'yes' },
      { Hardy: true },
    ])
  })

  it('are refused if they cannot do without a secret', () => {
    const edition = editionOfPages({
      'book.md': rulesBlock('choose Kin from Kins'),
      'kins/elf.md': '# Elf\n\n**Size:** 1',
      'kins/orc.md': '# Orc\n\n**Size:** 2',
      'kins/lich.md': page('gm: true', '# Lich\n\n**Size:** 3'),
    })
    const lich = { ...newCharacter(edition.rules), name: 'Vex', answers: { Kin: 'Lich' } }
    expect(() => characterForPlayers(edition, lich)).toThrow(/Vex depends on .*\(Kin\)/)
  })
})
