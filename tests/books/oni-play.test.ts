import { describe, expect, it } from 'vitest'
import { quickFields } from '@core/actions/quick'
import { quoteValue } from '@core/character/quote'
import { partyButtons } from '@core/actions/perform'
import { rulesOf } from '../game'
import { bundled, open, party } from './oni-table'

const oni = await open(bundled('oni'))
const { rules } = oni
const labels = (fields) => fields.map(({ label }) => label)

describe('the dice', () => {
  const exactly = (formula) =>
    quoteValue(rulesOf(...oni.source.files.map(({ text }) => text), `\`= ${formula}\``), {
      formula,
    }).text
  const percent = (condition) =>
    (
      Number(exactly(`rounddown(chance(${condition}) * 1000000 + 1/2)`).replace(/,/g, '')) / 10000
    ).toFixed(4)

  it.each([
    [7, '2.0181', '97.2006 87.4029 69.4403 47.3954 27.3916 5.4033 0.1122'],
    [9, '0.8125', '98.9922 94.4573 83.8757 67.2475 47.7220 16.0262 1.0612'],
    [20, '0.0036', '99.9963 99.9598 99.7739 99.1371 97.4897 88.1445 55.1305'],
  ])('give a pool of %i its known odds', (size, botch, odds) => {
    expect(percent(`Pool(${size}).Botch`)).toBe(botch)
    expect(
      [1, 2, 3, 4, 5, 7, 10].map((need) => percent(`Pool(${size}) >= ${need}`)).join(' '),
    ).toBe(odds)
  })

  it.each([
    ['Pool(7) >= 1', '75938/78125'],
    ['Pool(7) >= 4', '296221/625000'],
    ['Pool(9) >= 5', '1491311/3125000'],
    ['Pool(7).Botch', '201811/10000000'],
  ])('make %s exactly %s', (condition, fraction) => {
    expect(exactly(`chance(${condition}) is ${fraction}`)).toBe('yes')
  })
})

it('the party has four buttons, and they, the actions and the tracks are all explained', () => {
  expect(
    partyButtons(rules)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['End scene', 'End story', 'Next morning', 'Pass hours'])
  const terms = new Set(oni.book.terms.map(({ name }) => name))
  const shown = [
    ...rules.procedures.filter(({ statement }) => !statement.manner),
    ...rules.members.filter(
      ({ kind, verb, secret }) => (kind === 'track' || verb === 'ruling') && !secret,
    ),
  ]
  expect(shown.map(({ name }) => name).filter((name) => !terms.has(name))).toEqual([])
})

describe('a quick target', () => {
  it.each([
    ['Mortal', ['Virtues', 'Willpower', 'Carries Cold Iron']],
    ['Exalt', ['Virtues', 'Willpower', 'Moe', 'Limit', 'Carries Cold Iron']],
  ])('such as a %s is asked only for %j', (kind, asked) => {
    expect(labels(quickFields(rules, party(oni, [kind])[kind].character))).toEqual(asked)
  })

  it('who is mortal is shown and offered nothing that belongs to Oni', () => {
    const { Mortal, offers } = party(oni, ['Mortal', 'masalius'])
    const { play, sections } = Mortal.sheet
    expect(labels(play).sort()).toEqual([
      'Approaches',
      'Carries Cold Iron',
      'Health',
      'Re-Writing armor',
      'Scars',
      'Temporary Willpower',
      'Virtues',
    ])
    expect(labels(sections.flatMap(({ fields }) => fields)).sort()).toEqual(
      [...labels(play), 'Abilities', 'Moe', 'Specialties', 'Willpower'].sort(),
    )
    expect(offers('Mortal')).toEqual(['Roll dice', 'Burn Willpower', 'Virtue check', 'Take wounds'])
  })

  it('may overrule a Virtue, and so invite feeding', () => {
    const { Mortal, act } = party(oni, ['Mortal'])
    const { said } = act('Mortal', 'Virtue check', {
      'Tested Virtue': 'Valor',
      Check: 1,
      Overrule: true,
    })
    expect([said.includes('feed'), Mortal.values['Temporary Willpower']]).toEqual([true, 3])
  })
})

it('a Charm is paid for, or refused', () => {
  const { act, masalius } = party(oni, ['masalius'])
  const use = (motes) =>
    act('masalius', 'Use a Charm', { Power: 'c7', 'Mote price': motes, 'Dust price': 2 })
  use(30)
  expect(use(11).refusal).toContain('has 10')
  expect(masalius.values).toMatchObject({ Motes: 10, 'Dream Dust': 7 })
})

describe('Experience', () => {
  const veteran = () =>
    party(oni, ['masalius'])
      .masalius.edit({ type: 'finishCreation', on: true })
      .edit({ type: 'award', path: 'Experience', points: 100 })
  const creation = (hero) =>
    hero.sheet.budgets.filter(({ label }) => label !== 'Experience').map(({ spent }) => spent)

  it.each([
    ['Forms.godborn.Attributes.Wits', 3, 9],
    ['Abilities.Melee', 6, 6],
    ['Abilities.Larceny', 2, 6],
    ['Specialties.s1', 3, 3],
    ['Virtues.Valor', 5, 15],
    ['Backgrounds.Cult', 1, 2],
    ['Approaches.Lover', 6, 18],
    ['Approaches.Builder', 2, 8],
    ['Moe', 3, 24],
  ])('raises %s to %i for %i, and leaves creation alone', (path, rating, price) => {
    const hero = veteran().rate(path, rating)
    expect([hero.spent('Experience'), hero.problems]).toEqual([price, []])
    expect(creation(hero)).toEqual(creation(veteran()))
  })

  it('prices a Charm by its Kind', () => {
    const cost = (Kind) => veteran().add('Charms', { Name: 'New', Kind }).spent('Experience')
    expect([cost('Lover Re-Writing'), cost('Builder Re-Writing')]).toEqual([8, 10])
  })

  it('stops at the lifetime caps', () => {
    expect(veteran().rate('Abilities.Melee', 8).problems).toEqual(['over-cap Melee'])
    expect(veteran().rate('Willpower', 11).problems).toEqual(['over-cap Willpower'])
  })
})
