import fc from 'fast-check'
import { describe, expect, it } from 'vitest'
import { player, rulesBlock, rulesOf, table } from '../game'

const rules = rulesOf(
  table('Skills', 'Skill | Cheap', 'Climb | yes', 'Swim | yes', 'Read | no', 'Sing | no'),
  rulesBlock(
    'budget Points = 5',
    'budget Bonus up to 20',
    'for each of Skills',
    '  rate this up to 4',
    '    pay with Points up to 3',
    '    pay with Bonus costing if Cheap then 1 else dot',
    'require Sporty: paid(Points, Skills where Cheap) >= min(2, sum(Skills where Cheap))',
    'rate Nerve starting at paid(Points, Sing) up to 6',
    '  pay with Bonus costing 1/2',
  ),
)
const SKILLS = ['Climb', 'Swim', 'Read', 'Sing']
const rated = (hero, ratings) =>
  Object.entries(ratings).reduce(
    (made, [name, rating]) => made.rate(`Skills.${name}`, rating),
    hero,
  )

/** The least that these ratings can cost, by trying every split of the points. */
function cheapest(ratings) {
  const splits = ratings.reduce(
    (all, rating) =>
      all.flatMap((split) => [0, 1, 2, 3].filter((n) => n <= rating).map((n) => [...split, n])),
    [[]],
  )
  const costs = splits
    .filter((split) => split.reduce((a, b) => a + b) <= 5)
    .filter((split) => split[0] + split[1] >= Math.min(2, ratings[0] + ratings[1]))
    .map((split) =>
      ratings.reduce((cost, rating, index) => {
        for (let dot = split[index] + 1; dot <= rating; dot++) cost += index < 2 ? 1 : dot
        return cost
      }, 0),
    )
  return Math.min(...costs)
}

describe('automatic payment', () => {
  it('uses the first budget up to its cap, and the next for the rest', () => {
    expect(rated(player(rules), { Climb: 4 }).character.dots).toEqual({
      'Skills.Climb': { Points: 3, Bonus: 1 },
    })
  })

  it('splits the same ratings the same way in any click order, at the least cost', () => {
    const ratings = fc.array(fc.integer({ min: 0, max: 4 }), { minLength: 4, maxLength: 4 })
    const detours = fc.array(fc.tuple(fc.constantFrom(...SKILLS), fc.integer({ min: 0, max: 4 })))
    const order = fc.shuffledSubarray(SKILLS, { minLength: 4 })
    fc.assert(
      fc.property(ratings, detours, order, (wanted, clicks, names) => {
        const inOrder = (list) =>
          Object.fromEntries(list.map((name) => [name, wanted[SKILLS.indexOf(name)]]))
        const direct = rated(player(rules), inOrder(SKILLS))
        const wanderer = player(rules)
        for (const [name, rating] of clicks) wanderer.rate(`Skills.${name}`, rating)
        expect(rated(wanderer, inOrder(names)).character.dots).toEqual(direct.character.dots)
        expect(direct.spent('Bonus')).toBe(cheapest(wanted))
      }),
      { seed: 3, numRuns: 150 },
    )
  })

  it('lets a trait with no dots follow its start, and one with dots keep its rating', () => {
    const hero = rated(player(rules), { Sing: 3 })
    expect(rated(hero, { Sing: 1 }).values.Nerve).toBe(1)
    rated(hero.rate('Nerve', 3), { Sing: 2 })
    expect([hero.values.Nerve, hero.character.dots.Nerve]).toEqual([3, { Bonus: 1 }])
  })

  it('totals half prices before it rounds up', () => {
    const spent = [1, 2, 3].map((rating) => player(rules).rate('Nerve', rating).spent('Bonus'))
    expect(spent).toEqual([1, 1, 2])
  })

  it('never moves a dot when it only derives', () => {
    const dots = { 'Skills.Climb': { Bonus: 2 } }
    const hero = player(rules, { dots })
    expect([hero.spent('Points'), hero.spent('Bonus')]).toEqual([0, 2])
  })
})

describe('paying by hand', () => {
  const byHand = () => rated(player(rules, { payByHand: true }), { Climb: 3, Read: 3 })

  it('changes only the clicked trait', () => {
    expect(rated(byHand(), { Climb: 2 }).character.dots).toEqual({
      'Skills.Climb': { Points: 2 },
      'Skills.Read': { Points: 2, Bonus: 1 },
    })
  })

  it('moves one dot to the budget that the player names', () => {
    const hero = byHand().edit({
      type: 'payDotWith',
      path: 'Skills.Climb',
      dot: 2,
      budget: 'Bonus',
    })
    expect(hero.character.dots['Skills.Climb']).toEqual({ Points: 2, Bonus: 1 })
  })

  it('calls a failed check incomplete only while its budget has points left', () => {
    const status = (dots) =>
      player(rules, { dots: { 'Skills.Climb': { Bonus: 2 }, ...dots } }).sheet.status
    expect(status({ 'Skills.Read': { Points: 3 } })).toBe('incomplete')
    expect(status({ 'Skills.Read': { Points: 3 }, 'Skills.Sing': { Points: 2 } })).toBe('illegal')
  })

  it('reports a trait once, though it passes two caps', () => {
    const { problems } = player(rules, { dots: { 'Skills.Climb': { Points: 5 } } })
    expect(problems).toEqual(['over-cap Climb'])
  })

  it('flags dots from a budget that cannot buy them', () => {
    const hero = player(rules, { dots: { Nerve: { Points: 1 } } })
    expect(hero.problems).toContain('unpaid Nerve')
  })
})
