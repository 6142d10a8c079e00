import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { fixtureGame, player } from '../game'

describe('a game of classes and levels', () => {
  const rules = fixtureGame('delve')
  const dwarf = (method) =>
    player(rules).answer('Class', 'Fighter').answer('Ancestry', 'Dwarf').answer('Method', method)

  it('compiles, and its example passes', () => {
    expect(rules.diagnostics).toEqual([])
    expect(runExamples(rules, [])).toMatchObject({ passed: 1, diagnostics: [] })
  })

  it('works out a bought character', () => {
    const hero = dwarf('Bought').answer('Level', 5)
    hero.rate('Abilities.Strength.Raised', 15).rate('Abilities.Constitution.Raised', 15)
    hero.rate('Skills.Athletics.Trained', 1).roll('Starting gold', 1, 1, 1, 1, 1)
    for (const Item of ['Longsword', 'Blowgun', 'Leather']) hero.add('Gear', { Item })
    expect(hero.problems).toEqual([])
    expect([hero.spent('Ability points'), hero.spent('Gold')]).toEqual([18, 25.5])
    expect(hero.values).toMatchObject({
      Dash: 50,
      'Strength.Score': 17,
      'Dexterity.Modifier': -1,
      'Athletics.Bonus': 6,
      'Stealth.Bonus': -1,
      'Hit points': 13 + 4 * 9,
      'Hit dice': '5d10',
      'Armour class': 10,
      'Gear.1.Harm': '1d8+3',
      'Gear.2.Harm': '4',
    })
  })

  it('deals the array only under that method, and sets it aside under another', () => {
    const hero = dwarf('Array').answer('Abilities.Strength.Dealt', 15)
    expect(hero.values['Strength.Score']).toBe(17)
    hero.answer('Method', 'Rolled').roll('Abilities.Strength.Thrown', 1, 4, 2, 3)
    expect(hero.values['Strength.Score']).toBe(11)
    expect(hero.problems.filter((problem) => /Dealt/.test(problem))).toEqual([])
  })
})
