import { rollPlanOf } from '@core/reference/rollable/roll-plan'
import { rollPlan } from '@core/reference/rollable/table-roll'
import { tableGaps } from '@core/checks/table-gaps'
import { compileRules } from '@core/compile/compile-rules'
import { markDice } from '@core/reference/rollable/mark-dice'
import { readDiceSum, rollSum } from '@core/dice/dice-sum'
import { describe, expect, it } from 'vitest'
import { bookOf, lines, markupOf } from '../book/books'
import { resolvedOf } from './readers'

const grid = (header, ...rows) =>
  [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `|${row}|\n`).join('')

function planOf(text) {
  const book = resolvedOf(text)
  return JSON.parse(JSON.stringify(rollPlanOf(book, book.tables[0]) ?? null)) ?? undefined
}
const diceTable = (heading, ...rows) => planOf(`# ${heading}\n## Table\n${grid(...rows)}`)?.[0]
const outcomeOf = ({ outcomes }, total) =>
  outcomes.find(({ low, high }) => low <= total && total <= high)

/** Makes dice of these sides show these faces in turn. */
function loaded(sides, ...faces) {
  return () => (faces.shift() - 0.5) / sides
}

describe('dice in prose', () => {
  const marked = (text) =>
    markupOf({ sections: [{ content: markDice(bookOf(text).sections[0].content) }] })

  it.each([
    ['2d6+1', '2d6+1'],
    ['d20', '1d20'],
    ['1W20+3', '1d20+3'],
    ['2к6', '2d6'],
    ['d%', '1d100'],
    ['3d8 − 2', '3d8−2'],
    ['３ｄ６＋２', '3d6+2'],
    ['2d6 + 1d4 + 2', '2d6+1d4+2'],
    ['4d6kh3', '4d6kh3'],
    ['3d6 × 10', '3d6×10'],
    ['1d6 x 1 000', '1d6×1000'],
    ['2d4 × 1,000', '2d4×1000'],
    ['4dF', '4dF'],
    ['+4 to hit', '1d20+4'],
    ['−1 to hit', '1d20−1'],
  ])('%s is marked', (text, dice) => {
    expect(marked(`Roll ${text}.`)).toBe(`<p>Roll <span dataDice=${dice}>${text}</span>.</p>`)
  })

  it('keep a multiplier that has a unit', () => {
    expect(marked('Find d6 x 100p.')).toBe('<p>Find <span dataDice=1d6×100>d6 x 100</span>p.</p>')
  })

  it('are not found in words, code or links', () => {
    expect(
      marked('R2d2x, mod6, room W6, +2 to hit points, 5W30, `d6`, [d6](https://example.com)'),
    ).not.toContain('dataDice')
  })

  it('include the bonus after the label of an attack roll', () => {
    expect(marked('*Melee Attack Roll:* +5, reach 5 ft.')).toContain(
      '<span dataDice=1d20+5>+5</span>',
    )
  })

  it('do not take a fraction for a bonus', () => {
    expect(marked('d6 + 1/2 level').match(/(?<=dataDice=)[^>]+/g)).toEqual(['1d6'])
  })
})

describe('typed dice', () => {
  it.each([
    ['2d6+1', [6, 6], 13],
    ['d66', [3, 5], 35],
    ['4d6kh3', [2, 6, 1, 4], 12],
    ['4D6 - 1', [2, 6, 1, 4], 12],
    ['4d6dl1', [2, 6, 2, 4], 12],
    ['2d6kl1 + 2', [5, 3], 5],
    ['2d6-d6', [1, 2, 6], -3],
    ['3d6x10+5', [1, 2, 3], 65],
    ['d6!', [6, 6, 2], 14],
    ['4dF+1', [1, 3, 6, 6], 2],
  ])('%s showing %j make %i', (typed, faces, total) => {
    expect(rollSum(readDiceSum(typed), loaded(6, ...faces)).total).toBe(total)
  })

  it('show which dice were dropped', () => {
    expect(rollSum(readDiceSum('2d20kh1+5'), loaded(20, 7, 18)).working).toEqual([
      { face: 7, dropped: true },
      { face: 18, dropped: false },
      '+',
      '5',
    ])
  })

  it.each(['', '5', 'sword', '2d6+', '2d6 3', 'd6d6', '2d6kh3', '2d0', '900d6+900d6', 'd1!'])(
    '"%s" are refused',
    (typed) => {
      expect(readDiceSum(typed)).toBeUndefined()
    },
  )
})

