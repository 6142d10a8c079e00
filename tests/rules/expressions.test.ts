import { describe, expect, it } from 'vitest'
import { player, rulesBlock, rulesOf, table } from '../game'

const TABLES = [
  table('Kinds', 'Kind | Reach', 'Blade | 1', 'Pole | 2'),
  table(
    'Weapons',
    'Weapon | Cost | Kind | Heavy | Damage | Also',
    'Knife | 2,000 | Blade | no | d6 | Blade',
    "Ship's Oar | −1 | Pole | yes | 2d6+1 | Blade, Pole",
    'Cloak and Dagger | ●●○ | Blade | no | |',
    'Fist | | – | no | |',
  ),
  table('Bands', 'Roll | Band | Per/hour', '1–3 | Low | ½', '4 | Middle | 1.5', '5+ | High | 3'),
]

function valueOf(formula, ...lines) {
  const rules = rulesOf(...TABLES, rulesBlock(...lines, `let Result = ${formula}`))
  expect(rules.diagnostics).toEqual([])
  return player(rules).values.Result
}

describe('a formula', () => {
  it.each([
    ['1 + 2 * 3 - -1', 8],
    ['(1 + 2) × 3 − 1', 8],
    ['1/3 + 1/3 + 1/3 is 1', true],
    ['0.1 + 0.2 is 0.3', true],
    ['roundup(7 / 2) * 10 + rounddown(-7 / 2)', 36],
    ['9007199254740991 + 2 - 9007199254740991', 2],
    ['not 1 > 2 and 2 >= 2 or no', true],
    ['no and 1 / 0 > 1', false],
    ['if 1 < 2 then "yes {1 + 1}" else "{1 / 0}"', 'yes 2'],
    ['[1, [2, 3], none, 4 to 5]', [1, 2, 3, 4, 5]],
    ['sum(2 to 1)', 0],
    ['highest(2, [3, 9, 5])', [9, 5]],
    ['lowest(1, 3, 9, 5)', [3]],
    ['max(1, [7, 2]) + min(4, 3)', 10],
    ['3 is not in [1, 2] and 2 in [1, 2] and 1 is in [1]', true],
  ])('%s gives %j', (formula, expected) => {
    expect(valueOf(formula)).toEqual(expected)
  })
})

