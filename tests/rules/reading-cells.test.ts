import { describe, expect, it } from 'vitest'
import { player, rulesBlock, rulesOf, table } from '../game'

const settings = (text) => (text ? `---\n${text}\n---\n` : '')
/** A table whose rows R1, R2… have these cells in the column Cell. */
const column = (cells) =>
  table('Things', 'Thing | Cell', ...cells.map((c, at) => `R${at + 1} | ${c}`))

/** The formula's value, or else the book's diagnostics as text. */
function resultOf(formula, ...parts) {
  const rules = rulesOf(...parts, rulesBlock(`let Result = ${formula}`))
  const found = rules.diagnostics.map(
    ({ severity, code, message }) => `${severity} ${code}: ${message}`,
  )
  return found.length > 0 ? found.join('\n') : player(rules).values.Result
}
const numberOf = (cell, front = '') =>
  resultOf('R1.Cell + 0', settings(front), column([cell, '5', '7']))

describe('a note’s mark is no part of a value', () => {
  it.each(['**2** ^[tarred]', '2^[or *3* at sea]'])('%s is 2', (cell) => {
    expect(numberOf(cell)).toBe(2)
  })

  it.each([
    '3²',
    '3¹²',
    '3 ¹',
    '²3',
    '3\\*',
    '3\\*\\*',
    '3†',
    '3‡',
    '3§',
    '3 (\\*)',
    '3¹,²',
    '3[^9]',
    '3<sup>1</sup>',
    '3<sup>a</sup>',
    '3<sup>1, 2</sup>',
    '3<sup>[4]</sup>',
    '3<sup>†</sup>',
    '**3**<sup>2</sup>',
  ])('%s is 3', (cell) => expect(numberOf(cell)).toBe(3))

  it.each([
    ['average(R1.Cell)', ['1d6¹', '1d8'], 3.5],
    ['average(R1.Cell)', ['1d6<sup>2</sup>+1†', '1d8'], 4.5],
    ['sum(Things.Cell)', ['15² gp', '1 gp¹', '2 gp\\*'], 18],
    ['sum(Things.Cell)', ['4 m²', '6 m<sup>2</sup>'], 10],
    ['count(Things.Cell)', ['—¹', '2'], 1],
    ['count(Things where Cell)', ['yes¹', 'no†'], 1],
    ['count(Things where Cell is "Blade")', ['Blade¹', 'Blade', 'Pole'], 2],
    ['sum(R1.Cell)', ['+2¹, +1', '0, 0'], 3],
  ])('%s of %j is %j', (formula, cells, expected) => {
    expect(resultOf(formula, column(cells))).toBe(expected)
  })

  it('in a key, a link or a row’s name', () => {
    const bands = table('Bands', 'Roll | Band', '1–3¹ | Low', '4² | High')
    expect(resultOf('[Bands[3].Band, Bands[4].Band]', bands)).toEqual(['Low', 'High'])
    const kinds = table('Kinds', 'Kind | Reach', 'Pole | 2', 'Axe<sup>1</sup> | 1')
    expect(resultOf('R1.Cell.Reach + Kinds["Axe1"].Reach', kinds, column(['Pole†']))).toBe(3)
  })

  it('but an area is no length, and a power of ten is asked about', () => {
    expect(resultOf('sum(Things.Cell)', column(['4 m²', '6 m']))).toContain('mixes m² and m')
    expect(numberOf('10<sup>6</sup>')).toContain('power of ten')
  })

  it.each(['3①', '3<sub>1</sub>', '1²0', '50<br>100', '~~50~~ 100', '2\\*3', '5–10', '\\*'])(
    'and digits that stand apart in %s never run together',
    (cell) => expect(numberOf(cell)).toMatch(/^error bad-cell/),
  )
})

