import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { fixtureGame, player } from '../game'

it.each(['oneiros', 'sidereal', 'fate', 'cairn'])('%s compiles, and its examples pass', (name) => {
  const rules = fixtureGame(name)
  const { diagnostics } = runExamples(rules, [])
  expect([...rules.book.diagnostics, ...rules.diagnostics, ...diagnostics]).toEqual([])
})

describe('Oneiros', () => {
  const rules = fixtureGame('oneiros')
  function dreamer([focus, lucidity], aptitudes, edges, drawbacks, rulings = {}) {
    const hero = player(rules, { rulings })
    hero.rate('Attributes.Focus', focus).rate('Attributes.Lucidity', lucidity)
    for (const [name, rating] of Object.entries(aptitudes)) hero.rate(`Aptitudes.${name}`, rating)
    for (let count = 0; count < edges; count++) hero.add('Edges', { Name: `Edge ${count}` })
    for (let count = 0; count < drawbacks; count++) hero.add('Drawbacks', { Name: `Flaw ${count}` })
    return hero
  }
  const WEAVER = { Weaving: 2, Veil: 1, Intuition: 1 }

  it.each([
    [[3, 3], WEAVER, 1, 0, []],
    [[5, 1], { Hiving: 4 }, 4, 3, []],
    [[5, 1], { Hiving: 4 }, 4, 4, []],
    [[4, 3], WEAVER, 1, 0, ['over-budget Attribute points']],
    [[4, 3], WEAVER, 1, 1, ['over-budget Attribute points']],
    [[3, 3], { ...WEAVER, Weaving: 3 }, 1, 0, ['over-budget Aptitude points']],
    [[3, 3], WEAVER, 2, 0, ['over-budget Trait Points']],
    [[5, 1], { Hiving: 4 }, 5, 4, ['over-budget Trait Points']],
  ])(
    'judges %j %j with %i Edges and %i Drawbacks',
    (ratings, aptitudes, edges, flaws, problems) => {
      expect(dreamer(ratings, aptitudes, edges, flaws).problems).toEqual(problems)
    },
  )

  it('lets a ruling turn a Drawback into an Attribute dot', () => {
    const hero = dreamer([4, 3], WEAVER, 1, 1, { 'Trait Points buy anything': true })
    expect(hero.sheet.status).toBe('legal')
  })

  it('refuses an Aptitude that the book does not have', () => {
    const { character } = dreamer([3, 3], WEAVER, 1, 0)
    const dots = { ...character.dots, 'Aptitudes.Flight': { 'Aptitude points': 1 } }
    expect(player(rules, { ...character, dots }).problems).toEqual(['unknown-name Flight'])
  })

  it('clamps a track to the track that bounds it', () => {
    const hero = dreamer([3, 3], WEAVER, 1, 0)
    hero.edit({ type: 'track', path: 'Attributes.Focus.Permanent', current: 2 })
    expect(hero.values).toMatchObject({ 'Focus.Permanent': 2, 'Focus.Current': 2, Copies: null })
    hero.edit({ type: 'track', path: 'Attributes.Focus.Current', current: -4 })
    expect(hero.values['Focus.Current']).toBe(0)
  })
})

describe('Sidereal Colleges', () => {
  const rules = fixtureGame('sidereal')
  function seer(stored, ...colleges) {
    const hero = player(rules, stored).answer('Patron', 'Saturn')
    for (const name of ['Occult', 'Craft', 'Performance', 'Dodge']) {
      hero.rate(`Abilities.${name}.Favored`, 1)
    }
    for (const name of ['Sorcerer', 'Spear', ...colleges]) hero.rate(`Colleges.${name}`, 1)
    return hero.rate('Providences.Artless Prodigy', 1).rate('Providences.Sloped-Floor', 1)
  }

  it("gives the Maiden's five and two more for nothing", () => {
    const hero = seer({})
    expect([hero.sheet.status, hero.spent('Bonus points')]).toEqual(['legal', 0])
    expect(hero.values).toMatchObject({ Sword: 1, Spear: 1, Mask: 0, 'Cost of the rest': 51 })
  })

  it('charges a Ronin 3 for the same Colleges', () => {
    expect(seer({}).answer('Ronin', true).spent('Bonus points')).toBe(3)
  })

  it('charges 6 by hand for what the cheapest split gets for 5', () => {
    const hero = seer({ payByHand: true }, 'Musician', 'Mask').rate('Providences.Blissful Idiot', 1)
    expect(hero.spent('Bonus points')).toBe(6)
    expect(hero.edit({ type: 'payByHand', on: false }).spent('Bonus points')).toBe(5)
  })

  it('keeps dots bought with experience apart from creation', () => {
    const bought = { 'Colleges.Peacock': 2, 'Colleges.Key': 3, 'Providences.Heart-Piercing': 8 }
    const ledger = [
      { budget: 'Experience', points: 13 },
      ...Object.entries(bought).map(([trait, price]) => ({
        budget: 'Experience',
        points: -price,
        trait,
      })),
    ]
    const hero = seer({ ledger })
    expect([hero.spent('Experience'), hero.spent('Bonus points')]).toEqual([13, 0])
    expect([hero.sheet.status, hero.values.Peacock]).toEqual(['legal', 1])
    expect(seer({ ledger: ledger.slice(1) }).problems).toEqual(['over-budget Experience'])
  })

  it('refuses a College twice', () => {
    expect(seer({}).rate('Colleges.Sword', 2).problems).toEqual(['over-cap Sword'])
  })

  it('keeps a list that is in play out of the status', () => {
    expect(seer({}).add('Destinies').sheet.status).toBe('legal')
  })
})

