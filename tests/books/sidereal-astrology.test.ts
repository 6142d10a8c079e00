import { describe, expect, it } from 'vitest'
import { player } from '../game'
import { bundledGame } from './bundled-game'

const { rules, ready, chanceOf, act } = await bundledGame('rules-data/sidereal-astrology')
const lilang = () => ready('lilang')
const GEM = 'Destinies.gem'
const answer = (name, answer) => ({ type: 'answer', path: `${GEM}.${name}`, answer })
function after({ state, seats }) {
  expect(state).toBe('done')
  return player(rules, seats[0].character)
}
const dice = (successes, size) => ({
  faces: Array.from({ length: size }, (_, index) => (index < successes ? 8 : 2)),
})

function withDots(dots, answers = {}) {
  const her = lilang()
  Object.assign(her.character.dots, dots)
  Object.assign(her.character.answers, answers)
  return her
}

describe('learning astrology', () => {
  function chosenOfEndings(isRonin, favored) {
    const her = player(rules).answer('Maiden', 'Saturn').answer('Ronin', isRonin)
    for (const ability of favored) her.rate(`Abilities.${ability}.Favored`, 1)
    if (!isRonin) her.rate('Colleges.Spear', 1).rate('Colleges.Mask', 1)
    return her.rate('Providences.Artless Prodigy', 1).rate('Providences.Sloped-Floor', 1)
  }
  const FAVORED = ['Occult', 'Craft', 'Performance', 'Dodge']

  it.each([
    [false, [], 54],
    [false, FAVORED, 50],
    [true, FAVORED, 56],
    [true, [], 60],
  ])('as a Ronin (%s) who favors %j, the other Colleges cost %i', (isRonin, favored, cost) => {
    const her = chosenOfEndings(isRonin, favored)
    expect(her.spent('Bonus points')).toBe(0)
    expect(her.values['Experience for the rest']).toBe(cost + 48)
  })

  it.each([
    [{}, { Ronin: true }, 'over-budget Free Colleges'],
    [
      { 'Providences.Blissful Idiot': { 'Free Providences': 1 } },
      {},
      'over-budget Free Providences',
    ],
    [{ 'Colleges.Mask': { 'Bonus points': 2 } }, {}, 'over-cap Mask'],
    [{ 'Colleges.Sword': { 'Bonus points': 1 } }, {}, 'over-cap Sword'],
  ])('refuses %j with %j', (dots, answers, problem) => {
    expect(withDots(dots, answers).problems).toEqual([problem])
  })

  it('follows her main sheet for nothing after creation', () => {
    const her = lilang().edit({ type: 'finishCreation', on: true })
    her.rate('Essence', 5).rate('Abilities.Melee', 3)
    expect(her.values['College dice']).toContain('Spear 8')
    expect(her.problems).toEqual([])
  })
})

describe('the planner', () => {
  const COSTS = ['Difficulty', 'Scope cost', 'Duration cost', 'Frequency cost', 'Essence cost']
  const planned = (her, ...names) => names.map((name) => her.values[`Destinies.1.${name}`])
  const AS_PRINTED = {
    'Once a scene costs extra': true,
    'Extended destinies pay difficulty': false,
  }

  it.each([
    [AS_PRINTED, {}, [0, 6, 4, 3, 5], 18, 5],
    [{}, {}, [1, 6, 4, 0, 5], 16, 5],
    [{}, { Frequent: true }, [1, 6, 4, 1, 5], 17, 5],
    [{}, { Scope: 'City' }, [1, 5, 4, 0, 5], 15, 3],
    [{}, { Duration: 'A year' }, [1, 6, 3, 0, 5], 15, 4],
  ])('itemises Gem under %j with %j', (rulings, changes, items, total, paradox) => {
    const her = ready('lilang', { rulings })
    for (const change of Object.entries(changes)) her.edit(answer(...change))
    expect(planned(her, ...COSTS, 'Total cost', 'Paradox dice')).toEqual([...items, total, paradox])
  })

  it.each([
    [{}, 0.557167],
    [AS_PRINTED, 0.300503],
  ])('gives the chance before the roll under %j', (rulings, chance) => {
    const her = ready('lilang', { rulings })
    expect(act(her, 'Enact a destiny', {}).question.preview(0).hoped.chance).toBeCloseTo(chance, 6)
    expect(parseFloat(planned(her, 'Chance')[0])).toBeCloseTo(chance * 100, 1)
  })

  it.each([
    [[1], 0],
    [[6, 6], 5],
  ])('turns preparations of %j into %i dice', (results, bonus) => {
    const her = lilang().add('Destinies')
    const plan = `Destinies.${her.character.lists.Destinies[1]}`
    for (const Result of results) her.add(`${plan}.Preparations`, { Result })
    expect(her.values['Destinies.2.Bonus dice']).toBe(bonus)
  })

  it('lets spare successes be allotted after the roll', () => {
    const edits = [answer('Duration', 'Twenty years'), answer('Frequent', true)]
    const done = act(lilang(), 'Enact a destiny', {}, dice(14, 20), { edits }, dice(0, 5))
    expect(planned(after(done), 'Status', 'Uses left', 'Months left')).toEqual(['Running', 3, 300])
  })

  it('makes her trim a plan that the roll cannot pay for', () => {
    const enact = (...replies) => act(lilang(), 'Enact a destiny', {}, dice(9, 20), ...replies)
    expect(enact({ edits: [] }).question.message).toContain('costs 16 successes, and you have 13')
    expect(enact({ edits: [answer('Target Essence', 2)] }, dice(0, 5)).state).toBe('done')
  })

  it('makes nothing of a roll that falls short of the least destiny', () => {
    const her = lilang().edit(answer('Excellency', undefined))
    const left = after(act(her, 'Enact a destiny', {}, dice(1, 20)))
    expect(planned(left, 'Status', 'Bonus dice')).toEqual(['Planned', 0])
  })

  it.each([
    ['College', 'Gull'],
    ['Providence', 'Name Destroying'],
    ['Excellency', 'Auspicious Success'],
  ])('refuses the %s %s', (name, given) => {
    const edit = { type: 'answer', path: `Destinies.etn1.${name}`, answer: given }
    const { question } = act(lilang(), 'Plan a destiny', {}, { edits: [edit] })
    expect(question).toMatchObject({ kind: 'refusal', message: expect.stringContaining(given) })
  })
})