describe('thousands and decimals', () => {
  it.each([
    ['', '2,000', 2000],
    ['', '2.500', 2.5],
    ['', '1,234.5', 1234.5],
    ['', '.5', 0.5],
    ['', '1 000', 1000],
    ['', '1\u202f000', 1000],
    ['', "1'000", 1000],
    ['', '1’000.50', 1000.5],
    ['language: en', '1.000', 1],
    ['language: ja', '1,000', 1000],
    ['language: de-CH', '2.500', 2.5],
    ['language: es-MX', '1,000', 1000],
    ['language: qqq', '1,000', 1000],
    ['language: en-ab-cd', '1,000', 1000],
    ['language: de', '1,5', 1.5],
    ['language: de', '1.5', 1.5],
    ['language: de', '0,125', 0.125],
    ['language: de', '1.000,5', 1000.5],
    ['language: de', '1.000.000', 1e6],
    ['language: fr', '1 000,25', 1000.25],
    ['language: de\ndecimals: comma', '2.500', 2500],
    ['language: de\ndecimals: comma', '2,500', 2.5],
    ['language: de\ndecimals: point', '2,500', 2500],
    ['decimals: comma', '−1.000', -1000],
  ])('with %j, %s is %d', (front, cell, expected) => expect(numberOf(cell, front)).toBe(expected))

  it.each([
    ['language: de', '1.000'],
    ['language: de', '2.500¹'],
    ['language: pt-BR', '1,000'],
    ['language: ru', '1,250'],
    ['', '1.000'],
    ['', '1,5'],
    ['language: en', '1.000,5'],
  ])('with %j, %s waits for the setting', (front, cell) => {
    expect(numberOf(cell, front)).toMatch(/^error bad-cell.*decimals: comma/)
  })

  it('are read alike before a unit, in a key and in a list', () => {
    const [open, decided] = ['language: de', 'language: de\ndecimals: comma'].map(settings)
    const coins = column(['1.000 GM', '0,5 GM'])
    const ranks = table('Ranks', 'XP | Rank', '0–999 | A', '1.000–2.499 | B', '2.500+ | C')
    expect(resultOf('sum(Things.Cell)', decided, coins)).toBe(1000.5)
    expect(resultOf('sum(Things.Cell)', open, coins)).toContain('could be 1000, or 1.')
    expect(resultOf('Ranks[2499].Rank', decided, ranks)).toBe('B')
    expect(resultOf('Ranks[1].Rank', open, ranks)).toContain('decimals: comma')
    expect(resultOf('sum(R1.Cell)', decided, column(['1,5; 2,5 ; 1.000', '1 und 2']))).toBe(1004)
  })

  it.each([
    ['', 'max(1,000, 5)', /^error ambiguous-number.*Write 1000/],
    ['', 'max(1,500, 5)', /^error ambiguous-number/],
    ['', 'min(5,2 + 1,000)', /^error ambiguous-number/],
    ['', '1,500', /^error syntax.*Write 1500/],
    ['', 'max(1,500)', /^warning ambiguous-number/],
    ['language: de', 'max(0,5)', /^warning ambiguous-number.*Write 0\.5/],
    ['language: de', '2.500 + 1', /^error ambiguous-number.*Write 2500, or else 2\.5\./],
  ])('with %j, the formula %s is questioned', (front, formula, expected) => {
    expect(resultOf(formula, settings(front))).toMatch(expected)
  })

  it.each([
    ['max(1, 500)', 500],
    ['sum([5,10,100])', 115],
    ['"1,000, or so" // 1,000', '1,000, or so'],
    ['"{10 - 0.01}"', '9.99'],
  ])('the formula %s is not', (formula, expected) => expect(resultOf(formula)).toBe(expected))
})

describe('a slash', () => {
  it.each([
    ['1/2', 0.5],
    ['1/8', 0.125],
    ['3/4', 0.75],
    ['-1/4', -0.25],
    ['1/20', 0.05],
    ['2 1/2', 2.5],
    ['1½', 1.5],
    ['−½', -0.5],
    ['1<sup>1</sup>/<sub>2</sub>', 1.5],
    ['1/2¹', 0.5],
  ])('in %s makes a fraction', (cell, expected) => expect(numberOf(cell)).toBe(expected))

  it.each(['50/100', '5/10', '20 / 60', '3/2', '1/1', '7/15', '1,000/2,000'])(
    'in %s parts two numbers',
    (cell) => {
      expect(numberOf(cell)).toMatch(/^error bad-cell.*holds two numbers/)
    },
  )

  it('is told by its row, its heading and its column', () => {
    const pair = /holds two numbers/
    expect(
      resultOf('sum(G.Cost)', table('G', 'Good | Cost', 'Tent, small/large | 1/2', 'Rope | 1')),
    ).toMatch(pair)
    expect(resultOf('sum(G."Buy/sell")', table('G', 'Good | Buy/sell', 'Tent | 2/3'))).toMatch(pair)
    expect(resultOf('R1.Cell + 0', column(['2/3', '20/60', '30/120']))).toMatch(pair)
    expect(resultOf('sum(Things.Cell)', column(['50/100 gp', '1 gp']))).toMatch(pair)
    expect(resultOf('sum(Things.Cell)', column(['1/6', '2/6', '3/6']))).toBe(1)
    expect(resultOf('sum(Things.Cell)', column(['1/4 lb.', '1½ lb.']))).toBe(1.75)
  })

  it('leaves a pair to be shown, or read as a list', () => {
    const ranges = column(['20/60', '+2/+1/0'])
    expect(resultOf('["{R1.Cell}", "{last(R1.Cell)}", "{sum(R2.Cell)}"]', ranges)).toEqual([
      '20/60',
      '60',
      '3',
    ])
    expect(resultOf('sum(R1.Cell)', column(['1/2, 1/4', '1, 2']))).toBe(0.75)
  })
})

