import { describe, expect, it } from 'vitest'
import { bundled, diceIn, open, party, percentOf } from './oni-table'

const oni = await open(bundled('oni'))
const COMPASSION = 'Virtues.Compassion.Temporary'
const larder = ({ values }) =>
  ['Compassion.Temporary', 'Valor.Temporary', 'Temporary Willpower'].map((name) => values[name])

function starved(mornings) {
  const table = party(oni, ['masalius', 'Mortal'])
  for (let day = 0; day < mornings; day++) table.press('Next morning')
  return table
}

describe('hunger', () => {
  it.each([
    [5, [0, 4, 10], 'On stage'],
    [9, [0, 0, 10], 'On stage'],
    [12, [0, 0, 7], 'On stage'],
    [18, [0, 0, 1], 'On stage'],
    [19, [0, 0, 0], 'Starved'],
  ])('by morning %i leaves Masalius %j, and his other Virtues whole', (days, points, State) => {
    const { masalius, Mortal } = starved(days)
    expect(larder(masalius)).toEqual(points)
    expect(masalius.values).toMatchObject({
      State,
      'Conviction.Temporary': 2,
      'Temperance.Temporary': 1,
    })
    expect(masalius.sheet.status).toBe('legal')
    expect(larder(Mortal)).toEqual([2, 2, 4])
  })

  it('makes him roll permanent Willpower against his Moe to resist a meal', () => {
    expect(starved(8).offers('masalius')).not.toContain('Resist a meal')
    const { act } = starved(12)
    const { asked, said } = act('masalius', 'Resist a meal', { Resolve: 1 })
    expect(diceIn(asked.Resolve)).toBe(10)
    expect(said).toContain('gives in')
    expect(act('masalius', 'Resist a meal', { Resolve: 2 }).said).toContain('resists')
  })

  it('puts him to sleep for two seasons, and wakes him with one Willpower', () => {
    const { act, offers, masalius } = starved(20)
    expect(masalius.values['Seasons left asleep']).toBe(2)
    expect(offers('masalius')).toEqual(['Roll dice', 'Sleep off hunger'])
    act('masalius', 'Sleep off hunger', { Seasons: 1 })
    expect(masalius.values.State).toBe('Starved')
    act('masalius', 'Sleep off hunger')
    expect([masalius.values.State, ...larder(masalius)]).toEqual(['On stage', 0, 0, 1])
  })

  it('eats through all four Virtues of a God, in her order', () => {
    const { God, press } = party(oni, ['God'])
    God.answer('Primary Approach', 'Trickster')
      .answer('Secondary Approach', 'Builder')
      .answer('Tertiary Approach', 'Lover')
    for (let day = 0; day < 16; day++) press('Next morning')
    expect(larder(God)).toEqual([0, 4, 10])
  })
})

describe('the Story', () => {
  it.each([
    ['Advancing a sub-story', [5, 0, 8], 9],
    ['Completing a sub-story', [5, 0, 10], 9],
    ['Advancing the Goal', [5, 4, 10], 11],
    ['Completing the Goal', [5, 4, 10], 11],
  ])('on morning 12: %s gives %j', (Milestone, points, dust) => {
    const { act, masalius } = starved(12)
    act('masalius', 'Feed on the Story', { Milestone, Sequel: 'Keep the crown.' })
    expect([larder(masalius), masalius.values['Dream Dust']]).toEqual([points, dust])
    expect(masalius.values.Goal === 'Keep the crown.').toBe(Milestone === 'Completing the Goal')
  })

  it('offers a Commoner no Goal', () => {
    const { asked } = party(oni, ['tuppence']).act('tuppence', 'Feed on the Story')
    expect(Object.keys(asked)).toEqual(['Milestone'])
    expect(asked.Milestone.options).toHaveLength(2)
  })
})

it('art feeds once a day, and never past full', () => {
  const { act, set, press, masalius } = party(oni, ['masalius'])
  set('masalius', { [COMPASSION]: 1 })
  const { asked, said } = act('masalius', 'Feed on art', { Savor: 6 })
  expect([asked.Savor.working, larder(masalius)[0]]).toEqual(['Lover 5 + Perception 3', 5])
  expect(said).toContain('2 wasted')
  expect(act('masalius', 'Feed on art', { Live: false }).refusal).toContain('today')
  press('Next morning')
  set('masalius', { [COMPASSION]: 1 })
  act('masalius', 'Feed on art', { Live: false })
  expect(larder(masalius)[0]).toBe(2)
})

