import { describe, expect, it } from 'vitest'
import { generateCharacter } from '@core/character/generate/generate'
import { player } from '../game'
import { READY_CHARACTERS } from './oni-characters'
import { bundled, diceIn, open, party } from './oni-table'

const companion = await open(bundled('oni-companion'))
const { rules } = companion
const ready = (name) => party(companion, [name])[name]
const NAMES = ['masalius', 'pim', 'tuppence']

it("has no diagnostics, and contradicts none of Oni's examples", () => {
  expect(companion.diagnostics).toEqual([])
  expect(companion.examples.passed).toBe(rules.examples.length)
})

it.each(NAMES)('opens %s whole and legal', (name) => {
  const { sheet } = ready(name)
  expect(sheet.problems).toEqual([])
  expect(sheet.values).toMatchObject(READY_CHARACTERS[name])
})

it('comes with a legal Royal', () => {
  const { sheet } = ready('vesper')
  expect(sheet.problems).toEqual([])
  expect(sheet.values).toMatchObject({ Type: 'Royal Producer', 'Days until hungry': 12 })
})

it.each(['Commoner', 'Noble', 'Royal'])(
  'generates a legal %s',
  (rank) => {
    const start = player(rules).answer('Rank', rank).character
    for (let seed = 1; seed <= 10; seed++) {
      const { character, problems } = generateCharacter(rules, seed, start)
      expect([character.answers.Rank, problems]).toEqual([rank, []])
    }
  },
  60_000,
)

describe('a listed Charm', () => {
  it.each([
    [['Love Triangle', 'Meet-Cute'], ['Love Triangle needs Moe 2, and you have 1.']],
    [['Walk-On Part'], ['Walk-On Part needs Quick Change. Learn that first.']],
    [['Meet-Cute', 'Meet-Cute'], ['You already know Meet-Cute. Pick another.']],
  ])('is checked when Tuppence picks %j', (picks, messages) => {
    const hero = ready('tuppence')
    picks.forEach((pick, index) => hero.answer(`Charms.c${index + 1}.Listed Charm`, pick))
    expect(hero.sheet.problems.map(({ message }) => message)).toEqual(messages)
  })

  it('is priced and checked when Experience buys it', () => {
    const hero = ready('masalius')
      .edit({ type: 'finishCreation', on: true })
      .edit({ type: 'award', path: 'Experience', points: 20 })
    hero.add('Charms', { 'Listed Charm': 'Love Triangle' })
    expect([hero.spent('Experience'), hero.sheet.status]).toEqual([8, 'illegal'])
    expect(hero.add('Charms', { 'Listed Charm': 'Meet-Cute' }).sheet.status).toBe('legal')
  })

  it('costs motes, and adds to Wonders in a fight until the scene ends', () => {
    const { act, press, vesper } = party(companion, ['vesper', 'Mortal'])
    const { asked } = act('vesper', 'Revision attack', { Target: 'Mortal', Attack: 1, Damage: 0 })
    expect(diceIn(asked.Damage)).toBe(5 + 4 + 1 - 2)
    act('vesper', 'Use a Charm', { Power: 'c5' })
    act('vesper', 'Use a Charm', { Power: 'c5' })
    expect(vesper.values).toMatchObject({ Motes: 70 - 8, 'Destroyer.Soak': 2 + 1 + 2 })
    press('End scene')
    expect(vesper.values['Destroyer.Soak']).toBe(2 + 1)
  })
})

it.each([
  ['tuppence', 'Lover', 'Noble'],
  ['masalius', 'Trickster', 'Royal'],
  ['pim', 'Destroyer', 'Royal'],
])(
  '%s evolves through %s into a %s, who keeps her ledger and can be finished',
  (name, Awakened, Rank) => {
    const table = party(companion, [name])
    const hero = table[name]
      .edit({ type: 'finishCreation', on: true })
      .edit({ type: 'award', path: 'Experience', points: 20 })
      .rate('Abilities.Endurance', 3)
    const { ledger } = hero.character
    table.act(name, 'Evolve', { Awakened })
    expect([hero.values.Rank, hero.sheet.status, hero.character.ledger]).toEqual([
      Rank,
      'incomplete',
      ledger,
    ])
    const { character, problems } = generateCharacter(rules, 1, hero.character)
    expect([problems, character.ledger]).toEqual([[], ledger])
  },
)