describe('a result that names another table', () => {
  const rolled = (result, ...faces) => {
    const text = lines(
      `# Finds\n${grid('d4|Find', `1-3|${result}`, '4|Dust')}`,
      `# Herbs\n${grid('d4|Herb', '1-2|Sage', '3-4|Rue')}`,
      `# Rare Herbs\n${grid('d4|Herb', '1-2|Moly', '3-4|Roll on Finds')}`,
      `# Loot\n${grid('d4|Small coin', '1-2|Groat', '3-4|Penny')}`,
    )
    return rollPlan(planOf(text), loaded(4, ...faces))
      .slice(1)
      .map(({ outcome }) => outcome.text)
  }

  it.each([
    ['Roll on the Herbs table', [1, 3], ['Rue']],
    ['Roll on Rare Herbs', [1, 1], ['Moly']],
    ['A bag of [leaves](#herbs)', [1, 1], ['Sage']],
    ['Roll twice on Herbs', [1, 1, 4], ['Sage', 'Rue']],
    ['Roll 1d4 times on Herbs', [1, 3, 1, 1, 4], ['Sage', 'Sage', 'Rue']],
    ['A rash (see [Herbs](#herbs))', [1], []],
    ['Roll for Small coin', [1, 3], ['Penny']],
    ['A smell of herbs', [1], []],
    ['Roll on Herbs', [4], []],
  ])('"%s" with %j goes on to %j', (result, faces, results) => {
    expect(rolled(result, ...faces)).toEqual(results)
  })

  it('comes to an end when two tables lead to each other', () => {
    expect(rolled('Roll on Rare Herbs', ...Array(99).fill(3))).toHaveLength(19)
  })
})

describe('target numbers', () => {
  const gaps = (...rows) => {
    const text = `# Leaps\n${grid(...rows)}`
    return tableGaps(compileRules(bookOf(text)), resolvedOf(text)).length
  }

  it.each(['Roll', 'd20'])('under "%s" have no gaps, and are not rolled on', (label) => {
    const rows = [`${label}|Leap`, '4|Ditch', '9|Brook', '16|Gorge']
    expect([gaps(...rows), diceTable('Leaps', ...rows)]).toEqual([0, undefined])
  })

  it('are not rolls with a row missing', () => {
    expect(gaps('Roll|Leap', '1|Ditch', '2|Brook', '4|Gorge')).toBe(1)
  })
})

describe('a dice table', () => {
  it('gives every row of a roll whose number is printed only once', () => {
    const table = diceTable('Sites', 'd4|d2|Site', '1-3|1|Mill', ' |2|Weir', '4|-|Ford')
    expect(outcomeOf(table, 2).text).toBe('1 · Mill; 2 · Weir')
  })

  it.each([
    ['1d6', ['Sea', 'd6|Wind', '1–5|Calm', '6|Gale'], 6],
    ['2d6', ['Sea', 'Roll|Wind', '2-7|Calm', '8-12|Gale'], 8],
    ['1d100', ['Sea', 'd%|Wind', '01‒90|Calm', '91-00|Gale'], 100],
    ['1d100', ['Sea', 'd100|Wind', '01-99|Calm', '00|Gale'], 100],
    ['1d6', ['See', 'W6|Wind', '1–5|Calm', '6|Gale'], 6],
    ['1d66', ['Sea', 'D66|Wind', '11-36|Calm', '41-66|Gale'], 41],
    ['1d4', ['Sea', 'd4|Wind| | ', '1|Calm|3|Gale', '2|Fog|4|Ice'], 3],
    ['1d3', ['Sea (d3)', ' | ', '1|Calm', '2|Fog', '3|Gale'], 3],
    ['1d10', ['Sea', 'd10|Wind', '0|Gale', '1-9|Calm'], 10],
    ['1d6', ['Sea', 'd6|Wind', '1, 3, 5|Calm', '2, 4 or 6|Gale'], 4],
    ['1d66', ['Sea', 'dice: 1d6;1d6|Wind', '1;1-6|Calm', '2-6;1-2|Fog', '2-6;3-6|Gale'], 45],
    ['1d4', ['Sea', 'd4|Wind', '**Day**| ', '1-2|Calm', '**Night**| ', '3-4|Gale'], 3],
    ['2d6', ['Sea', '2d6|Wind', '6-|Calm', '7-9|Fog', '10+|Gale'], 12],
  ])('rolls %s', (dice, source, total) => {
    const table = diceTable(...source)
    expect(String(table.dice)).toBe(dice)
    expect(outcomeOf(table, total).text).toBe('Gale')
  })

  it('highlights one pair of cells when it is folded', () => {
    const table = diceTable('Sea', ' | | | ', '1|Calm|3|Gale', '2|Fog|4|Ice')
    expect(rollPlan([table], () => 0.5)[0].outcome).toMatchObject({
      text: 'Gale',
      line: 5,
      printed: [['3', 'Gale']],
    })
  })

  it('highlights a column when it is horizontal', () => {
    const table = diceTable('Sea', '1-3|4-19|20', 'Calm|Fog|Gale')
    expect(outcomeOf(table, 7).cells).toEqual([-1, 0].map((row) => ({ row, column: 1 })))
  })

  it('in two parts rolls as one, but two tables with the same rolls do not', () => {
    const results = (...second) =>
      planOf(
        `# Sea\n${grid('d6|Wind', '1|Calm', '2-3|Fog')}\n${grid('d6|Wind', ...second)}`,
      )[0].outcomes.map(({ text }) => text)
    expect(results('4-5|Rain', '6|Gale')).toEqual(['Calm', 'Fog', 'Rain', 'Gale'])
    expect(results('1-5|Rain', '6|Gale')).toEqual(['Calm', 'Fog'])
  })

  it('is not any table that counts from 1', () => {
    expect(diceTable('Hit die: d4', 'Level|Gain', '1|A', '2|B', '3|C', '4|D')).toBeUndefined()
    expect(diceTable('Spells', ' | ', '1|1', '2|1', '3|2', '4|2')).toBeUndefined()
  })
})
