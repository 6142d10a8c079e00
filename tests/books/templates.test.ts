import { describe, expect, it } from 'vitest'
import { generateCharacter } from '@core/character/generate/generate'
import { player } from '../game'
import { bundledGame } from './bundled-game'

const fate = await bundledGame('templates/fate-condensed')
const cairn = await bundledGame('templates/cairn')

describe('Fate Condensed', () => {
  const SKILLS = 'Physique Will Fight Shoot Drive Lore Notice Stealth Crafts Deceive'.split(' ')
  const PYRAMID = [4, 3, 3, 2, 2, 2, 1, 1, 1, 1]
  function hero(ratings) {
    const her = player(fate.rules)
    for (const aspect of ['High concept', 'Trouble', 'Relationship']) her.answer(aspect, 'Bold')
    for (const [index, rating] of ratings.entries()) her.rate(`Skills.${SKILLS[index]}`, rating)
    return her
  }

  it.each([
    [PYRAMID, 'legal'],
    [[4, 3], 'incomplete'],
    [[4, 4, 2, 2, 2, 2, 1, 1, 1, 1], 'illegal'],
    [[3, 3, 3, 2, 2, 2, 2, 1, 1, 1], 'illegal'],
  ])('judges the skills %j %s', (ratings, status) => {
    expect(hero(ratings).sheet.status).toBe(status)
  })

  it.each([
    [0, 3],
    [2, 4],
    [3, 6],
  ])('gives Physique %i its %i stress boxes', (rating, boxes) => {
    const { question } = fate.act(hero([rating]), 'Take a hit', {}, {})
    expect(question.prompt).toContain(`absorb ${boxes} `)
  })

  it('lets an advance raise only a skill that the pyramid supports', () => {
    const advanced = (skill, rating) =>
      hero(PYRAMID)
        .edit({ type: 'finishCreation', on: true })
        .edit({ type: 'award', path: 'Advances', points: 1 })
        .rate(`Skills.${skill}`, rating).sheet.status
    expect(advanced('Rapport', 1)).toBe('legal')
    expect(advanced('Deceive', 2)).toBe('illegal')
  })
})

describe('Cairn', () => {
  const adventurer = (seed) => player(cairn.rules, generateCharacter(cairn.rules, seed).character)

  it('rolls adventurers who can carry their kit, with the weapon that they picked', () => {
    for (let seed = 1; seed <= 20; seed++) {
      const { values, problems } = adventurer(seed)
      expect(problems).toEqual([])
      expect(values['Slots filled']).toBeLessThanOrEqual(10)
      expect(values['Wielded.Thing']).toBe(values.Weapon)
    }
  })

  it.each([
    [0, 1, 'passes'],
    [18, 19, 'fails'],
  ])('with a score of %i, a roll of %i %s', (current, face, verdict) => {
    const her = adventurer(1).edit({ type: 'track', path: 'Abilities.Willpower.Current', current })
    const { happenings } = cairn.act(her, 'Save', { answer: 'Willpower' }, { faces: [face] })
    expect(happenings.at(-1).text).toContain(verdict)
  })
})
