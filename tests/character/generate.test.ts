import { fileURLToPath } from 'node:url'
import { describe, expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { deriveSheet } from '@core/character/derive-sheet'
import { checkBuildable } from '@core/character/generate/can-be-built'
import { generateCharacter } from '@core/character/generate/generate'
import { SeededRandom } from '@core/character/generate/random'
import { slotsOf } from '@core/character/paths'
import { compileRules } from '@core/compile/compile-rules'
import { toNumber } from '@core/common/exact'
import { spanOf, truthOf } from '@core/engine/ranges/range'
import { rangeOfMember } from '@core/engine/ranges/ranges'
import { Evaluation } from '@core/engine/evaluation'
import { readBook } from '@main/files/read-book'
import { fixtureGame, player, rulesBlock, rulesOf, table } from '../game'

const source = await readBook(fileURLToPath(new URL('../../rules-data/oni', import.meta.url)))
const oni = compileRules(compileBook(source))
const seeds = (length) => Array.from({ length }, (_, seed) => seed)

describe('generating', () => {
  it('gives a legal Oni for 200 seeds in a row, with every Rank and Type among them', () => {
    const sheets = seeds(200).map((seed) =>
      deriveSheet(oni, generateCharacter(oni, seed).character),
    )
    const seen = (name) => new Set(sheets.map(({ values }) => values[name])).size
    expect(new Set(sheets.map(({ status }) => status))).toEqual(new Set(['legal']))
    expect([seen('Rank'), seen('Type')]).toEqual([2, 16])
  })

  it('numbers the entries that it adds, and leaves words for the player to write', () => {
    const start = player(oni).edit({ type: 'answer', path: 'Rank', answer: 'Noble' }).character
    const { answers } = generateCharacter(oni, 1, start).character
    expect(answers.Goal).toBe('To be decided')
    expect(Object.values(answers)).toEqual(expect.arrayContaining(['Form 1', 'Charm 2']))
  })

  it('gives the same character for the same seed, and another for another', () => {
    const [first, again, other] = [5, 5, 6].map((seed) => generateCharacter(oni, seed).character)
    expect(again).toEqual(first)
    expect(other).not.toEqual(first)
  })

  it('gives a split that the builder would not change', () => {
    for (const seed of seeds(10)) {
      const { character } = generateCharacter(oni, seed)
      expect(player(oni, character).edit({ type: 'payByHand', on: false }).character).toEqual(
        character,
      )
    }
  })

  it.each(['oneiros', 'sidereal', 'fate', 'cairn'])('gives legal characters in %s', (name) => {
    const rules = fixtureGame(name)
    const statuses = seeds(30).map(
      (seed) => player(rules, generateCharacter(rules, seed).character).sheet.status,
    )
    expect(new Set(statuses)).toEqual(new Set(['legal']))
  })

  it('meets checks that no budget leads it to', () => {
    const rules = rulesOf(
      table('Arms', 'Arm | Heavy', 'Knife | no', 'Maul | yes', 'Sling | no'),
      rulesBlock(
        'rate Might up to 20',
        '  pay with nothing',
        'list Kit',
        '  choose Weapon from Arms',
        'choose Age as number',
        'require Brawny: Might >= 19 and count(Kit where Weapon.Heavy) is 2 and Age > 7',
      ),
    )
    expect(seeds(10).flatMap((seed) => generateCharacter(rules, seed).problems)).toEqual([])
  })

  it.each([true, false])(
    'finishes a character and keeps her choices (by hand: %s)',
    (payByHand) => {
      const begun = player(oni, { payByHand })
        .answer('Primary Approach', 'Lover')
        .answer('Secondary Approach', 'Builder')
        .answer('Goal', 'Be adored')
        .rate('Abilities.Thrown', 4)
        .add('Charms', { Name: 'Wink' }).character
      for (const seed of seeds(10)) {
        const { status, values } = player(oni, generateCharacter(oni, seed, begun).character).sheet
        expect(status).toBe('legal')
        expect(values).toMatchObject({
          Rank: 'Noble',
          Goal: 'Be adored',
          Thrown: 4,
          'Charms.1.Name': 'Wink',
        })
      }
    },
  )
})

describe('"Can it be built?"', () => {
  it('has nothing to say about the Oni book', () => {
    expect(checkBuildable(oni)).toEqual([])
  })

  it('proves that the printed limits allow no Commoner, and names both rules', () => {
    const files = source.files.map((file) => ({
      ...file,
      text: file.text.replace('default Higher cap', 'default As printed'),
    }))
    expect(checkBuildable(compileRules(compileBook({ ...source, files })))).toMatchObject([
      {
        code: 'impossible',
        severity: 'error',
        message: expect.stringMatching(
          /Commoner.*Pips for your Approaches.*at most 12.* is 15.*up to Base \+/,
        ),
      },
    ])
  })

  const pointBuy = (...lines) =>
    checkBuildable(
      rulesOf(
        table('Skills', 'Skill', 'Climb', 'Swim'),
        table('Ages', 'Age | Points', 'Young | 4', 'Old | 8'),
        rulesBlock('choose Age from Ages', 'for each of Skills', '  rate this up to 3', ...lines),
      ),
    )

  it('proves that a budget is too large to spend', () => {
    expect(pointBuy('    pay with Points', 'budget Points = Age.Points')).toMatchObject([
      {
        code: 'impossible',
        message: expect.stringMatching(/Old.*has 8 points.*at most 6.*up to 3/),
      },
    ])
  })

  it('builds a character whose cap reads a rating that starts from it', () => {
    const lines = [
      'budget Points = 4',
      'rate Luck up to Nerve + 1',
      '  pay with Points',
      'rate Nerve starting at Luck up to 9',
      '  pay with Points',
      'require Brave: Nerve >= 3',
    ]
    expect(checkBuildable(rulesOf(rulesBlock(...lines)))).toEqual([])
  })

  it('comes to an end where each of 3,000 caps reads the next rating', () => {
    const traits = seeds(3000).flatMap((at) => [
      `rate T${at} up to T${at + 1} + 2`,
      '  pay with Points',
    ])
    const lines = ['budget Points = 2', 'let T3000 = 0', 'require Brave: T0 >= 1', ...traits]
    const severities = checkBuildable(rulesOf(rulesBlock(...lines))).map((each) => each.severity)
    expect(severities).not.toContain('error')
  })

  it.each(['starting at 1 when Luck > 0', 'when Luck > 0'])(
    'keeps points for a list that dots open: %s',
    (clauses) => {
      const rules = rulesOf(
        rulesBlock(
          'budget Points = 6',
          'rate Luck up to 5',
          '  pay with Points',
          `list Boons ${clauses}`,
          '  rate this up to 5',
          '    pay with Points',
          'require Blessed: sum(Boons) >= 2',
        ),
      )
      expect(rules.diagnostics).toEqual([])
      expect(generateCharacter(rules, 1).problems).toEqual([])
    },
  )

  it('says only "none found" where it has no proof', () => {
    expect(pointBuy('    pay with Points costing 2', 'budget Points = 5')).toMatchObject([
      { code: 'none-found', severity: 'warning', message: expect.stringContaining('4 of 5 spent') },
    ])
  })

  it('does not call impossible what another answer than the default allows', () => {
    const lines = ['choose Height as number default 1', 'require Giant: Height > 50']
    expect(pointBuy(...lines)).toMatchObject([{ code: 'none-found' }])
  })
})

it('keeps every finished value inside the range that was foreseen part of the way there', () => {
  let bounded = 0
  for (const rules of [oni, ...['oneiros', 'sidereal', 'fate', 'cairn'].map(fixtureGame)]) {
    for (const seed of seeds(12)) {
      const { character } = generateCharacter(rules, seed)
      const random = new SeededRandom(seed)
      const dots = Object.fromEntries(
        Object.entries(character.dots).filter(() => random.whole(0, 2) > 0),
      )
      const early = slotsOf(
        new Evaluation(rules, { ...character, dots }),
        'let',
        'trait',
        'check',
        'budget',
      )
      const late = slotsOf(new Evaluation(rules, character), 'let', 'trait', 'check', 'budget')
      for (const [index, { place, member }] of early.entries()) {
        const range = rangeOfMember(place, member)
        const value = late[index].place.read(member)
        if (member.kind === 'check' && value !== null) expect(truthOf(range) ?? value).toBe(value)
        if (range.kind !== 'between') continue
        const { low, high } = spanOf(range)
        expect(low <= toNumber(value) && toNumber(value) <= high, place.pathOf(member)).toBe(true)
        bounded += Number(Number.isFinite(high))
      }
    }
  }
  expect(bounded).toBeGreaterThan(1000)
})
