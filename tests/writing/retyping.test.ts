import { describe, expect, it } from 'vitest'
import { illegalExamples } from '@core/checks/illegal-examples'
import { lintBook } from '@core/checks/lint-book'
import { retypedAs, retypedRows } from '@core/checks/lost-names'
import { planRename } from '@core/writing/assist/rename'
import { rulesBlock, table } from '../game'
import { deskOf, oniDesk } from './desk'

/** The desk with each `from` in one file typed over. */
function retyped(desk, file, from, to) {
  const { text } = desk.source.files.find(({ path }) => path === file)
  const places = [...text.matchAll(new RegExp(from, 'g'))]
  expect(places).not.toEqual([])
  return desk.after(
    places.map(({ 0: old, index }) => ({ file, from: index, to: index + old.length, insert: to })),
  )
}

function renamed(before, after) {
  const [{ lost }] = illegalExamples(after.rules, after.source.characters)
  const to = retypedAs(lost, before.rules, after.rules)
  return after.after(planRename(after.rules, after.manuscript, { lost }, to))
}

describe('a name that is typed over', () => {
  it('is reported with the bundled characters that it breaks, and mended as a rename', async () => {
    const oni = await oniDesk()
    const after = retyped(oni, 'traits.md', 'Larceny', 'Thievery')
    expect(after.check()).toMatchObject([
      {
        severity: 'error',
        code: 'lost-name',
        file: 'traits.md',
        message: expect.stringMatching(
          /no "Larceny".*pim.character and .*tuppence.character.*renamed Abilities\["Larceny"\] to/,
        ),
      },
    ])
    const mended = renamed(oni, after)
    expect(mended.check()).toEqual([])
    expect(mended.text.match(/.*Larceny.*/g)).toEqual(['renamed Abilities["Larceny"] to Thievery'])
  }, 60_000)

  const game = deskOf(
    '# Game\n',
    table('Callings', 'Calling', 'Scout', 'Sage'),
    rulesBlock(
      'choose Path from Callings',
      'budget Coins up to 3',
      'rate Luck up to 3',
      '  pay with Coins',
      'list Bag',
      '  choose Weight as number',
    ),
  )
  const text =
    'rulewright: 1\nname: Ann\nbook: { id: game }\nanswers: { Path: Scout, Bag.e1.Weight: 2 }\nlists: { Bag: [e1] }\ndots: { Luck: { Coins: 1 } }\nend: true\n'
  game.source.characters.push({ path: 'characters/ann.character', text })

  it.each([
    ['Scout', 'renamed Callings["Scout"] to Fresh'],
    ['Path', 'renamed "Path" to Fresh'],
    ['Luck', 'renamed "Luck" to Fresh'],
    ['Coins', 'renamed "Coins" to Fresh'],
    ['Bag', 'renamed "Bag" to Fresh'],
    ['Weight', 'renamed Bag."Weight" to Fresh'],
  ])('such as %s gets the line %s', (name, line) => {
    const after = retyped(game, 'game.md', name, 'Fresh')
    expect(after.check().map(({ code }) => code)).toEqual(['lost-name'])
    const mended = renamed(game, after)
    expect(mended.text).toContain(line)
    expect(mended.check()).toEqual([])
  })

  it('is noticed though no example holds it', () => {
    const after = retyped(game, 'game.md', 'Sage', 'Seer')
    expect(after.check()).toEqual([])
    expect(retypedRows(game.rules, after.rules)).toMatchObject([
      { name: 'Sage', candidates: ['Seer'] },
    ])
  })

  it('is not reported again for a line that cannot be read', () => {
    expect(
      retyped(game, 'game.md', 'Luck up', 'Luck up up')
        .check()
        .map(({ code }) => code),
    ).toEqual(['syntax'])
  })
})

describe('a row that a search can never give', () => {
  it('is reported for a thirteenth Noble type', async () => {
    const row = '| Sapper | Builder | Destroyer | Digs. |\n| Seducer '
    const after = retyped(await oniDesk(), 'approaches.md', '\\| Seducer ', row)
    expect(lintBook(after.rules)).toMatchObject([
      {
        code: 'unreachable-row',
        file: 'approaches.md',
        message: expect.stringMatching(/^"Sapper".*same Primary and Secondary as "Surgeon"/),
      },
    ])
  }, 60_000)

  const arms = table('Arms', 'Arm | Size | Cost', 'Axe | 1 | 2', 'Bow | 1 | 3', 'Pike | 2 | 3')
  it.each([
    [['let Arm found = first(Arms where Size is Hands)'], ['Bow']],
    [['let Arm found = last(Arms where Hands is Size).Cost'], ['Axe']],
    [['action Draw', '  say "{first(Arms where Size is Hands)}"'], ['Bow']],
    [['let Arm found = first(Arms where Size is Hands and Cost > Hands)'], []],
    [['let Arm found = first(Arms where Size is 1)'], []],
    [['choose Held from Arms default first(Arms where Size is Hands)'], []],
  ])('under %j is %j', (lines, rows) => {
    const { rules } = deskOf(arms, rulesBlock('choose Hands from [1, 2]', ...lines))
    const found = lintBook(rules).filter(({ code }) => code === 'unreachable-row')
    expect([rules.diagnostics, found.map(({ message }) => message.split('"')[1])]).toEqual([
      [],
      rows,
    ])
  })
})