describe('Fate', () => {
  const rules = fixtureGame('fate')
  const PYRAMID = { Physique: 4, Fight: 3, Lore: 3, Will: 2, Drive: 2, Shoot: 2 }
  function hero() {
    const made = player(rules)
    for (const aspect of ['High concept', 'Trouble', 'Relationship']) made.answer(aspect, 'Words')
    const rungs = { ...PYRAMID, Notice: 1, Crafts: 1, Stealth: 1, Rapport: 1 }
    for (const [skill, rung] of Object.entries(rungs)) made.answer(`Skills.${skill}.Rung`, rung)
    return made
  }

  it('rates skills by the pyramid, and stress by the skills', () => {
    const { status, sections, values } = hero().sheet
    expect([status, values.Physique, values.Empathy]).toEqual(['legal', 4, 0])
    expect(sections.at(-1).fields.map(({ maximum }) => maximum)).toEqual([6, 4])
  })

  it('is incomplete with a rung left over', () => {
    expect(hero().answer('Skills.Will.Rung', undefined).problems).toEqual(['unspent Rung'])
  })

  it('trades rungs in the builder, and refuses a file with two at the top', () => {
    expect(hero().answer('Skills.Lore.Rung', 4).values).toMatchObject({ Lore: 4, Physique: 3 })
    const { character } = hero()
    const answers = { ...character.answers, 'Skills.Empathy.Rung': 4 }
    expect(player(rules, { ...character, answers }).problems).toEqual(['bad-answer Physique Rung'])
  })

  it('buys stunts with refresh, down to 1', () => {
    const made = hero()
    const refresh = [1, 2, 3, 4, 5].map(() => made.add('Stunts').values.Refresh)
    expect([refresh, made.problems]).toEqual([[3, 3, 3, 2, 1], []])
    expect(made.add('Stunts').problems).toEqual(['over-budget Spare refresh'])
  })
})

describe('Cairn', () => {
  const rules = fixtureGame('cairn')
  const rolled = () =>
    player(rules)
      .roll('Abilities.Strength.Rolled', 1, 2, 3)
      .roll('Abilities.Dexterity.Rolled', 4, 4, 4)
      .roll('Abilities.Willpower.Rolled', 6, 6, 5)
      .roll('Age', 20, 3)
      .roll('Rolled protection', 4)
      .roll('Gold', 2, 2, 2)
      .roll('Worn', 15)

  it('keeps the faces, and reads tables with them', () => {
    const { status, values } = rolled().sheet
    expect(status).toBe('legal')
    expect(values).toMatchObject({ Strength: 6, Age: 33, Worn: 'Chainmail', Armor: 2 })
  })

  it('swaps two rolls', () => {
    const hero = rolled().answer('Swap', 'Strength')
    expect(hero.problems).toEqual(['missing-answer Partner'])
    hero.answer('Partner', 'Willpower')
    expect(hero.values).toMatchObject({ Strength: 17, Dexterity: 12, Willpower: 6 })
  })

  it('refuses a face that the die does not have', () => {
    expect(rolled().roll('Gold', 2, 7, 2).problems).toEqual(['bad-answer Gold'])
  })

  it('takes away Hit Protection when the slots are full, and refuses more', () => {
    const hero = rolled()
    for (let count = 0; count < 3; count++) hero.add('Inventory', { Item: 'Halberd' })
    expect(hero.values).toMatchObject({ 'Hit Protection': 4, 'Slots filled': 8 })
    expect(hero.add('Inventory', { Item: 'Halberd' }).values['Hit Protection']).toBe(0)
    expect(hero.add('Inventory', { Item: 'Torch' }).problems).toEqual(['failed-check Room'])
  })
})
