import { describe, expect, test } from 'vitest'
import { cellText, quoteValue } from '@core/character/quote'
import { baseOf } from '@core/book/layers'
import { editionToExport } from '@core/players-edition/players-edition'
import { gridOf, markupOf } from '../book/books'
import { player, rulesBlock, rulesOf, table } from '../game'
import { STARS, houseRules, openShelf, page } from './shelf'

const titled = (book, title) => book.sections.find((section) => section.title === title)
const markupAt = (book, title) => markupOf({ sections: [titled(book, title)] })
const tableOf = (book, name) => book.tables.find((each) => each.name === name)
const overlay = (id, base, ...parts) => ({
  [`${id}/book.md`]: page({ id, title: id, extends: base }, `# ${id}\n`, ...parts),
})

describe('values', () => {
  test('a College costs 4 in place of 3, and the base’s prose says so', async () => {
    const { book, rules, faults } = await houseRules('Dots cost `College cost = 4`.')
    expect(faults).toEqual([])
    expect(player(rules).rate('Colleges.Mast', 2).spent('Points')).toBe(8)
    expect(markupAt(book, 'Colleges')).toContain(
      '<code dataValue dataChange=changed dataWas=3>= College cost</code>',
    )
    expect(quoteValue(rules, { formula: 'College cost' }).text).toBe('4')
    expect(quoteValue(rules, { formula: 'College cost * 2' }).text).toBe('8')
  })

  test.each([['`Points = 18`'], [rulesBlock('budget Points = 18')]])(
    '%s resizes a budget',
    async (text) => {
      const { rules, faults } = await houseRules(text)
      expect(faults).toEqual([])
      expect(
        player(rules).rate('Colleges.Mast', 3).rate('Colleges.Ewer', 3).problems,
      ).not.toContain('over-budget Points')
      expect(quoteValue(rules, { formula: 'Points' }).text).toBe('18')
    },
  )

  test.each([['`Gritty = yes`'], [rulesBlock('ruling Gritty as tick default yes')]])(
    '%s sets a ruling’s default',
    async (text) => {
      const { rules, faults } = await houseRules(
        text,
        rulesBlock('example "Hard"', '  expect Luck is 1'),
      )
      expect(faults).toEqual([])
      const gm = player(rules).answer('Gritty', false)
      expect(gm.values.Luck).toBe(2)
    },
  )
})

describe('tables', () => {
  test('cells, rows and columns are changed, added and removed by name', async () => {
    const { book, rules, faults } = await houseRules(
      table(
        'Colleges',
        'Name | house | Price',
        'mast | Battles | `= College cost`',
        '~~Ewer~~ | | ',
        'Crow | Endings | 1',
      ),
    )
    expect(faults).toEqual([])
    const colleges = tableOf(book, 'Colleges')
    expect([
      colleges.columns,
      ...colleges.rows.map((row) => row.map((cell) => cellText(rules, cell))),
    ]).toEqual([
      ['College', 'House', 'Omen', 'Price'],
      ['Mast', 'Battles', 'Wind', '3'],
      ['Crow', 'Endings', '', '1'],
    ])
    expect(colleges.rows[0].map(({ file }) => file).slice(0, 2)).toEqual([
      '@stars/making.md',
      'book.md',
    ])
    const shown = markupAt(book, 'Colleges')
    expect(shown).toContain(
      '<td dataChange=changed dataWas=Journeys>Battles</td><td><em>Wind</em></td>',
    )
    expect(shown).toContain('<tr dataChange=removed><td>Ewer')
    expect(shown).toContain('<tr dataFile=book.md dataChange=added><td>Crow')
  })

  test('a term list under the same heading amends the base’s', async () => {
    const { book, faults } = await houseRules(
      '## Words\n',
      '- **Omen**: a threat.\n- **Loom**: the sky.',
    )
    expect(faults).toEqual([])
    expect(book.terms.map(({ definition }) => definition)).toEqual([
      'a threat.',
      'five Colleges.',
      'the sky.',
    ])
    expect(markupAt(book, 'Words').match(/<ul/g)).toHaveLength(1)
  })

  test('a single entry joins or replaces one in a catalogue', async () => {
    const added = await houseRules('## Spells\n', '### Frost\n\n**Cost:** 5\n\nCold.')
    expect(gridOf(tableOf(added.book, 'Spells')).at(-1)).toEqual(['Frost', '5', 'Cold.'])
    const replaced = await houseRules('## Gale\n\n**Cost:** 9\n\nA storm.')
    expect(gridOf(tableOf(replaced.book, 'Spells')).slice(1)).toEqual([
      ['Spark', '1', 'A light.'],
      ['Gale', '9', 'A storm.'],
    ])
  })
})

