import { describe, expect, it } from 'vitest'
import { bundled, diceIn, open, party, percentOf } from './oni-table'

const oni = await open(bundled('oni'))
const SWORD = { Way: 'Destroyer', 'Ability used': 'Melee' }
const TRACK = 'Destroyer.Revision track'

describe('a Revision attack', () => {
  function duel(rulings = {}, Target = 'pim') {
    const table = party(oni, ['masalius', Target], rulings)
    const attack = (replies) =>
      table.act('masalius', 'Revision attack', { Target, ...SWORD, ...replies })
    return { ...table, attack }
  }
  const HIT = { Attack: 5, Defense: 1, Damage: [10, 9, 7, 7, 3, 1] }

  it('wears down a track, Plunders, and lets the loser burn Willpower to refill', () => {
    const { attack, pim } = duel()
    const { asked } = attack(HIT)
    expect([asked.Attack, asked.Defense, asked.Damage].map(({ working }) => working)).toEqual([
      'Destroyer 4 + Melee 5',
      'Destroyer 1 + Dodge 2',
      'Destroyer 4 + Extra successes 4 − Soak 2',
    ])
    expect(pim.values[TRACK]).toBe(6)

    const later = attack({
      Specialty: 's1',
      Attack: 6,
      Defense: 1,
      Damage: 7,
      Detail: ['Her keys', 'Her moon'],
    })
    expect(diceIn(later.asked.Attack)).toBe(11)
    expect(later.asked.Rallies.whose).toBe('pim')
    expect(pim.values).toMatchObject({
      [TRACK]: 10,
      'Temporary Willpower': 7,
      'Scars.1.Name': 'Her keys',
      'Scars.2.Name': 'Her moon',
      'Scars.2.Sort': 'Plunder',
      'Scars.2.Victor': 'Masalius the Godborn',
    })
    expect([pim.character.lists.Scars.length, pim.sheet.status]).toEqual([2, 'legal'])
  })

  it('rolls no damage when soak takes it all, unless there is a minimum', () => {
    const kiss = (rulings, more = {}) =>
      party(oni, ['tuppence', 'masalius'], rulings).act('tuppence', 'Revision attack', {
        Target: 'masalius',
        Way: 'Lover',
        Attack: 2,
        Defense: 1,
        ...more,
      })
    expect(kiss({}).said).toContain('soaks it all')
    expect(diceIn(kiss({ 'Minimum damage dice': 1 }, { Damage: 1 }).asked.Damage)).toBe(1)
  })

  it('adds the Tool and takes away armor', () => {
    const { attack, set } = duel()
    set('masalius', { 'Re-Writing Tool': 3 })
    set('pim', { 'Re-Writing armor': 1 })
    expect(diceIn(attack({ ...HIT, Damage: 0 }).asked.Damage)).toBe(8)
  })

  it('follows the switches for ties, Abilities and tens', () => {
    const tie = { Attack: 2, Defense: 2, Damage: [10, 2] }
    const usual = duel().attack(tie)
    expect(usual.said).toContain('misses')
    expect(usual.asked['Defense Ability'].options).toHaveLength(6)
    const loose = duel({
      'Attackers win ties': true,
      'Any Ability defends': true,
      'Tens boost damage': true,
    })
    expect(loose.attack(tie).asked['Defense Ability'].options).toHaveLength(25)
    expect(loose.pim.values[TRACK]).toBe(8)
  })

  it('meets no defense from a mortal, unless he has Cold Iron', () => {
    const { attack, Mortal } = duel({}, 'Mortal')
    const { asked } = attack({ Attack: 1, Damage: 1 })
    expect(Object.values(asked).filter(({ whose }) => whose === 'Mortal')).toEqual([])
    expect(Mortal.values[TRACK]).toBe(5)

    Mortal.answer('Carries Cold Iron', true)
    const parried = attack({ Melee: 4, Attack: 2, Defense: 2 })
    expect(parried.asked.Defense.working).toBe('Conviction 2 + Melee 4')
    expect(percentOf(parried.asked.Attack)).toBe('64.7684')
    expect(attack({ Attack: 9, Defense: 0, Damage: 9 }).said).toContain(
      'Cold Iron cannot be seized',
    )
  })

  it('brings a consequence with every wound once track and Willpower are gone', () => {
    const { attack, set, Mortal } = duel({}, 'Mortal')
    set('Mortal', { 'Temporary Willpower': 0, [`Approaches.${TRACK}`]: 0 })
    expect(attack({ Attack: 1, Damage: 1 }).said).toContain('wide open')
    attack({ Attack: 1, Damage: 0 })
    attack({ Attack: 1, Damage: 1 })
    expect(Mortal.character.lists.Scars).toHaveLength(4)
  })

  it.each([
    ['Lover', 'Obsessions', 1],
    ['Trickster', 'Legal Impositions', 0],
  ])('by a %s leaves %s, which an Exalt may defy for a scene', (Way, consequence, limit) => {
    const { act, set, offers, press, Exalt } = party(oni, ['tuppence', 'Exalt'])
    set('Exalt', { [`Approaches.${Way}.Revision track`]: 1 })
    act('tuppence', 'Revision attack', {
      Target: 'Exalt',
      Way,
      Attack: 4,
      Damage: 1,
      Rallies: false,
    })
    act('Exalt', 'Defy a consequence')
    expect(Exalt.values).toMatchObject({
      'Scars.1.Sort': consequence,
      Limit: limit,
      'Temporary Willpower': 5,
    })
    expect(offers('Exalt')).not.toContain('Defy a consequence')
    press('End scene')
    expect(offers('Exalt')).toContain('Defy a consequence')
  })

  it("by a Builder may mutate the loser's form, and so her pools", () => {
    const { act, set, tuppence } = party(oni, ['pim', 'tuppence'])
    set('tuppence', { 'Approaches.Builder.Revision track': 1 })
    act('pim', 'Revision attack', {
      Target: 'tuppence',
      Way: 'Builder',
      Attack: 3,
      Defense: 0,
      Damage: 1,
      Detail: ['A stoop', 'Owl eyes', 'Freckles'],
      Mutates: [false, true, false],
    })
    const { Scars, Mutations } = tuppence.character.lists
    expect([Scars.length, Mutations.length, tuppence.values['Mutations.1.Points']]).toEqual([
      3, 1, 2,
    ])
    tuppence
      .answer(`Mutations.${Mutations[0]}.Alters`, 'Perception')
      .answer(`Mutations.${Mutations[0]}.Dice`, 1)
    expect(diceIn(act('tuppence', 'Feed on art', { Savor: 0 }).asked.Savor)).toBe(10)
  })

  it('asks a Royal only for the ratings that it needs', () => {
    const { asked } = duel({}, 'Royal').attack({
      'Defense Ability': 'Dodge',
      Destroyer: 3,
      Dodge: 4,
      Attack: 1,
      Defense: 1,
    })
    const ratings = Object.values(asked).filter(({ kind }) => kind === 'value')
    expect(ratings.map(({ label }) => label)).toEqual(['Destroyer', 'Dodge'])
  })
})

