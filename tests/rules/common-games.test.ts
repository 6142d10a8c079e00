import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { readFaces } from '@core/party/typed-dice'
import { randomFace } from '@core/dice/die'
import { player, rulesBlock, rulesOf, table } from '../game'

const TABLES = [
  table(
    'Kits',
    'Kit | Die | Price | Fee | Luck | Line | Looks',
    'Scout | 2d6+1 | 1,500 gp | 5 sp | 25% | +2, +1, 0, −1 | tall, thin',
    'Sage | d4! | 0 | 2 gp | 5% | +1/+1/0 | old',
    'Monk | 1 | 3 gp | 1 gp | 10% | 7,5,3 |',
  ),
  table('Results', 'Roll | Result', '6- | Miss', '7-9 | Weak', '10+ | Strong'),
]
const game = (...lines) => rulesOf(...TABLES, rulesBlock(...lines))

describe('a formula', () => {
  it.each([
    ['+2 - +1', 1],
    ['remainder(33, 11) + remainder(-1, 4)', 3],
    ['distinct(3, 1, 3)', [3, 1]],
    ['count(distinct(Kits, Scout))', 3],
    ['Results[-2].Result', 'Miss'],
    ['sum(Kits.Price) + Scout.Luck', 1528],
    ['Scout.Luck is 25', true],
    ['"{Scout.Price}"', '1,500 gp'],
    ['sum(Scout.Line) * 100 + count(Sage.Line) * 10 + min(Monk.Line)', 233],
    ['"thin" in Scout.Looks and -1 in Scout.Line and count(Monk.Looks) is 0', true],
    ['Scout.Die - 3', '2d6−2'],
    ['(1 + 2)d6!', '3d6!'],
    ['several(2, Scout.Die)', '4d6+2'],
    ['sides(Sage.Die) + average(Scout.Die) + average(Monk.Die)', 13],
    ['average(d6!) > 4.1999 and average(d6!) < 4.2', true],
  ])('%s gives %j', (formula, expected) => {
    const rules = game(`let Answer = ${formula}`)
    expect(rules.diagnostics).toEqual([])
    expect(player(rules).values.Answer).toEqual(expected)
  })

  it.each([
    ['sum(Scout.Die) is 13', '1/36'],
    ['Monk.Die is 1', '1'],
    ['max((1 + 2)d6) is 6', '91/216'],
    ['(-1)d6 is 0', '1'],
    ['count(3d6 where face is 6) >= 2', '16/216'],
    ['sum(highest(3, 4d6)) is 18', '21/1296'],
    ['min(2d%) <= 50', '3/4'],
    ['d66 <= 20', '1/6'],
    ['d6! is 6', '0'],
    ['d6! >= 14', '5/216'],
    ['Sage.Die > 4', '1/4'],
    ['max(d8!, d6!) >= 8', '1 - 7/8 * 31/36'],
    ['max(2d6!) >= 7', '11/36'],
  ])('has the chance of %s as %s', (claim, share) => {
    const rules = game(`let Answer = chance(${claim}) - (${share})`)
    expect(rules.diagnostics).toEqual([])
    expect(player(rules).values.Answer).toBe(0)
  })
})

describe('an exploding die', () => {
  const rules = game('roll Fortune = d6!')
  const [die] = player(rules).sheet.steps[0].fields[0].dice

  it('is stored as its total, which cannot be its highest face', () => {
    expect(player(rules).roll('Fortune', 15).values.Fortune).toBe(15)
    expect(player(rules).roll('Fortune', 6).problems).toEqual(['bad-answer Fortune'])
    expect(readFaces('15', [die])).toEqual([15])
  })

  it('is thrown again on its highest face, ten times at most', () => {
    const draws = [6, 6, 3]
    expect(randomFace(die, () => draws.shift())).toBe(15)
    expect(randomFace(die, () => 6)).toBe(66)
  })
})

it('a row whose Rating is dealt stands for it', () => {
  const rules = game(
    'for each of Kits',
    '  deal Rating from [+2, 0, -1]',
    'example "Dealt"',
    '  given Scout = -1',
    '  given Sage = +2',
    '  expect Scout is -1 and sum(Kits) is 1 and chance(2d6 + Sage >= 10) is 15/36',
  )
  expect(rules.diagnostics).toEqual([])
  expect(runExamples(rules, [])).toMatchObject({ passed: 1, diagnostics: [] })
})

it('a cell of words offers each of them', () => {
  const hero = player(game('choose Look from Scout.Looks')).answer('Look', 'thin')
  expect(hero.problems).toEqual([])
})

describe('a habit from elsewhere', () => {
  const POOL = ['dice Pool', '  faces 1 to 6', '  score Total = face']
  it.each([
    [[...POOL, 'roll Best = max(Pool(3))'], 'max((Skill)d6)'],
    [['roll Best = max(2d20 + 5)'], 'max(2d20) + 5'],
    [['roll Some = 3d6', 'let Best = max(Some)'], 'give them plain'],
    [['let Best = chance(max(Scout.Die) > 3)'], 'its bonus belongs to no one die'],
    [['roll Some = (d4)d6'], 'Roll it first'],
    [['let Some = (1/2)d6'], 'whole numbers'],
    [['let Left = remainder(1, 0)'], 'divides by 0'],
    [['let Most = max(d10)'], 'sides(…)'],
    [['let Total = sum(Kits.Fee)'], 'mixes sp and gp'],
    [['let Half = floor(3 / 2)'], 'Write rounddown'],
    [['roll Score = 4d6kh3'], 'sum(highest(3, 4d6))'],
    [['roll Score = 4dF'], 'faces [-1, 0, 1]'],
    [['roll Gold = 5d4 x 10'], 'write "*"'],
    [['let Left = 7 % 2'], 'remainder('],
    [['choose Brave as yes/no'], 'as tick'],
    [['choose 2 Packs from Kits'], 'rate Taken up to 1'],
    [['require Two: count(Kits) = 2'], 'To compare'],
    [['let Odd = 1 != 2'], 'To compare'],
    [['action Try', '  if yes', '    say "A"', '  else say "B"'], 'otherwise'],
    [['action Try', '  if yes', '    say "A"', '  else if no', '    say "B"'], 'otherwise'],
    [['action Try', '  if yes', '    say "A"', '  else', '    say "B"'], 'otherwise'],
  ])('%j is told %s', (lines, advice) => {
    expect(game(...lines).diagnostics.map(({ message }) => message)).toEqual([
      expect.stringContaining(advice),
    ])
  })
})
