import { describe, expect, it } from 'vitest'
import { suggestionsAt } from '@core/writing/assist/complete'
import { impactOn } from '@core/writing/assist/impact'
import { meaningOf, targetAt, usesOf } from '@core/writing/assist/meaning'
import { nameNumber, numberAt } from '@core/writing/assist/name-number'
import { PATTERNS } from '@core/writing/assist/patterns'
import { quickFixesFor } from '@core/writing/assist/quick-fixes'
import { tokensIn } from '@core/syntax/line-tokens'
import { player, rulesBlock, table } from '../game'
import { deskOf } from './desk'

const GAME = [
  '# Game\n\nYou have 1,200 coins and `Points = 4` points.\n',
  table('Realms', 'Realm | Base', 'Body | 1', 'Mind | 0'),
  table('Skills', 'Skill | Realm', 'Hide and Seek | Body', 'Read | Mind'),
  rulesBlock(
    'budget Points',
    'for each of Skills',
    '  rate this starting at Realm.Base up to 3',
    '    pay with Points',
    'let Wit = Read * 2',
    'show Wit',
  ),
]
const game = deskOf(...GAME)

it('splits a line into words, with the formulas inside its text', () => {
  expect(
    tokensIn('say "{Sleight of Hand} is {sum(2d6)}" // so')
      .map(({ kind }) => kind)
      .join(' '),
  ).toBe('word text name text function mark number mark text comment')
})

describe('completion', () => {
  const offered = (before, above = []) =>
    suggestionsAt(game.rules, above, before).suggestions.map(({ label }) => label)

  it('offers what fits where the cursor is', () => {
    expect(offered('bud')).toContain('budget')
    expect(offered('for each of ')).toEqual(['Realms', 'Skills'])
    expect(offered('let It = Read.')).toEqual(['Skill', 'Realm', 'Rating'])
    expect(offered('  let It = Realm.B', ['for each of Skills'])).toEqual(['Realm', 'Base'])
    expect(offered('let It = Hi')).toEqual(
      expect.arrayContaining(['Hide And Seek', 'Wit', 'highest']),
    )
    expect(offered('let It = Realms where ')).toContain('Base')
    expect(offered('let It = ')).not.toContain('Base')
    expect(offered('  say ', ['action Try', '  ask Foe from characters'])).toContain('Foe')
  })
})

it("tells a name's meaning, present value, definition and uses", () => {
  const { target } = targetAt(game.rules, ...game.at('show ^Wit'))
  const { character } = player(game.rules).rate('Skills.Read', 3)
  expect(meaningOf(game.rules, target, character)).toMatchObject({
    what: 'A value',
    values: ['Wit: 6'],
    definition: { line: game.at('let ^Wit')[0].number },
  })
  const points = targetAt(game.rules, ...game.at('budget ^Points')).target
  expect(usesOf(game.rules, points).map(({ written }) => written.at.line)).toEqual([
    game.at('pay ^with')[0].number,
  ])
})

it('turns a number in the prose into a named value', () => {
  const number = numberAt(...game.at('1,2^00'))
  expect(game.after([nameNumber(game.rules, 'game.md', number, number.suggestion)]).text).toContain(
    'You have `Coins = 1200` coins',
  )
  expect(numberAt(...game.at('= ^4`'))).toBeUndefined()
  expect(() => nameNumber(game.rules, 'game.md', number, 'wit')).toThrow('already declared')
})

it('every pattern works alone, and all of them together', () => {
  const texts = PATTERNS.map(({ text }) => text.replace(/\$\{([^}]*)\}/g, '$1'))
  for (const text of [...texts, texts.join('\n')])
    expect(deskOf('# Game\n', text).check()).toEqual([])
})

it('lists what an edit does to a character', () => {
  const { character } = player(game.rules).rate('Skills.Read', 3).rate('Skills.Hide and Seek', 2)
  const edited = (from, to) => deskOf(...GAME.map((part) => part.replace(from, to))).rules
  expect(impactOn(character, game.rules, edited('coins', 'crowns'))).toBeUndefined()
  expect(impactOn(character, game.rules, edited('Points = 4', 'Points = 3'))).toMatchObject({
    before: 'legal',
    after: 'illegal',
    differences: [{ label: 'Points', before: '4', after: '3' }],
    problems: [{ code: 'over-budget' }],
  })
})