describe('sections', () => {
  test('new prose for an entry keeps its fields on the page, as its row does', async () => {
    const { book } = await houseRules('## Gale\n\nA storm.')
    expect(gridOf(tableOf(book, 'Spells')).at(-1).slice(0, 2)).toEqual(['Gale', '2'])
    expect(markupAt(book, 'Gale')).toMatch(/^<p>A storm.<\/p><p.*Cost:.* 2<\/p>$/)
  })

  test('new prose keeps the base’s table, rules and values, and what it replaced', async () => {
    const { book, rules, faults } = await houseRules('## Colleges\n', 'Study hard.')
    expect(faults).toEqual([])
    expect(markupAt(book, 'Colleges')).toMatch(
      /^<p>Study hard.*College cost = 3.*<table.*language-rules/s,
    )
    const { file, change } = titled(book, 'Colleges')
    expect(file).toBe('book.md')
    expect(markupOf({ sections: [{ content: change.was }] })).toContain('A College dot costs')
    expect(player(rules).rate('Colleges.Mast', 1).spent('Points')).toBe(3)
  })

  test('a new section follows its parent’s, a new chapter ends the book, and links cross', async () => {
    const { book, faults } = await openShelf({
      ...overlay('house', 'stars'),
      'house/more.md': '# Making a seer\n\n## Debts\n\nSee [[Luck]].\n\n# Travel\n\nFar.',
    })
    expect(faults).toEqual([])
    expect(book.sections.map(({ title }) => title).join()).toBe(
      'house,Stars,Making a seer,Colleges,Luck,Spells,Spark,Gale,Words,Sheet,Debts,Travel',
    )
    expect(book.links.at(-1).targetSectionId).toBe(titled(book, 'Luck').id)
    const owners = ['Luck', 'Debts'].map(
      (title) => baseOf(book.layers.bases, titled(book, title).file)?.id,
    )
    expect(owners).toEqual(['stars', undefined])
  })
})

describe('declarations', () => {
  test('a line replaces its namesake in the same table, and keeps its step', async () => {
    const { book, rules, faults } = await houseRules(
      rulesBlock(
        'for each of Colleges',
        '  let Pool = this * 10',
        '  rate this up to 6',
        '    pay with Points',
      ),
    )
    expect(faults).toEqual([])
    const seer = player(rules).rate('Colleges.Mast', 5)
    expect([seer.values['Mast.Pool'], seer.spent('Points')]).toEqual([50, 5])
    expect(rules.steps).toEqual(['Colleges', 'Luck'].map((title) => titled(book, title).id))
  })

  test('an action is replaced by name, and a handler only under its own heading', async () => {
    const play = (amount) =>
      rulesBlock(
        'action Nap',
        `  raise Health by ${amount}`,
        'on Rest',
        `  raise Health by ${amount}`,
      )
    const proceduresWith = async (heading) => {
      const { rules, faults } = await openShelf({
        'stars/rest.md': `# Resting\n\n${rulesBlock('track Health up to 5')}${play(1)}`,
        ...overlay('house', 'stars', heading, play(2)),
      })
      expect(faults).toEqual([])
      return rules.procedures.map(({ name, at }) => `${name} ${at.file}`)
    }
    expect(await proceduresWith('')).toEqual(['Nap book.md', 'Rest @stars/rest.md', 'Rest book.md'])
    expect(await proceduresWith('## Resting\n')).toEqual(['Nap book.md', 'Rest book.md'])
  })

  test('a sheet’s sections are replaced and added by title', async () => {
    const { rules } = await houseRules(
      rulesBlock(
        'sheet',
        '  section "Words"',
        '    show Motto',
        '  section "study" width 1/2',
        '    show Colleges',
      ),
    )
    expect(rules.layout.map(({ title, width }) => `${title} ${width}`)).toEqual([
      'study 0.5',
      'Fate 1',
      'Words 1',
    ])
  })

  test('only the house rules’ own examples can fail', async () => {
    const contradicted = await houseRules(rulesBlock('let Luck = 7'))
    expect([contradicted.faults, contradicted.examples.failed]).toEqual([[], 0])
    const wrong = await houseRules(rulesBlock('example "Mine"', '  expect Luck is 3'))
    expect([wrong.faults, wrong.examples]).toEqual([
      ['book.md example-failed'],
      { passed: 1, failed: 1 },
    ])
  })
})