describe('text as a condition', () => {
  it.each([
    [['Y', 'N', 'N']],
    [['y', 'n', '']],
    [['Ja', 'Nein', 'nein']],
    [['J', 'N', 'N']],
    [['Oui', 'Non', 'Non']],
    [['Sí', 'No', 'No']],
    [['да', 'нет', 'нет']],
    [['T', 'F', 'F']],
    [['TRUE', 'FALSE', '']],
    [['X', '', '–']],
    [['X', 'N', '']],
    [['✓', 'X', 'X']],
    [['Y', 'no', 'no']],
    [['Y\\*', 'N†', 'No.']],
    [['[x]', '[ ]', '[ ]']],
    [['Too heavy to swim in', '', '—']],
  ])('%j holds in its first row alone', (cells) => {
    expect(resultOf('Things where Cell', column(cells))).toEqual(['R1'])
    expect(resultOf('Things where not Cell', column(cells))).toEqual(['R2', 'R3'])
  })

  it.each([
    [['Y', 'N', 'Maybe'], 'neither yes nor no'],
    [['Always on', 'No (see below)', ''], 'neither yes nor no'],
    [['O', 'X', 'X'], 'neither yes nor no'],
    [['Heavy', 'Light', 'Light'], 'would always hold'],
  ])('%j is refused', (cells, cause) => {
    expect(resultOf('Things where Cell', column(cells))).toMatch(
      new RegExp(`^error wrong-type.*${cause}`),
    )
  })

  it('is read through values and answers, and can still be compared as text', () => {
    const more = rulesBlock('let Kept = R2.Cell', 'choose Armed from ["Yes", "No"] default "No"')
    const formula = '[not Kept, not Armed, R1.Cell is yes, R2.Cell is no, R1.Cell is "Y"]'
    expect(resultOf(formula, column(['Y', 'N']), more)).toEqual(Array(5).fill(true))
  })
})