describe('dreams', () => {
  function feed(Victim, replies, rulings = {}) {
    const table = party(oni, ['masalius', Victim], rulings)
    table.set('masalius', { [COMPASSION]: 1 })
    return { ...table, ...table.act('masalius', 'Feed on dreams', { Victim, ...replies }) }
  }

  it("roll over a mortal's pool at the price of his Willpower, once a scene", () => {
    const { asked, masalius, Mortal, act, press } = feed('Mortal', { Feeding: 4, Resisting: 1 })
    expect([diceIn(asked.Feeding), diceIn(asked.Resisting)]).toEqual([15, 2])
    expect([larder(masalius)[0], ...larder(Mortal)]).toEqual([4, 1, 2, 3])
    const again = () => act('masalius', 'Feed on dreams', { Victim: 'Mortal', Feeding: 0 })
    expect(again().refusal).toContain('this scene')
    press('End scene')
    expect(again().said).toContain('holds firm')
    expect(again().refusal).toBeUndefined()
  })

  it.each([
    ['Exalt', 1, 6],
    ['Spirit', null, 5],
  ])('of a greater being, %s, refill only once', (kind, limit, willpower) => {
    const table = feed(kind, { Feeding: 12, Resisting: 1 })
    expect(table.said).toContain('drains 6 Compassion')
    expect([table[kind].values.Limit, ...larder(table[kind])]).toEqual([limit, 0, 3, willpower])
  })

  it('are kept by a tie, or by burning Willpower', () => {
    expect(larder(feed('Mortal', { Feeding: 2, Resisting: 2 }).Mortal)).toEqual([2, 2, 4])
    expect(larder(feed('Mortal', { Refuses: true }).Mortal)).toEqual([2, 2, 3])
  })

  it('are harder to take from an Exalt who does not roll', () => {
    expect(percentOf(feed('Exalt', { Feeding: 0 }).asked.Feeding)).toBe('82.4859')
    const fixed = feed('Exalt', { Feeding: 10 }, { 'Victims roll': false })
    expect([percentOf(fixed.asked.Feeding), larder(fixed.Exalt)[0]]).toEqual(['33.7485', 1])
  })
})

describe('Dream Wells and Dream Dust', () => {
  it.each([
    ['Wellside', 3, 34],
    ['Oniboshi', 3, 22],
    ['Creation', 3, 16],
    ['Wellside', 4, 40],
  ])('%s, %i hours take Masalius from 10 motes to %i', (place, Hours, motes) => {
    const { masalius, set, press } = party(oni, ['masalius', 'Mortal', 'Royal'])
    masalius.answer('Whereabouts', place)
    set('masalius', { Motes: 10 })
    expect(Object.keys(press('Pass hours', { Hours }).asked)).toEqual(['Hours'])
    expect(masalius.values.Motes).toBe(motes)
  })

  it('a Well reaches as many as its rating, and whoever stands beside it', () => {
    const { tuppence, act, set, press } = party(oni, ['masalius', 'tuppence', 'pim'])
    const hourly = () => {
      set('tuppence', { Motes: 0 })
      press('Pass hours')
      return tuppence.values.Motes
    }
    const share = (Guest) => act('masalius', 'Share the Well', { Guest })
    expect(hourly()).toBe(0)
    share('tuppence')
    expect(hourly()).toBe(4)
    expect(share('pim').refusal).toContain('only 2')
    share('tuppence')
    expect(hourly()).toBe(0)
    tuppence.answer('Whereabouts', 'Wellside')
    set('tuppence', { 'Well at hand': 3 })
    expect(hourly()).toBe(12)
  })

  it('a story ends with the harvest, and whole Revision tracks', () => {
    const { masalius, Mortal, set, press } = party(oni, ['masalius', 'Mortal'])
    set('Mortal', { 'Approaches.Lover.Revision track': 0 })
    press('End story')
    expect([masalius.values['Dream Dust'], Mortal.values['Lover.Revision track']]).toEqual([18, 6])
  })
})