describe('a problem has a quick fix that mends it', () => {
  it.each([
    ['unknown-name', rulesBlock('let Sly = Raed + 1'), 'Read + 1'],
    ['unknown-name', rulesBlock('let Sly = Hide and Seek > 1'), 'Hide And Seek'],
    ['unknown-name', rulesBlock('let Sly = Wit-Read'), 'Wit - Read'],
    ['unknown-name', rulesBlock('let Sly = Gumption'), 'let Gumption = 0'],
    ['unknown-name', 'It is `= wit`.', '`= Wit`'],
    ['unknown-column', rulesBlock('let Sly = Body.Bsae'), 'Body.Base'],
    [
      'not-a-budget',
      rulesBlock('rate Luck', '  pay with Freebies'),
      'budget Freebies = 10\nrate Luck',
    ],
    ['duplicate-name', rulesBlock('let Wit = 2', 'let Sly = 1'), '```rules\nlet Sly'],
    ['dead-link', 'See [[Skils]].', 'See [[Skills]].'],
    ['dead-link', 'See [the moon](moon.md).', 'See the moon.'],
    ['ragged-row', '| A | B | C |\n|-|-|-|\n| 1 | 2 |\n', '| 1 | 2 | |'],
    ['ragged-row', '| A | B |\n|-|-|\n| 1 | 2 | 3 |\n', '| 1 | 2 \\| 3 |'],
    ['empty-section', '## Artifacts\n\n## More\n\nWords.', '```\n\n\n## More'],
    ['table-gap', table('Fame', 'Rating | Means', '0 | None', '3 | Much'), '| 1–2 |'],
  ])('%s in %j', (code, text, mended) => {
    const book = deskOf(...GAME, text)
    const found = book.check().find((each) => each.code === code)
    const after = book.after(quickFixesFor(book.manuscript, found)[0].changes)
    expect(after.text).toContain(mended)
    expect(after.check()).toEqual([])
  })
})

describe('the checker warns of', () => {
  const warnings = (...parts) =>
    deskOf('# Game\n', ...parts)
      .check()
      .filter(({ code }) => code !== 'none-found')
      .map(({ code, message }) => `${code}: ${message}`)
  const RANKS = table(
    'Ranks',
    'Rank | Pips | Playable',
    'Page | 1 | yes',
    'Knight | | yes',
    'King | | no',
  )

  it('a name with a slip in it', () => {
    const parts = [
      'Train in Marital Arts, or in the Martial Art of kings.\n',
      table('Arts', 'Art', 'Martial Arts'),
      rulesBlock('for each of Arts', '  rate this'),
    ]
    expect(warnings(...parts)).toEqual([
      expect.stringMatching(/^near-miss: "Marital Arts".*"Martial Arts"/),
    ])
  })

  it('a gap and an overlap in a dice table', () => {
    expect(
      warnings(table('Weather', 'd10 | Sky', '1–4 | Rain', '4–7 | Wind', '9–10 | Sun')),
    ).toEqual([
      expect.stringMatching(/^table-overlap: .* cover 4\./),
      expect.stringMatching(/^table-gap: .* for 8\./),
    ])
  })

  it('a case that a look-up lacks, but only among what can be chosen', () => {
    const choose = 'choose Rank from Ranks where Playable'
    expect(warnings(RANKS, rulesBlock(choose, 'let Double = Rank.Pips * 2'))).toEqual([
      expect.stringMatching(/^missing-case: When Rank is Knight: /),
    ])
    expect(
      warnings(RANKS, rulesBlock(choose, 'let Double = Rank.Pips * 2 when Rank is Page')),
    ).toEqual([])
    const titles = table('Titles', 'Title | For', 'Lad | Page')
    expect(
      warnings(RANKS, titles, rulesBlock(choose, 'let Style = first(Titles where For is Rank)')),
    ).toEqual([expect.stringMatching(/When Rank is Knight: no row is found for "Style"/)])
  })

  it("a rating that a trait's ladder lacks", () => {
    const parts = [
      table('Fame', 'Rating | Fans', '0 | 0', '1 | 5'),
      rulesBlock('rate Fame up to 2', '  pay with nothing', 'let Crowd = Fame.Fans'),
    ]
    expect(warnings(...parts)).toEqual([expect.stringMatching(/^missing-case: "Fame" can be 2/)])
  })
})