describe('tables', () => {
  it.each([
    ['Weapons.Cost', [2000, -1, 2]],
    ["Ship's Oar.Kind.Reach", 2],
    ['Ship’s oar.DAMAGE', '2d6+1'],
    ['Cloak And Dagger.Cost', 2],
    ['Weapons["cloak and dagger"].Cost', 2],
    ['Weapons where Heavy', ["Ship's Oar"]],
    ['Weapons where Kind is Blade except Knife', ['Cloak and Dagger']],
    ['Weapons where Pole in Also', ["Ship's Oar"]],
    ['first(Weapons where Kind is none)', 'Fist'],
    ['Weapons[2]', "Ship's Oar"],
    ['[Bands[2], Bands[4], Bands[1 + 98]].Band', ['Low', 'Middle', 'High']],
    ['Bands[3]."Per/hour" + Bands[4]."Per/hour"', 2],
    ['Knife.Kind is "Blade"', true],
  ])('%s gives %j', (formula, expected) => {
    expect(valueOf(formula)).toEqual(expected)
  })

  it('adds a column to each row, from any number of blocks in any order', () => {
    const later = ['for each of Weapons', '  let Total = Double + 1 when Cost is not none']
    const earlier = ['for each of Weapons', '\tlet Double = Cost * 2 when Cost is not none']
    expect(valueOf('Weapons.Total', ...later, ...earlier)).toEqual([4001, -1, 5])
  })

  it('keeps "this" for the enclosing block inside "where"', () => {
    const block = ['for each of Kinds', '  let Arms = count(Weapons where Kind is this)']
    expect(valueOf('Kinds.Arms', ...block)).toEqual([2, 1])
  })

  it('lets the expected table settle a row name that occurs twice', () => {
    const rules = rulesOf(
      table('Classes', 'Class | Die', 'Thief | 6', 'Guard | 10'),
      table('Foes', 'Foe | Die', 'Guard | 8'),
      rulesBlock(
        'choose Class from Classes default Guard',
        'let Mine = if Class is Guard then Class.Die else 0',
        'let Theirs = Foes[Guard].Die',
      ),
    )
    expect(rules.diagnostics).toEqual([])
    expect(player(rules).values).toMatchObject({ Mine: 10, Theirs: 8 })
  })

  it("lends a trait its ladder's current rung", () => {
    const rules = rulesOf(
      table('Assets', 'Asset', 'Servants'),
      table('Servants', 'Rating | People', '0 | 0', '1 | 5', '2 | 50'),
      '## Fame\n\n0. Unknown\n1. Known in the village\n',
      rulesBlock(
        'for each of Assets',
        '  rate this',
        '    pay with nothing',
        'rate Fame starting at 1',
        'let Household = Servants.People',
        'let Talk = Fame.Text',
      ),
    )
    expect(player(rules).rate('Assets.Servants', 2).values).toMatchObject({
      Household: 50,
      Talk: 'Known in the village',
    })
  })

  it('reads formulas in cells and values in prose', () => {
    const rules = rulesOf(
      'A day has `Watches = 6` watches.\n',
      table('Shifts', 'Shift | Length', 'Short | 1', 'Long | `= Shifts[Short].Length * Watches`'),
      rulesBlock('let Result = sum(Shifts.Length)'),
    )
    expect(player(rules).values.Result).toBe(7)
  })
})

describe('the two kinds of nothing', () => {
  it.each([
    ['Fist.Kind.Reach', null],
    ['Fist.Cost is none', true],
    ['Fist.Cost is Fist.Cost', false],
    ['if Fist.Kind then 1 else 2', 2],
    ['count(Weapons.Kind)', 3],
  ])('none: %s gives %j', (formula, expected) => {
    expect(valueOf(formula)).toEqual(expected)
  })

  it('spreads "not chosen yet" with no error', () => {
    const rules = rulesOf(
      ...TABLES,
      rulesBlock('choose Arm from Weapons', 'let Result = Arm.Cost + 1', 'show Result'),
    )
    const hero = player(rules)
    expect(hero.problems).toEqual(['missing-answer Arm'])
    expect(hero.sheet.steps[0].fields[1]).toMatchObject({ text: '', waitingFor: 'Arm' })
    expect(hero.answer('Arm', 'Knife').values.Result).toBe(2001)
  })

  it('never counts an empty cell as 0', () => {
    const rules = rulesOf(
      ...TABLES,
      rulesBlock('choose Arm from Weapons', 'budget Gold = Arm.Cost'),
    )
    const { status, problems } = player(rules).answer('Arm', 'Fist').sheet
    expect(status).toBe('incomplete')
    expect(problems.map(({ message }) => message)).toEqual([
      expect.stringContaining('"Arm.Cost" is none'),
    ])
  })
})

describe('lines', () => {
  it('continues a line that starts with and, or, then, else or when, across comments', () => {
    const lines = ['let Long = if yes // first', '', '  // a note', '  and no', '  or yes']
    expect(valueOf('Long', ...lines, '  then 1', '  else 2', '  when yes')).toBe(1)
  })

  it('reads names in any script, and quotes as a word processor types them', () => {
    expect(valueOf('“{Élan vital 2 + 体力}”', 'let Élan vital 2 = 1', 'let 体力 = 2')).toBe('3')
  })

  it('treats the names of JavaScript internals as plain names', () => {
    expect(valueOf('Constructor + ToString', 'let Constructor = 1', 'let ToString = 2')).toBe(3)
  })
})
