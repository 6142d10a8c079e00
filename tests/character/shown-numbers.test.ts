import { describe, expect, it } from 'vitest'
import { noticesFor, withLastSeen } from '@core/character/facts'
import { quoteValue } from '@core/character/quote'
import { readTypedNumber } from '@core/character/typed-numbers'
import { newCharacter } from '@core/engine/new-character'
import { everyField } from '@core/publish/sheet/fields'
import { markOf } from '@core/publish/sheet/mark'
import { orderingOf, viewRows } from '@core/reference/table-view'
import { player, rulesBlock, rulesOf, table } from '../game'

const COMMA = '---\nlanguage: de\ndecimals: comma\n---\n# Spiel\n'
const fieldOf = (hero, label) =>
  everyField(hero.sheet.sections).find(({ field }) => field.label === label).field

describe('a book that writes decimals with a comma', () => {
  const rules = rulesOf(
    COMMA,
    table('Waren', 'Ware | Preis', 'Boot | 2.404,34', 'Seil | 1,125', 'Pferd | 300', 'Brot | 2,–'),
    'Das Boot: `= Boot.Preis`.\n',
    rulesBlock(
      'let Summe = sum(Waren.Preis)',
      'let Satz = "{Boot.Preis} Taler"',
      'show Summe, Satz',
      'track Geld starting at 1204.5 as money',
    ),
  )

  it('prints what it works out in the same way', () => {
    const hero = player(rules)
    expect(rules.diagnostics).toEqual([])
    expect(quoteValue(rules, { formula: 'Boot.Preis' }).text).toBe('2\u00a0404,34')
    expect(fieldOf(hero, 'Summe').text).toBe('2\u00a0707,465')
    expect(fieldOf(hero, 'Summe').explain().value).toBe('2\u00a0707,465')
    expect(fieldOf(hero, 'Satz').text).toBe('2\u00a0404,34 Taler')
    expect(markOf(fieldOf(hero, 'Geld'))).toMatchObject({ caption: '1204,5' })
  })

  it('sorts its tables in the same way', () => {
    const [waren] = rules.book.tables
    const view = { ...orderingOf(rules.book, waren), sort: { column: 1 } }
    expect(viewRows(waren.rows, view)).toEqual([1, 3, 2, 0])
    const prices = ['1.200,– Taler', '2,50 Taler', '1,– Taler'].map((text) => [{ text }])
    expect(viewRows(prices, { ...view, sort: { column: 0 } })).toEqual([2, 1, 0])
  })

  it('reads a round price with its unit', () => {
    const priced = rulesOf(
      COMMA,
      table(
        'Waren',
        'Ware | Preis',
        'Brot | 1,– Taler',
        'Seil | 2,50 Taler',
        'Boot | 1.200,- Taler',
      ),
      rulesBlock('let Summe = sum(Waren.Preis) * 2'),
    )
    expect([priced.diagnostics, player(priced).values.Summe]).toEqual([[], 2407])
  })
})

it('prints no number that a reader of a language with a decimal comma would misread', () => {
  const rules = rulesOf(
    '---\nlanguage: fr\n---\n# Jeu\n',
    '`Amende = 1200`, `Tarif = 2.5`, `Part = 1/3`',
  )
  const shown = ['1200', '2.5', '1/3'].map((formula) => quoteValue(rules, { formula }).text)
  expect(shown).toEqual(['1\u00a0200', '2,5', '1/3'])
  expect(readTypedNumber('Somme', shown[0], 'undecided')).toBe(1200)
  expect(rulesOf(rulesBlock('let Amende = 1 200')).diagnostics[0].message).toContain('Write 1200')
})

it('shows money as a decimal everywhere, and other fractions as fractions', () => {
  const rules = rulesOf(
    rulesBlock(
      'budget Gold up to 1/2 as money',
      'rate Stock up to 9',
      '  pay with Gold costing 1/8',
      'let Left = Gold - spent(Gold)',
      'let Told = "{spent(Gold)} gold"',
      'let Share = Stock / 8',
      'show Left, Told, Share',
    ),
  )
  const hero = player(rules).rate('Stock', 6)
  const texts = ['Left', 'Told', 'Share'].map((label) => fieldOf(hero, label).text)
  expect(texts).toEqual(['-0.25', '0.75 gold', '3/4'])
  expect(hero.sheet.budgets[0].purchases[0].cost).toBe('0.75')
  expect(hero.sheet.problems[0].message).toContain('0.75 of 0.5 spent. Take back 0.25.')
})

it('does not give a new track’s maximum as its value', () => {
  const old = rulesOf(rulesBlock('track Luck up to 3'))
  const now = rulesOf(rulesBlock('track Luck up to 3', 'track Curse starting at 0 up to 5'))
  expect(noticesFor(now, withLastSeen(old, newCharacter(old)))).toMatchObject([
    { message: 'Curse maximum is new: 5.' },
  ])
})

it.each([
  ['1/8', 'point', 0.125],
  ['1 1/2', 'point', 1.5],
  ['0,5', 'point', 0.5],
  ['2.5', 'comma', 2.5],
  ['4.875', 'point', 4.875],
  ['4,875', 'comma', 4.875],
  ['1,000', 'point', expect.stringContaining('could mean two things')],
  ['2.500', 'undecided', expect.stringContaining('could mean two things')],
  ['lots', 'comma', 'Price needs a number, such as 3, 1/2 or 2,5.'],
])('reads %s, typed in a box of a book with the style %s', (typed, style, read) => {
  expect(readTypedNumber('Price', typed, style)).toEqual(read)
})