describe('mistakes', () => {
  test.each([
    ['`Colege cost = 4`', 'College cost'],
    ['## Coleges\n\nText.', 'Colleges'],
    [table('Coleges', 'College | Omen', 'Mast | Fog'), 'Colleges'],
    [table('Colleges', 'College | Omen', '~~Mats~~ | '), 'Mast'],
    [table('Colleges', 'College | Huose', 'Mast | Fog'), 'House'],
    [rulesBlock('ruling Grity as tick default yes'), 'Gritty'],
  ])('%s is a near miss', async (text, meant) => {
    const { diagnostics } = await houseRules(text)
    expect(diagnostics).toMatchObject([
      {
        file: 'book.md',
        code: 'replaces-nothing',
        message: expect.stringContaining(`"${meant}"?`),
      },
    ])
  })

  const CHANGES = [
    (n) => `\`College cost = ${n}\``,
    (n) => table('Colleges', 'College | Omen', `Mast | Fog ${n}`),
    (n) => `\`Luck = ${n}\``,
    (n) => `## Luck\n\nIt is ${n}.`,
    (n) => rulesBlock(`let Luck = ${n}`),
  ]
  test.each(CHANGES)(
    'two books that differ on one thing clash, until a third settles it (%#)',
    async (change) => {
      const faultsWith = async (second, own, base = 'stars') =>
        (
          await openShelf({
            ...overlay('a', 'stars', change(4)),
            ...overlay('b', base, change(second)),
            ...overlay('house', '[a, b]', own),
          })
        ).faults
      expect(await faultsWith(6, '')).toEqual(['@b/book.md house-rules-conflict'])
      expect(await faultsWith(4, '')).toEqual([])
      expect(await faultsWith(6, change(2))).toEqual([])
      expect(await faultsWith(6, '', 'a')).toEqual([])
    },
  )

  test.each([
    ['starz', 'book.md missing-base'],
    ['../stars', 'book.md missing-base'],
    ['house', 'book.md extends-cycle'],
    ['loop', '@loop/book.md extends-cycle'],
    ['stars 2', 'book.md base-version'],
  ])('extends: %s is one diagnostic, and the rest opens', async (base, fault) => {
    const { book, faults } = await openShelf({
      ...overlay('house', base),
      ...overlay('loop', 'house'),
    })
    expect(faults).toEqual([fault])
    expect(book.sections[0].title).toBe('house')
  })

  test('without its base, a book is not blamed for the names that it lacks', async () => {
    const { faults } = await openShelf(
      overlay('house', 'gone', 'See [[Luck]].\n', rulesBlock('let Twice = Luck * 2')),
    )
    expect(faults).toEqual(['book.md missing-base'])
  })

  test('a version picks among copies of the base', async () => {
    const older = { 'a-copy/book.md': STARS['stars/book.md'].replace('1.2.0', '1.1.0') }
    const { book, faults } = await openShelf({ ...older, ...overlay('house', 'stars 1.2') })
    expect([faults, book.layers.bases[0].version]).toEqual([[], '1.2.0'])
  })
})

test('a character of the base moves whole, and is charged the new price', async () => {
  const seer = player(rulesOf(STARS['stars/making.md']))
    .rate('Colleges.Mast', 2)
    .answer('Motto', 'Look up')
  const { rules } = await houseRules('`College cost = 4`')
  const moved = player(rules, seer.character).edit({ type: 'moveToBook' })
  expect(moved.character).toEqual({ ...seer.character, book: { id: 'house' } })
  expect(moved.spent('Points')).toBe(8)
})

test('a GM’s note added to a base’s section stays out of the players’ book, and takes nothing else', async () => {
  const note = `[!gm]\nA secret.\n\n${table('Dooms', 'Doom | When', 'Flood | Soon')}`.replace(
    /^/gm,
    '> ',
  )
  const { book, source } = await houseRules('## Colleges\n', note)
  const names = ({ tables }) => tables.map(({ name }) => name)
  expect(names(book)).toContain('Dooms')
  expect(names(editionToExport(source, {}).rules.book)).toEqual(
    names(book).filter((name) => name !== 'Dooms'),
  )
})
