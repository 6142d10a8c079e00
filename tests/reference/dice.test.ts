import { diceTableOf, outcomeOf, rollOnTable } from '@core/reference/rollable/dice-table'
import { markDice } from '@core/reference/rollable/mark-dice'
import { readDice, roll } from '@core/dice/roll'
import { describe, expect, it } from 'vitest'
import { bookOf, markupOf } from '../book/books'
import { resolvedOf } from './readers'

function diceTable(heading, header, ...rows) {
  const grid = [header, header.replace(/[^|]+/g, '-'), ...rows].map((row) => `|${row}|`)
  const book = resolvedOf(`# ${heading}\n## Table\n${grid.join('\n')}\n`)
  return diceTableOf(book, book.tables[0])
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
  ])('%s is marked', (text, dice) => {
    expect(marked(`Roll ${text}.`)).toBe(`<p>Roll <span dataDice=${dice}>${text}</span>.</p>`)
  })

  it('are not found in words, code or links', () => {
    expect(marked('R2d2x, mod6, room W6, 5W30, `d6`, [d6](https://example.com)')).not.toContain(
      'dataDice',
    )
  })

  it('do not take the next dice for a bonus', () => {
    expect(marked('1d6 + 2d4').match(/(?<=dataDice=)\w+/g)).toEqual(['1d6', '2d4'])
  })

  it('roll from the given source', () => {
    expect(roll(readDice('2d6+1'), () => 0.99)).toMatchObject({ faces: [6, 6], total: 13 })
    expect(roll(readDice('d66'), () => 0.4)).toMatchObject({ faces: [3, 3], total: 33 })
  })
})

describe('a dice table', () => {
  it.each([
    ['1d6', ['Sea', 'd6|Wind', '1–5|Calm', '6|Gale'], 6],
    ['2d6', ['Sea', 'Roll|Wind', '2-7|Calm', '8-12|Gale'], 8],
    ['1d100', ['Sea', 'd%|Wind', '01‒90|Calm', '91-00|Gale'], 100],
    ['1d100', ['Sea', 'd100|Wind', '01-99|Calm', '00|Gale'], 100],
    ['1d6', ['See', 'W6|Wind', '1–5|Calm', '6|Gale'], 6],
    ['1d66', ['Sea', 'D66|Wind', '11-36|Calm', '41-66|Gale'], 41],
    ['1d4', ['Sea', 'd4|Wind| | ', '1|Calm|3|Gale', '2|Fog|4|Ice'], 3],
    ['1d3', ['Sea (d3)', ' | ', '1|Calm', '2|Fog', '3|Gale'], 3],
    ['2d6', ['Sea', '2d6|Wind', '6-|Calm', '7-9|Fog', '10+|Gale'], 12],
  ])('rolls %s', (dice, source, total) => {
    const table = diceTable(...source)
    expect(String(table.dice)).toBe(dice)
    expect(outcomeOf(table, total).text).toBe('Gale')
  })

  it('highlights one pair of cells when it is folded', () => {
    const table = diceTable('Sea', ' | | | ', '1|Calm|3|Gale', '2|Fog|4|Ice')
    expect(rollOnTable(table, () => 0.5).outcome).toMatchObject({
      text: 'Gale',
      line: 5,
      cells: [2, 3].map((column) => ({ row: 0, column })),
    })
  })

  it('highlights a column when it is horizontal', () => {
    const table = diceTable('Sea', '1-3|4-19|20', 'Calm|Fog|Gale')
    expect(outcomeOf(table, 7).cells).toEqual([-1, 0].map((row) => ({ row, column: 1 })))
  })

  it('is not any table that counts from 1', () => {
    expect(diceTable('Hit die: d4', 'Level|Gain', '1|A', '2|B', '3|C', '4|D')).toBeUndefined()
    expect(diceTable('Spells', ' | ', '1|1', '2|1', '3|2', '4|2')).toBeUndefined()
  })
})
