import { describe, expect, it } from 'vitest'
import { player, rulesBlock, rulesOf, table } from '../game'

const book = (skills = ['Climb', 'Swim'], ...more) =>
  rulesOf(
    table('Paths', 'Path | Base', 'Sun | 2', 'Moon | 1', 'Star | 0'),
    table('Skills', 'Skill', ...skills),
    rulesBlock(
      'choose Twin as tick default yes',
      'choose Major from Paths',
      'choose Minor from Paths except Major when Twin',
      'budget Points up to 3',
      'for each of Skills',
      '  rate this starting at Major.Base up to 5',
      '    pay with Points',
      'rate Bond when Twin',
      '  pay with Points',
      'list Pets',
      '  rate this',
      '    pay with Points',
      ...more,
    ),
  )
const rules = book()
const twin = () => player(rules).answer('Major', 'Sun').answer('Minor', 'Moon')

describe('changing a choice', () => {
  it('keeps the dots, so that ratings move with their bases', () => {
    const hero = twin().rate('Skills.Climb', 4).answer('Major', 'Star')
    expect(hero.values).toMatchObject({ Climb: 2, Swim: 0 })
  })

  it('trades with another choice that held the same answer', () => {
    expect(twin().answer('Major', 'Moon').values).toMatchObject({ Major: 'Moon', Minor: 'Sun' })
  })

  it('sets idle work aside, and brings it back', () => {
    const hero = twin().rate('Bond', 2)
    const before = hero.character
    hero.answer('Twin', false)
    expect([hero.sheet.status, hero.values.Minor, hero.spent('Points')]).toEqual(['legal', null, 0])
    expect(hero.answer('Twin', undefined).character).toEqual(before)
  })

  it.each([
    [{ Major: 'Sun', Minor: 'Sun' }, 'bad-answer Minor'],
    [{ Major: 'Sun', Minor: 'Moon', Twin: false }, 'not-asked Minor'],
    [{ Major: 'Sun', Minor: 'Comet' }, 'unknown-name Minor'],
    [{ Major: 'Sun', Minor: 'Moon', Twin: 'perhaps' }, 'bad-answer Twin'],
  ])('refuses a file that holds %j', (answers, problem) => {
    const hero = player(rules, { answers })
    expect([hero.sheet.status, hero.problems]).toEqual(['illegal', [problem]])
  })

  it('reads a hand-typed file in any case and spacing', () => {
    const answers = { major: ' sun ', 'MINOR ': 'Moon', twin: 'Yes' }
    const hero = player(rules, { answers, dots: { 'skills.climb': { points: 1 } } })
    expect([hero.sheet.status, hero.values.Climb]).toEqual(['legal', 3])
    expect(Object.keys(hero.rate('Skills.Climb', 4).character.dots)).toEqual(['Skills.Climb'])
  })
})

it('removes an entry with everything that it holds', () => {
  const hero = twin().add('Pets', { Name: 'Cat' }).add('Pets', { Name: 'Owl' })
  const path = `Pets.${hero.character.lists.Pets[0]}`
  hero.rate(path, 2).edit({ type: 'removeEntry', path })
  expect([hero.values['Pets.1.Name'], hero.character.dots, hero.problems]).toEqual(['Owl', {}, []])
})

describe('the GM', () => {
  it('waives one problem with a note, and only that one', () => {
    const hero = twin().rate('Skills.Climb', 6)
    const waive = (code) =>
      hero.edit({
        type: 'waive',
        key: hero.sheet.problems.find((each) => each.code === code).key,
        note: 'Gifted',
      })
    expect(waive('over-cap').sheet.status).toBe('illegal')
    expect(waive('over-budget').sheet).toMatchObject({
      status: 'legal',
      problems: [{ waiver: 'Gifted' }, { waiver: 'Gifted' }],
    })
  })

  it('overrides a number, and its trace says so', () => {
    const override = { value: 9, note: 'A veteran' }
    const hero = twin().rate('Bond', 8).edit({ type: 'override', path: 'Points', override })
    expect(hero.sheet.status).toBe('legal')
    expect(hero.sheet.budgets[0].explain().working).toBe('Set by the GM: A veteran')
  })
})

describe('when the book changes under a character', () => {
  const { character } = twin().rate('Skills.Climb', 4)

  it('keeps an orphan, and rematches it', () => {
    const hero = player(book(['Climbing', 'Swim']), character)
    const [{ orphan, message }] = hero.sheet.problems
    expect(message).toContain('If it is now "Climbing"')
    expect(hero.rate('Skills.Swim', 3).character.dots['Skills.Climb']).toEqual({ Points: 2 })
    hero.edit({ type: 'rematch', path: orphan.path, to: orphan.candidates[0].path })
    expect([hero.sheet.status, hero.values.Climbing]).toEqual(['legal', 4])
  })

  it('follows a chain of "renamed" lines', () => {
    const renames = ['renamed Skills["Climb"] to Scale', 'renamed Skills["Scale"] to Ascend']
    const renamed = book(
      ['Ascend', 'Swim'],
      ...renames,
      'renamed Paths["Dawn"] to Sun',
      'renamed "Pips" to Points',
    )
    const old = { answers: { Major: 'Dawn', Minor: 'Moon' }, dots: { 'Skills.Climb': { Pips: 2 } } }
    const hero = player(renamed, old)
    expect([renamed.diagnostics, hero.problems, hero.values.Ascend]).toEqual([[], [], 4])
  })
})
