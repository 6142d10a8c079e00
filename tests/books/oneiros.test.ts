import { describe, expect, it } from 'vitest'
import { bundledGame } from './bundled-game'

const { ready, chanceOf, act } = await bundledGame('rules-data/oneiros')
const ANY_TRAIT = 'Trait Points buy any trait'

describe.each([false, true])('when Trait Points buy any trait is %s', (isOn) => {
  const dreamer = (name, dots = {}) => {
    const her = ready(name, { payByHand: true, rulings: { [ANY_TRAIT]: isOn } })
    Object.assign(her.character.dots, dots)
    return her
  }

  it.each(['mara', 'joss'])('%s is legal', (name) => {
    expect(dreamer(name).sheet.status).toBe('legal')
  })

  it.each([
    ['Attributes.Focus', { 'Attribute points': 3 }, 'over-budget Attribute points'],
    ['Aptitudes.Weaving', { 'Aptitude points': 3 }, 'over-budget Aptitude points'],
  ])('one more dot in %s overspends', (trait, dots, problem) => {
    expect(dreamer('mara', { [trait]: dots }).problems).toEqual([problem])
  })

  it('a second Edge needs a Drawback', () => {
    const mara = dreamer('mara').add('Edges', { Name: 'Barfly' })
    expect(mara.problems).toEqual(['over-budget Trait Points'])
  })

  it('a fourth Drawback is legal, and buys no fifth Edge', () => {
    const joss = dreamer('joss').add('Drawbacks', { Name: 'Cowardly' })
    expect(joss.problems).toEqual([])
    expect(joss.add('Edges', { Name: 'Climber' }).problems).toEqual(['over-budget Trait Points'])
  })

  it('there is no Aptitude for flight', () => {
    const { sheet } = dreamer('mara', { 'Aptitudes.Flight': { 'Aptitude points': 1 } })
    expect(sheet.status).toBe('illegal')
    expect(sheet.problems.map(({ code }) => code)).toEqual(['unknown-name'])
  })
})

describe('the odds', () => {
  it.each([
    [1, [50, 0, 0, 0, 0], 6],
    [2, [75, 25, 0, 0, 0], 36],
    [3, [87.5, 50, 12.5, 0, 0], 216],
    [4, [93.75, 68.75, 31.25, 6.25, 0], 1296],
    [5, [96.875, 81.25, 50, 18.75, 3.125], 7776],
  ])('of %i dice', (size, percents, disasterOneIn) => {
    const needs = [1, 2, 3, 4, 5]
    expect(needs.map((need) => 100 * chanceOf(`Pool(${size}) >= ${need}`))).toEqual(percents)
    expect(chanceOf(`Pool(${size}).Disaster`)).toBe(1 / disasterOneIn)
  })

  it.each([
    [3, 2, { onCount: 3888, onTotal: 765, lostOnCount: 1458, tied: 657, noHigh: 243 }],
    [3, 3, { onCount: 16038, onTotal: 4992, lostOnCount: 16038, tied: 3867, noHigh: 729 }],
    [1, 1, { onCount: 9, onTotal: 3, lostOnCount: 9, tied: 3, noHigh: 9 }],
  ])('of %i dice against %i', (a, b, { onCount, onTotal, lostOnCount, tied, noHigh }) => {
    const ways = (claim) => Math.round(chanceOf(claim) * 6 ** (a + b))
    const [ours, theirs] = [`Pool(${a})`, `Pool(${b})`]
    expect(ways(`${ours}.High dice > ${theirs}.High dice`)).toBe(onCount)
    expect(ways(`${ours} > ${theirs}`)).toBe(onCount + onTotal)
    expect(ways(`${ours} < ${theirs}`)).toBe(lostOnCount + onTotal)
    expect(ways(`${ours} is ${theirs}`)).toBe(tied + noHigh)
    expect(ways(`${ours} < 1 and ${theirs} < 1`)).toBe(noHigh)
  })
})

describe('at the table', () => {
  it('a true and a false awakening look the same to the players', () => {
    const seen = (faces) =>
      act(ready('mara'), 'Try waking', { faces }).happenings.filter(({ secret }) => !secret)
    expect(seen([1, 2, 3])).toHaveLength(1)
    expect(seen([6, 2, 3])).toEqual(seen([1, 2, 3]))
  })

  it('a roll uses current points, and offers only the traits that she can use', () => {
    const mara = ready('mara').edit({ type: 'track', path: 'Attributes.Focus.Current', current: 2 })
    const { options } = act(mara, 'Roll a trait').question
    expect(options.map(({ label }) => label).join()).toBe('Focus,Lucidity,Intuition,Veil,Weaving')
    const { question } = act(mara, 'Roll a trait', {}, {})
    expect(question.working).toBe('Current Focus 2')
    expect(question.preview(1).hoped.chance).toBe(0.875)
  })
})
