import { describe, expect, it } from 'vitest'
import { differences, factsOf, noticesFor, withLastSeen } from '@core/character/facts'
import { formatCharacter, parseCharacter } from '@core/character/file-format'
import { player, rulesBlock, rulesOf, table } from '../game'

const game = ({ skills = ['Climb', 'Swim', 'Sing'], price = 2, luck = 1, more = [] } = {}) =>
  rulesOf(
    table('Skills', 'Skill', ...skills),
    rulesBlock(
      'budget Points = 6',
      'budget Free tricks up to 1',
      'budget Experience as ledger',
      'for each of Skills',
      '  rate this up to 3',
      '    pay with Points',
      `    pay with Experience costing dot * ${price} up to 5`,
      'rate Nerve starting at Climb',
      'rate Luck',
      `  pay with Points costing ${luck}`,
      'require Rounded: max(Skills) <= 3',
      'require Mortal: sum(Skills) <= 8 in play',
      'list Tricks',
      '  pay with Free tricks',
      '  pay with Experience costing 8',
      ...more,
    ),
  )
const rules = game()
const created = () =>
  player(rules)
    .rate('Skills.Climb', 3)
    .rate('Skills.Swim', 1)
    .rate('Skills.Sing', 1)
    .rate('Luck', 1)
const veteran = (points = 10) =>
  created()
    .edit({ type: 'finishCreation', on: true })
    .edit({ type: 'award', path: 'Experience', points, note: 'First outing' })

describe('after creation', () => {
  it('the same dots charge experience, and leave creation as it was', () => {
    const hero = veteran().rate('Skills.Climb', 4)
    expect([hero.sheet.status, hero.spent('Experience'), hero.spent('Points')]).toEqual([
      'legal',
      8,
      6,
    ])
    expect(hero.values).toMatchObject({ Climb: 4, Nerve: 3 })
    expect(hero.sheet.ledger).toMatchObject([
      { points: 10, label: 'First outing' },
      { points: -8, label: 'Climb 4' },
    ])
  })

  it('undoing a purchase reverses both sides', () => {
    const hero = veteran()
    const before = hero.character
    expect(hero.rate('Skills.Swim', 3).rate('Skills.Swim', 1).character).toEqual(before)
    hero.add('Tricks', { Name: 'Free' })
    const withFreeTrick = hero.character
    expect(hero.add('Tricks', { Name: 'Bought' }).spent('Experience')).toBe(8)
    expect(hero.edit({ type: 'strikeFromLedger', index: 1 }).character).toEqual(withFreeTrick)
  })

  it("an entry's price follows its own answers, and no others", () => {
    const more = [
      'choose Rich as tick default no',
      'list Tools',
      '  choose Fine as tick default no',
      '  pay with Experience costing if Fine or Rich then 7 else 3',
    ]
    const hero = player(game({ more }), veteran().character).add('Tools')
    expect(hero.answer('Rich', true).spent('Experience')).toBe(3)
    expect(hero.answer('Rich', false).add('Tools', { Fine: true }).spent('Experience')).toBe(10)
  })

  it('removing a creation dot refunds no experience', () => {
    const hero = veteran().rate('Skills.Swim', 0)
    expect([hero.values.Experience, hero.spent('Experience'), hero.problems]).toEqual([
      10,
      0,
      ['unspent Points'],
    ])
  })

  it('the ledger keeps the price that was paid', () => {
    const { character } = veteran().rate('Skills.Swim', 2)
    const reopened = parseCharacter(formatCharacter(character), 'hero.character')
    expect(player(game({ price: 9 }), reopened).spent('Experience')).toBe(4)
  })

  it('overspending, a lifetime cap and a lifetime check are illegal', () => {
    expect(veteran().rate('Skills.Climb', 5).problems).toEqual(['over-budget Experience'])
    expect(veteran(99).rate('Skills.Climb', 6).problems).toEqual(['over-cap Climb'])
    expect(veteran(99).rate('Skills.Swim', 5).problems).toEqual(['failed-check Mortal'])
  })
})

it('a character made free-form keeps her ratings, and has no limits', () => {
  const hero = veteran().rate('Skills.Climb', 4).edit({ type: 'makeFreeForm' }).rate('Nerve', 9)
  expect(hero.sheet).toMatchObject({
    status: 'legal',
    budgets: [],
    values: { Climb: 4, Swim: 1, Nerve: 9 },
  })
})

describe('when the rules change under a saved character', () => {
  const saved = withLastSeen(rules, created().character)

  it('there is no notice while they are the same', () => {
    expect(noticesFor(rules, saved)).toEqual([])
  })

  it('a rename, a removal and a new price give exactly three notices', () => {
    const next = game({
      skills: ['Climb', 'Dive'],
      luck: 2,
      more: ['renamed Skills["Swim"] to Dive'],
    })
    expect(
      noticesFor(next, saved)
        .map(({ message }) => message)
        .sort(),
    ).toEqual([
      'Luck was 1 (Points 1), and is now 1 (Points 2).',
      'Sing was 1 (Points 1), and the rules no longer give it.',
      'Swim is now called Dive.',
    ])
    expect(withLastSeen(next, saved).dots['Skills.Sing']).toEqual({ Points: 1 })
  })

  it('two copies of her differ in what was bought', () => {
    const [before, after] = [veteran(), veteran().rate('Skills.Swim', 2)].map(({ character }) =>
      factsOf(rules, character),
    )
    expect(differences(before, after)).toMatchObject([
      { label: 'Swim', before: '1 (Points 1)', after: '2 (Points 1)' },
    ])
  })
})