describe('death', () => {
  function slain(replies, rulings = {}, place = 'Oniboshi') {
    const table = party(oni, ['masalius'], rulings)
    table.masalius.answer('Whereabouts', place)
    return { ...table, ...table.act('masalius', 'Take wounds', { Levels: 7, ...replies }) }
  }

  it.each([
    ["Mortal's Cold Iron", 'Dead', 'Dead'],
    ['Other Cold Iron', 'Dead', 'Bare Story'],
    ['Slaying Charm', 'Dead', 'Dead'],
    ['Aggravated damage', 'Dead', 'Bare Story'],
    ["Mortal's blow", 'Dormant', 'Bare Story'],
    ['Greater blow', 'Dormant', 'Bare Story'],
    ['Any other blow', 'Bare Story', 'Bare Story'],
  ])('by %s leaves an Oni %s, or more gently %s', (Blow, usual, gentler) => {
    expect(slain({ Blow }).masalius.values.State).toBe(usual)
    expect(slain({ Blow }, { 'Gentler deaths': true }).masalius.values.State).toBe(gentler)
  })

  it('is always final in Creation', () => {
    expect(slain({}, { 'Gentler deaths': true }, 'Creation').masalius.values.State).toBe('Dead')
  })

  it('at home stops her Re-Writing, except to revive the form', () => {
    const { act, offers, masalius } = slain({})
    expect(offers('masalius')).not.toContain('Re-Write')
    act('masalius', 'Revive a form', { Result: 1 })
    expect(masalius.values).toMatchObject({ State: 'On stage', 'Forms.1.Health levels': 7 })
  })

  it('by a mortal lasts until he is dead', () => {
    const { act, masalius } = slain({ Blow: "Mortal's blow" })
    act('masalius', 'Sleep off death', { Avenged: false })
    expect(masalius.values.State).toBe('Dormant')
    act('masalius', 'Sleep off death', { Avenged: true })
    expect(masalius.values.State).toBe('Bare Story')
  })

  it('by an Exalt of Moe 3 lasts three years, and then takes a new form', () => {
    const { act, offers, said, masalius } = slain({ Blow: 'Greater blow', "Killer's Moe": 3 })
    expect(said).toContain('3 years')
    act('masalius', 'Sleep off death')
    expect(offers('masalius')).not.toContain('Revive a form')
    expect(act('masalius', 'Make a new form', { edits: () => [] }).refusal).toContain('Priority')

    const priorities = { Physical: 'First', Social: 'Third', Mental: 'Second' }
    const ratings = {
      Strength: 6,
      Dexterity: 6,
      Stamina: 3,
      Charisma: 7,
      Manipulation: 4,
      Perception: 5,
      Wits: 4,
    }
    const edits = (form) => [
      ...Object.entries(priorities).map(([name, answer]) => ({
        type: 'answer',
        path: `${form}.Categories.${name}.Priority`,
        answer,
      })),
      ...Object.entries(ratings).map(([name, rating]) => ({
        type: 'rate',
        path: `${form}.Attributes.${name}`,
        rating,
      })),
    ]
    act('masalius', 'Make a new form', { Title: 'The Black Knight', edits })
    expect(masalius.sheet.problems).toEqual([])
    expect(masalius.values).toMatchObject({
      'Forms.1.Health levels': 0,
      'Forms.2.Health levels': 7,
    })

    act('masalius', 'Take wounds', { Levels: 2 })
    const { asked } = act('masalius', 'Ordinary roll', {
      'Attribute used': 'Strength',
      'Ability used': 'Brawl',
      Result: 0,
    })
    expect(asked.Result.working).toBe('Strength 6 + Brawl 2 − Wounds 1')
  })
})
