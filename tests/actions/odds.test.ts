import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { quoteValue } from '@core/character/quote'
import { poolChance } from '@core/actions/pool-chance'
import { player, rulesBlock, rulesOf } from '../game'

const DICE = [
  'dice Tens',
  '  faces 1 to 10',
  '  ask Target as number default 7',
  '  score Hits = if face is 10 then 2 else if face >= Target then 1 else 0',
  '  score Ones = if face is 1 then 1 else 0',
  '  let Botch = Hits is 0 and Ones > 0',
  'dice Sixes',
  '  faces 1 to 6',
  '  score High = if face >= 4 then 1 else 0',
  '  score Total = if face >= 4 then face else 0',
  '  score Ones = if face is 1 then 1 else 0',
  '  let Disaster = Ones is size',
  '  compare High, Total',
  'dice Fudge',
  '  faces [-1, 0, 1]',
  '  score Shift = face',
]

function valueOf(formula) {
  const rules = rulesOf(rulesBlock(...DICE, `let Result = ${formula}`))
  expect(rules.diagnostics).toEqual([])
  return player(rules).values.Result
}

describe('a chance', () => {
  it.each([
    ['Tens(7) >= 1', '75938/78125'],
    ['Tens(7) >= 4', '296221/625000'],
    ['Tens(9) >= 5', '1491311/3125000'],
    ['Tens(7).Botch', '201811/10000000'],
    ['Tens(0) >= 1', '0'],
    ['Sixes(3) > Sixes(2)', '(3888 + 765)/7776'],
    ['Sixes(3) is Sixes(2)', '(657 + 243)/7776'],
    ['Sixes(4).Disaster', '1/1296'],
    ['Fudge(4) + 2 >= 5', '5/81'],
    ['Fudge(4) <= -4', '1/81'],
    ['1d20 <= 12', '3/5'],
    ['sum(highest(3, 4d6)) is 18', '21/1296'],
  ])('of %s is exactly %s', (condition, fraction) => {
    expect(valueOf(`chance(${condition}) is ${fraction}`)).toBe(true)
  })

  it.each([
    ['Tens(20, 6) + 4 >= 18', 0.300503],
    ['Tens(9) > Tens(6)', 0.647684],
    ['Tens(15) > Tens(8)', 0.824859],
  ])('of %s is %d', (condition, share) => {
    expect(valueOf(`chance(${condition})`)).toBeCloseTo(share, 6)
  })

  it('equals a count of every way that the dice can fall', () => {
    const small = fc.integer({ min: 0, max: 4 })
    fc.assert(
      fc.property(small, small, small, (size, hits, ones) => {
        const falls = Array.from({ length: 10 ** size }, (_, n) =>
          [...String(n).padStart(size, '0')].slice(0, size).map((digit) => Number(digit) + 1),
        )
        const score = (faces) =>
          faces.reduce((sum, face) => sum + (face === 10 ? 2 : Number(face >= 7)), 0)
        const count = (passes) => `${falls.filter(passes).length}/${falls.length}`
        const both = count(
          (faces) => score(faces) >= hits && faces.filter((face) => face === 1).length <= ones,
        )
        const rules = rulesOf(
          rulesBlock(
            ...DICE.toSpliced(6, 0, `  let Both = Hits >= ${hits} and Ones <= ${ones}`),
            `let Result = chance(Tens(${size}).Both) is ${both}`,
          ),
        )
        expect(player(rules).values.Result).toBe(true)
      }),
      { seed: 2, numRuns: 25 },
    )
  })

  it('is given for 1,000 dice, and refused for more', () => {
    const rules = rulesOf(rulesBlock(...DICE))
    expect(poolChance(rules, 1000, 500)).toBeCloseTo(0.507, 2)
    expect(() => poolChance(rules, 1001, 1)).toThrow('1,000 dice')
  })
})

describe('odds in the prose', () => {
  const shown = (code) => {
    const rules = rulesOf(`\`= ${code}\`\n`, rulesBlock(...DICE))
    return { ...quoteValue(rules, rules.book.values[0])?.odds, diagnostics: rules.diagnostics }
  }

  it('make a table of sizes against scores', () => {
    expect(shown('odds(Tens([7, 20], 6), [1, 10])')).toMatchObject({
      columns: ['Dice', '1+', '10+'],
      rows: [
        ['7', '99.2%', '0.2%'],
        ['20', '>99.9%', '79.8%'],
      ],
    })
  })

  it('make a chart of one throw', () => {
    const { rows, bars } = shown('chart(2d6)')
    expect([rows[5], bars[5], bars[0]]).toEqual([['7', '16.7%', '58.3%'], 1, expect.closeTo(1 / 6)])
  })

  it('report what cannot be drawn', () => {
    expect(shown('odds(3)').diagnostics).toMatchObject([{ code: 'wrong-arguments' }])
    expect(shown('chart(Tens(1001))').diagnostics).toMatchObject([{ code: 'too-large' }])
  })
})

it('a chance differs by character when only the floor of its pool reads her', () => {
  const rules = rulesOf(
    'You hit with a chance of `= chance(Luck(0) >= 1)`.',
    rulesBlock(
      'rate Fortune starting at 2',
      'dice Luck starting at Fortune',
      '  faces 1 to 2',
      '  score Hits = face - 1',
    ),
  )
  const formula = 'chance(Luck(0) >= 1)'
  expect(rules.diagnostics).toEqual([])
  expect(quoteValue(rules, { formula }).explain().value).toBe('differs by character')
})