describe('a short-term destiny', () => {
  it.each([
    [[{}, { answer: 'Gull' }], 'College'],
    [[{}, {}, { answer: 'Name Destroying' }], 'Providence'],
  ])('needs what she knows: %j', (replies, label) => {
    const { question } = act(lilang(), 'Lay a short-term destiny', ...replies)
    expect(question.error).toBe(`${label} needs one of the options.`)
  })
})

describe('a retired identity', () => {
  const retired = () => after(act(lilang(), 'Retire an identity', {}))

  it.each(['Widow Ash', 'widow ash'])('cannot come back as %s', (name) => {
    const { question } = act(retired(), 'Define an identity', { answer: name })
    expect(question).toMatchObject({ kind: 'refusal', label: 'No going back' })
  })
})

describe('the odds', () => {
  const percent = (claim) => Math.round(chanceOf(claim) * 1e6) / 1e4

  it.each([
    [7, 7, 2.0181, [97.2006, 87.4029, 69.4403, 47.3954, 27.3916, 5.4033, 0.1122]],
    [7, 6, 0.6174, [99.2188, 94.8438, 83.25, 64, 41.6438, 9.8704, 0.2137]],
    [9, 7, 0.8125, [98.9922, 94.4573, 83.8757, 67.2475, 47.722, 16.0262, 1.0612]],
    [9, 6, 0.1691, [99.8047, 98.3984, 93.5469, 82.8969, 66.2356, 28.2246, 2.3691]],
    [20, 7, 0.0036, [99.9963, 99.9598, 99.7739, 99.1371, 97.4897, 88.1445, 55.1305]],
    [20, 6, 0.0001, [99.9999, 99.9984, 99.9864, 99.9249, 99.6932, 97.3625, 79.8023]],
  ])('of %i dice at target number %i', (size, target, botch, percents) => {
    const pool = `Pool(${size}, ${target})`
    expect([1, 2, 3, 4, 5, 7, 10].map((need) => percent(`${pool} >= ${need}`))).toEqual(percents)
    expect(percent(`${pool}.Botch`)).toBe(botch)
  })

  it.each([
    [7, [41.9878, 29.9486, 19.9578, 12.4076, 7.1898, 3.8811, 0.913]],
    [6, [68.6409, 55.7167, 42.3815, 30.0503, 19.7837, 12.0592, 3.528]],
  ])('of a great work at target number %i', (target, percents) => {
    const needs = [11, 12, 13, 14, 15, 16, 18]
    expect(needs.map((need) => percent(`Pool(20, ${target}) >= ${need}`))).toEqual(percents)
  })

  it.each([
    [7, 7, 3.5],
    [7, 6, 4.2],
    [9, 7, 4.5],
    [9, 6, 5.4],
    [20, 7, 10],
    [20, 6, 12],
  ])('give %i dice at target number %i a mean of %d', (size, target, mean) => {
    // A count's mean is the sum of its chances of reaching each number.
    const needs = Array.from({ length: size * 2 }, (_, index) => index + 1)
    const chances = needs.map((need) => chanceOf(`Pool(${size}, ${target}) >= ${need}`))
    expect(chances.reduce((sum, chance) => sum + chance)).toBeCloseTo(mean, 9)
  })

  it('of Paradox', () => {
    const scenes = ['is 0', 'is 1', 'is 2', 'is 3', '>= 4']
    expect(scenes.map((count) => percent(`Pool(5) ${count}`))).toEqual([
      7.776, 19.44, 25.92, 22.68, 24.184,
    ])
    expect([1, 2, 3, 4].map((size) => percent(`Pool(${size}) >= 1`))).toEqual([40, 64, 78.4, 87.04])
  })
})
