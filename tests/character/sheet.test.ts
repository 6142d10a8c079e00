import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { quoteValue } from '@core/character/quote'
import { player, rulesBlock, rulesOf, table } from '../game'

const game = (...more) =>
  rulesOf(
    '# Making a hero\n\n## Skills\n\nYou have `Points = 4` points, and move `= Speed` paces.\n',
    table('Groups', 'Group | Base', 'Body | 1', 'Mind | 0'),
    table(
      'Skills',
      'Skill | Group | Means',
      'Climb | Body | Going up sheer walls',
      'Swim | Body | Staying above the water',
      'Read | Mind | Making sense of books',
    ),
    rulesBlock(
      'budget Points',
      'for each of Groups',
      '  choose Focus as tick default no',
      'for each of Skills',
      '  rate this starting at Group.Base up to 3',
      '    pay with Points',
      'let Hidden = 2',
      'let Speed = (Climb + Swim) * Hidden',
    ),
    '## Kit\n',
    rulesBlock('list Kit', 'ruling Gritty as tick default no', ...more),
    '# Play\n',
    rulesBlock('track Health up to 3 + Climb'),
  )
const labels = (fields) => fields.map(({ label }) => label)

describe('the builder', () => {
  const { steps, rulings } = player(game()).sheet

  it('has a step for each heading that asks for something', () => {
    expect(steps.map(({ title, fields }) => [title, labels(fields)])).toEqual([
      ['Skills', ['Points', 'Skills', 'Speed']],
      ['Kit', ['Kit']],
    ])
    expect(labels(rulings)).toEqual(['Gritty'])
  })

  it("groups rows by their link, under the group's own fields", () => {
    const { groups } = steps[0].fields[1]
    expect(groups.map(({ label, fields, rows }) => [label, labels(fields), labels(rows)])).toEqual([
      ['Body', ['Focus'], ['Climb', 'Swim']],
      ['Mind', ['Focus'], ['Read']],
    ])
    expect(groups[0].rows[0].trait).toMatchObject({
      start: 1,
      cap: 3,
      description: 'Going up sheer walls',
    })
  })
})

describe('the sheet', () => {
  const layout = (rules) =>
    player(rules).sheet.sections.map(({ title, width, fields }) => [title, width, labels(fields)])

  it('prints in book order, with only the values that are quoted', () => {
    expect(layout(game())).toEqual([
      ['Skills', 1, ['Skills', 'Speed']],
      ['Kit', 1, ['Kit']],
      ['Play', 1, ['Health']],
    ])
  })

  it('follows a sheet block, and prints what that omits at the end', () => {
    const rules = game(
      'sheet',
      '  section "Vitals" width 1/3',
      '    show Health, Hidden, Swim',
      '  section "Arts"',
      '    show Skills by Means',
    )
    expect(layout(rules)).toEqual([
      ['Vitals', 1 / 3, ['Health', 'Hidden', 'Swim']],
      ['Arts', 1, ['Skills']],
      ['Skills', 1, ['Groups', 'Speed']],
      ['Kit', 1, ['Kit']],
    ])
    expect(player(rules).sheet.sections[1].fields[0].groups).toHaveLength(3)
  })

  it('keeps what a hide line names off paper, and in the builder', () => {
    const rules = game('sheet', '  hide Kit, Speed')
    expect(layout(rules)).toEqual([
      ['Skills', 1, ['Skills']],
      ['Play', 1, ['Health']],
    ])
    expect(labels(player(rules).sheet.steps[0].fields)).toContain('Speed')
  })

  it('refuses a hide line outside a sheet block', () => {
    expect(game('hide Kit').diagnostics).toMatchObject([{ code: 'misplaced' }])
  })
})

describe('a trace', () => {
  it('leads from a value through its arithmetic to the cell behind it', () => {
    const speed = player(game()).rate('Skills.Climb', 3).sheet.steps[0].fields[2].explain()
    expect(speed).toMatchObject({ value: '8', working: '(Climb 3 + Swim 1) × Hidden 2' })
    const [climb] = speed.parts()
    expect(climb.working).toBe('1 to start + 2 from Points')
    expect(climb.parts()[0].parts().at(-1)).toMatchObject({
      label: 'Groups: Body, Base',
      value: '1',
      passage: { file: 'game.md', line: 11 },
    })
  })

  it('names the ruling behind a limit', () => {
    const rules = game('require Light: count(Kit) < (if Gritty then 1 else 9)')
    const { problems } = player(rules).answer('Gritty', true).add('Kit').sheet
    expect(problems[0].message).toBe(
      'Light is not met: count(Kit 1) < 1. This follows the ruling "Gritty".',
    )
  })
})

it("shows a number in the prose, or the name of a character's value", () => {
  const rules = game()
  expect(rules.book.values.map((value) => quoteValue(rules, value).text)).toEqual(['4', 'Speed'])
})

describe('an example', () => {
  const run = (...lines) =>
    runExamples(game('example "Try"', ...lines.map((line) => `  ${line}`)), [])

  it('passes when all that it expects holds', () => {
    const lines = ['given Climb = 3', 'given Health = 1', 'expect Speed is 8 and Health is 1']
    expect(run(...lines, 'expect incomplete', 'expect problem "Points"')).toMatchObject({
      passed: 1,
      failed: 0,
      diagnostics: [],
    })
  })

  it.each([
    ['expect Speed is 5', 'example-failed', 'does not hold: Speed is 4.'],
    ['expect legal', 'example-failed', 'is incomplete'],
    ['expect problem "Kit"', 'example-failed', 'the problems are others'],
    ['expect Sped is 4', 'unknown-name', 'Did you mean "Speed"?'],
    ['expect Speed is', 'syntax', 'Finish it'],
    ['given Climb = 2', 'empty-example', 'checks nothing'],
  ])('fails on "%s"', (line, code, message) => {
    expect(run(line)).toMatchObject({
      passed: 0,
      failed: 1,
      diagnostics: [{ code, message: expect.stringContaining(message) }],
    })
  })
})
