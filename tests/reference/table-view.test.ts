import { viewRows } from '@core/reference/table-view'
import { describe, expect, it } from 'vitest'

function shown(texts, view) {
  const rows = texts.map((text) => [{ text }])
  return viewRows(rows, view).map((row) => texts[row])
}

describe('the rows of a table', () => {
  it.each([
    [['−1', '1/2', '2', '10', '1,000']],
    [['01–09', '10–95', '96–00']],
    [['1', '1d4 piercing', '1d12 slashing', '2d6 slashing']],
    [['5 cp', '2 sp', '1 gp', '25 gp', '1,500 gp']],
    [['axe', 'Épée', 'Sword', '—']],
  ])('sort as %j', (sorted) => {
    expect(shown(sorted.toReversed(), { sort: { column: 0 } })).toEqual(sorted)
  })

  it('keep empty cells last when descending', () => {
    const sort = { column: 0, descending: true }
    expect(shown(['', '2', '10'], { sort })).toEqual(['10', '2', ''])
  })

  it('are filtered by every word, whatever its case or accents', () => {
    expect(shown(['Épée longue', 'Épée', 'Arc long'], { filter: 'LONG epee' })).toEqual([
      'Épée longue',
    ])
  })
})
