import { describe, expect, it } from 'vitest'
import { readTrackEntry, whyNoAward } from '@core/character/typed-numbers'
import { player, rulesBlock, rulesOf, table } from '../game'

const GOODS = table(
  'Goods',
  'Good | Cost',
  'Candle | 0.01',
  'Chalk | 0.1',
  'Soap | 0.2',
  'Rope | 1',
)

function game(...lines) {
  const rules = rulesOf(GOODS, rulesBlock(...lines))
  expect(rules.diagnostics).toEqual([])
  return rules
}
const shop = (budget, price = 'Good.Cost', ...more) =>
  game(budget, 'list Bag', '  choose Good from Goods', `  pay with Gold costing ${price}`, ...more)
const stock = (budget, price) =>
  game(budget, 'rate Stock up to 9', `  pay with Gold costing ${price}`)

describe('a budget', () => {
  it('keeps the change from a penny candle, and shows it as a decimal', () => {
    const rules = shop('budget Gold up to 10', undefined, 'let Left = "{10 - spent(Gold)}"')
    const hero = player(rules).add('Bag', { Good: 'Candle' })
    expect(hero.values.Left).toBe('9.99')
    expect(hero.sheet.budgets).toMatchObject([{ spent: 0.01, left: 9.99 }])
  })

  it('can be spent to the last coin, and no further', () => {
    const hero = player(shop('budget Gold up to 0.3'))
      .add('Bag', { Good: 'Chalk' })
      .add('Bag', { Good: 'Soap' })
    expect([hero.problems, hero.sheet.budgets[0].left]).toEqual([[], 0])
    expect(hero.add('Bag', { Good: 'Candle' }).sheet.problems[0].message).toContain(
      'Take back 0.01.',
    )
  })

  it.each([
    ['budget Gold up to 10', '1/2', 2],
    ['budget Gold up to 10', 'Candle.Cost', 0.03],
    ['budget Gold up to 10', '0.5', 1.5],
    ['budget Gold up to 10 as money', '1/2', 1.5],
    ['budget Gold up to 10 as points', '0.5', 2],
  ])('%s, with three dots at %s, has spent %d', (budget, price, spent) => {
    expect(player(stock(budget, price)).rate('Stock', 3).spent('Gold')).toBe(spent)
  })

  it('keeps the halves of what it buys, when it buys no dots', () => {
    const spent = (budget) => player(shop(budget, '1/2')).add('Bag', { Good: 'Rope' }).spent('Gold')
    expect([spent('budget Gold up to 4'), spent('budget Gold up to 4 as points')]).toEqual([0.5, 1])
  })

  it('is complete wherever rounding up once made it so', () => {
    expect(player(stock('budget Gold = 2', '0.5')).rate('Stock', 3).problems).toEqual([])
    expect(player(stock('budget Gold = 1.5', '0.5')).rate('Stock', 1).problems).toEqual([])
    expect(player(stock('budget Gold = 2', '0.5')).rate('Stock', 2).problems).toEqual([
      'unspent Gold',
    ])
  })

  it('makes money of a track that starts from it', () => {
    const tracks = [
      'track Purse starting at Gold - spent(Gold)',
      'track Health up to 5',
      'track Debt starting at 0 as money',
    ]
    const { sections } = player(shop('budget Gold up to 10', undefined, ...tracks)).sheet
    const fields = sections
      .flatMap((section) => section.fields)
      .filter(({ kind }) => kind === 'track')
    expect(fields.map(({ label, isMoney }) => [label, isMoney])).toEqual([
      ['Purse', true],
      ['Health', false],
      ['Debt', true],
    ])
  })
})

describe('what is typed', () => {
  const motes = { label: 'Motes', current: 40, minimum: 0, maximum: 55, isMoney: false }

  it.each([
    ['31', 31],
    ['-5', 35],
    ['−5', 35],
    ['+5', 45],
    ['-50', 0],
    ['+50', 55],
    [' 0 ', 0],
  ])('%j into a track at 40 gives %d', (typed, expected) =>
    expect(readTrackEntry(typed, motes)).toBe(expected),
  )

  it.each(['2.5', '2,5', '-2.5', '56', '1e1', 'many', '-'])('%j into it is refused', (typed) => {
    expect(readTrackEntry(typed, motes)).toBe('Motes needs a whole number from 0 to 55.')
  })

  it('is never guessed at', () => {
    expect(readTrackEntry('1.000', motes)).toContain('could mean two things')
  })

  it('may be a fraction of money, or a negative value where the track goes that low', () => {
    expect(readTrackEntry('-0.1', { ...motes, current: 0.3, isMoney: true })).toBe(0.2)
    expect(readTrackEntry('-5', { ...motes, minimum: -6 })).toBe(-5)
  })

  it('as an award is whole, unless it is money, and of a sane size', () => {
    expect([whyNoAward(5, false), whyNoAward(-5, false), whyNoAward(2.5, true)]).toEqual([
      undefined,
      undefined,
      undefined,
    ])
    for (const points of [1e9, -1e9, 2.5])
      expect(whyNoAward(points, false)).toContain('to 1,000,000')
  })
})