describe('a list in a cell', () => {
  const skills = table('Skills', 'Skill', 'Riding', 'Lore', 'Law', 'Cloak and Dagger', 'Cloak')

  it.each([
    'Riding and Lore',
    'Lore & Riding',
    'Lore or Riding',
    'Lore; Riding',
    'Law, Lore, and Riding',
    'Law,Riding',
    'Lore/Riding',
    'Lore and/or Riding.',
    'Lore + Riding',
    'Riding¹, Lore',
    'Lore<br>Riding',
    'Riding and a horse',
  ])('%s has Riding', (cell) => {
    expect(resultOf('Things where Riding in Cell', skills, column([cell, 'Law and Lore']))).toEqual(
      ['R1'],
    )
  })

  it('is joined by the words of the book’s language', () => {
    const cells = column(['Riding und Lore', 'Law'])
    expect(resultOf('R1.Cell', settings('language: de'), skills, cells)).toEqual(['Riding', 'Lore'])
  })

  it('keeps whole a name that holds "and"', () => {
    expect(resultOf('R1.Cell', skills, column(['Cloak and Dagger and Lore']))).toEqual([
      'Cloak and Dagger',
      'Lore',
    ])
    expect(resultOf('Cloak in R1.Cell', skills, column(['Cloak and Dagger, a hat', 'a pin']))).toBe(
      false,
    )
  })

  it.each([
    ['tall, thin and pale', ['tall', 'thin', 'pale']],
    ['tall, thin, or pale', ['tall', 'thin', 'pale']],
    ['black and white, red', ['black and white', 'red']],
    ['red; black and white', ['red', 'black and white']],
    ['light, thrown (20, 60)', ['light', 'thrown (20, 60)']],
  ])('%s has the items %j', (cell, expected) => {
    expect(resultOf('distinct(R1.Cell)', column([cell]))).toEqual(expected)
  })

  it.each([
    [['Level 1 (Witch, Monk)', 'Level 2 (witch)', 'Level 3 (Monk)']],
    [['Witch cantrip', '1st-level witch spell', 'Witchfinder']],
    [['Classes: Witch', 'Monk/Witch', 'Half-Witch']],
  ])('"Witch" is in the first two of %j', (cells) => {
    expect(resultOf('Things where "Witch" in Cell', column(cells))).toEqual(['R1', 'R2'])
  })

  it('says when a name is passed over, as only a part of an item or as denied', () => {
    for (const cells of [['Sword, Axe', 'Short Sword, Axe'], ['Any except Sword']]) {
      const rules = rulesOf(column(cells), rulesBlock('let Found = Things where "Sword" in Cell'))
      expect(rules.diagnostics).toMatchObject([{ severity: 'warning', code: 'partial-match' }])
      expect(player(rules).values.Found).toEqual(cells.length > 1 ? ['R1'] : [])
    }
  })
})

describe('a roll of text', () => {
  const rolling = (formula, cells) => rulesOf(column(cells), rulesBlock(`roll Hurt = ${formula}`))

  it.each([
    ['R1.Cell', 3],
    ['R1.Cell + 2', 5],
    ['max(R1.Cell)', 3],
  ])('%s throws its dice', (formula, total) => {
    const rules = rolling(formula, ['1d4 piercing', '1d8+1 (fire)', '1 blunt', '—'])
    expect(rules.diagnostics).toEqual([])
    expect(player(rules).roll('Hurt', 3).values.Hurt).toBe(total)
  })

  it.each([
    ['R1.Cell', '1d6 per level'],
    ['R1.Cell', '1d8 + Strength'],
    ['R1.Cell', '1d8 (1d10)'],
    ['R1.Cell', 'a scratch'],
    ['Things', 'a scratch'],
  ])('%s is refused for %s', (formula, cell) => {
    expect(rolling(formula, [cell]).diagnostics).toMatchObject([{ code: 'wrong-type' }])
  })

  it('may still be the result of a throw', () => {
    expect(player(rolling('Things[d2].Cell', ['Ann', 'Bo'])).roll('Hurt', 2).values.Hurt).toBe('Bo')
  })
})

describe('a quoted table', () => {
  const NAME = '"Charms (first circle)"'
  const charms = table('Charms (first circle)', 'Charm | Cost', 'Spark | 1', 'Gale | 3')

  it.each([
    [`count(${NAME})`, 2],
    [`sum(${NAME}.Cost)`, 4],
    [`${NAME}[Gale].Cost`, 3],
    [`Gale in ${NAME}`, true],
    [`${NAME} where Cost > 1`, ['Gale']],
    [`${NAME} except Gale`, ['Spark']],
    [NAME, 'Charms (first circle)'],
  ])('%s gives %j', (formula, expected) => expect(resultOf(formula, charms)).toEqual(expected))

  it('is offered, extended and renamed in', () => {
    const lines = [
      `choose Pick from ${NAME}`,
      `for each of ${NAME}`,
      '  let Double = Cost * 2',
      `renamed ${NAME}["Gust"] to Gale`,
      'let Paid = Pick.Double',
    ]
    const rules = rulesOf(charms, rulesBlock(...lines))
    expect(rules.diagnostics).toEqual([])
    expect(player(rules, { answers: { Pick: 'Gust' } }).values.Paid).toBe(6)
  })

  it('is never a list of one text', () => {
    const { diagnostics } = rulesOf(charms, rulesBlock('choose Pick from "Charms (frist circle)"'))
    expect(diagnostics).toMatchObject([
      { code: 'unknown-table', message: expect.stringContaining('Did you mean') },
    ])
  })
})
