import { describe, expect, it } from 'vitest'
import { newCharacter } from '@core/engine/new-character'
import { countOpenLines } from '@core/party/hidden-lines'
import { awardPoints } from '@core/party/members'
import { perform } from '@core/actions/perform'
import { rulesBlock, rulesOf } from '../game'
import { partyOf, rules as duels } from '../party/game'

const BOOK = [
  'track Motes starting at 40 up to 55',
  'track Purse starting at 0.3',
  'budget Fame as ledger',
  'dice Pool',
  '  faces 1 to 6',
  '  score Total = face',
  'action Pay in secret',
  '  ask Price as number',
  '  lower Motes by Price',
]

function attempt(steps, ...replies) {
  const rules = rulesOf(rulesBlock(...BOOK, 'action Try', ...steps.map((step) => `  ${step}`)))
  expect(rules.diagnostics).toEqual([])
  const seats = [{ id: 'Ann', character: newCharacter(rules) }]
  return perform(rules, seats, { name: 'Try', actorId: 'Ann', token: 't', replies })
}
const refusal = (steps, answer, ask = 'ask N as number') =>
  attempt([ask, ...steps], { answer }).question?.error

describe('a number that an action asks for', () => {
  it.each([
    [['lower Motes by N']],
    [['do Pay(sum([N]))']],
    [['let Cost = N', 'raise Motes by Cost']],
    [['roll R = Pool(N)']],
    [['roll R = (N)d6']],
    [['repeat N', '  say "Again"']],
  ])('is whole and not negative for %j', (steps) => {
    expect([-3, 2.5, 0, 3].map((answer) => refusal(steps, answer))).toEqual([
      'N needs a whole number, 0 or more.',
      'N needs a whole number, 0 or more.',
      undefined,
      undefined,
    ])
  })

  it.each([
    [['roll R = Pool(4 + N)'], -3],
    [['raise Motes by N', 'lower Motes by -N'], -3],
    [['lower Motes by N * -1'], -3],
    [['raise Motes by rounddown(N * 4)'], 0.5],
    [['lower Purse by N'], 0.1],
  ])('for %j may be %d', (steps, answer) => expect(refusal(steps, answer)).toBeUndefined())

  it('puts no fraction in a whole track by way of a sum', () => {
    expect(refusal(['lower Motes by max(0, N - 1)'], 2.5)).toBe('N needs a whole number.')
  })

  it('keeps to the limits on its line', () => {
    const ask = 'ask N as number from -2 up to Motes'
    expect([-2, -3, 41].map((answer) => refusal(['roll R = Pool(N)'], answer, ask))).toEqual([
      undefined,
      ...Array(2).fill('N needs a whole number from −2 to 40.'),
    ])
  })

  it('is no award of a billion, in an action or at the table', () => {
    expect(refusal(['raise Fame by N'], 1e9)).toContain('from 0 to 1,000,000')
    expect(() =>
      awardPoints(duels, partyOf('Ann'), ['Ann'], { path: 'Experience', points: 1e9 }),
    ).toThrow('1,000,000')
  })

  it('changes a track exactly', () => {
    expect(attempt(['lower Purse by 0.1']).seats[0].character.tracks).toEqual({ Purse: 0.2 })
  })
})

it('all that follows a hidden roll is hidden with it', () => {
  const steps = [
    'ask Bold as tick',
    'roll Blow = d6',
    'ask Again as tick when Blow > 3',
    'roll Harm = d6 + Blow',
    'lower Motes by Harm',
  ]
  const lines = (secret) =>
    attempt(
      steps,
      { answer: true },
      { faces: [5], secret },
      { answer: true },
      { faces: [2], secret: false },
    ).happenings
  expect([lines(true).length, countOpenLines(lines(true)), countOpenLines(lines(false))]).toEqual([
    5, 1, 5,
  ])
  expect(
    lines(true)
      .filter(({ kind }) => kind === 'roll')
      .map(({ secret }) => secret),
  ).toEqual([true, true])
})
