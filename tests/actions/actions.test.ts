import { readFileSync } from 'node:fs'
import { describe, expect, it } from 'vitest'
import { runExamples } from '@core/actions/examples'
import { newQuickCharacter, quickFields } from '@core/actions/quick'
import { actionsFor, partyButtons, perform } from '@core/actions/perform'
import { player, rulesBlock, rulesOf } from '../game'

const GAME = readFileSync(
  new URL('../../docs/manual/reference/play-language.md', import.meta.url),
  'utf8',
)

function table(...lines) {
  const rules = rulesOf(GAME, rulesBlock(...lines))
  const seats = [
    { id: 'Ash', character: player(rules, { name: 'Ash' }).rate('Stances.Bold', 3).character },
    { id: 'Porter', character: newQuickCharacter(rules, 'Bystander') },
  ]
  const act = (name, ...replies) =>
    perform(rules, seats, { name, actorId: 'Ash', token: 't', replies })
  const press = (name, ...replies) => perform(rules, seats, { name, token: 't', replies })
  const values = ({ seats: after }) => after.map(({ character }) => player(rules, character).values)
  return { rules, seats, act, press, values }
}

it('the reference of dice and actions is a book with no errors, whose examples pass', () => {
  const rules = rulesOf(GAME)
  expect(rules.diagnostics).toEqual([])
  expect(runExamples(rules, [])).toMatchObject({ passed: 3, failed: 0, diagnostics: [] })
})

describe('an action', () => {
  const { rules, seats, act, values } = table()
  const STRIKE = [{ answer: 'Porter' }, { answer: 'Bold' }, { faces: [2] }, { faces: [6, 5, 5, 1] }]

  it('is offered apart from the party buttons', () => {
    expect(actionsFor(rules, seats, 'Ash').map(({ name }) => name)).toEqual(['Strike'])
    expect(partyButtons(rules).map(({ name }) => name)).toEqual(['End scene', 'Rest'])
  })

  it('asks one question at a time, and says whose it is', () => {
    const asked = STRIKE.map((_, count) => act('Strike', ...STRIKE.slice(0, count)).question)
    expect(asked.map(({ kind, whose, label }) => `${whose}: ${kind} ${label}`)).toEqual([
      'Ash: ask Target',
      'Ash: ask Stance',
      'Porter: roll Parry',
      'Ash: roll Blow',
    ])
    expect(asked[0].options).toMatchObject([{ answer: 'Porter' }])
  })

  it('shows the working and the exact chance before a roll, with any modifier', () => {
    const { question } = act('Strike', ...STRIKE.slice(0, 2), { faces: [6] })
    expect(question.working).toBe('Bold 3 + Bonus 1')
    // One die cannot beat a 6; of two, any hit wins but for a 5 with a 1, which only ties.
    expect(question.preview(-3).hoped.chance).toBe(0)
    expect(question.preview(-2).hoped.chance).toBeCloseTo(18 / 36, 12)
    expect(question.preview(1).dice).toHaveLength(5)
    expect(question.preview(2000).error).toContain('1,000 dice')
  })

  it('writes its results to both sides, and says what changed', () => {
    const done = act('Strike', ...STRIKE)
    expect(values(done)).toMatchObject([
      { 'Rivals.1.Name': 'Porter' },
      { 'Bold.Guard': 0, Vigor: 3 },
    ])
    expect(done.happenings.slice(-4)).toMatchObject([
      { kind: 'roll', faces: [6, 5, 5, 1], scores: [1, 1, 1, 0], result: 'Hits 3, Total 17' },
      { kind: 'change', whose: 'Ash', label: 'Rivals', after: 'Porter' },
      { kind: 'change', whose: 'Porter', label: 'Bold (Guard)', before: '2', after: '0' },
      { kind: 'change', whose: 'Porter', label: 'Vigor', before: '5', after: '3' },
    ])
  })

  it.each([
    [[{ answer: 'Ash' }], 'one of the options'],
    [[...STRIKE.slice(0, 2), { faces: [7] }], 'cannot show 7'],
    [[...STRIKE.slice(0, 2), { faces: [1, 2] }], 'has 1 dice'],
  ])('asks again after the reply %j', (replies, error) => {
    expect(act('Strike', ...replies).question.error).toContain(error)
  })

  it('asks a free-form character for a rating when it is first needed, and keeps it', () => {
    const replies = [{ answer: 'Porter' }, { answer: 'Wary' }]
    expect(act('Strike', ...replies).question).toMatchObject({
      kind: 'value',
      whose: 'Porter',
      label: 'Wary',
    })
    // No dice, so nothing more to ask her.
    const next = act('Strike', ...replies, { answer: 0 })
    expect([next.question.label, values(next)[1].Wary]).toEqual(['Blow', 0])
    const [{ groups }] = quickFields(rules, seats[1].character)
    expect(groups[0].rows.map(({ trait }) => trait.unset)).toEqual([false, true])
  })

  it('refuses, unless the GM waives the limit', () => {
    const again = (...replies) =>
      perform(rules, act('Strike', ...STRIKE).seats, {
        name: 'Strike',
        actorId: 'Ash',
        token: 'u',
        replies,
      })
    expect(again(STRIKE[0]).question).toMatchObject({
      kind: 'refusal',
      message: 'You have struck Porter this scene.',
    })
    expect(again(STRIKE[0], { waiver: 'A flurry' }).question.label).toBe('Stance')
  })
})

describe('steps', () => {
  it('ask a common question once, and run for everyone', () => {
    const { press, values } = table('on Rest', '  lower Vigor by 4', '  raise Experience by 2')
    expect(values(press('Rest', { answer: 3 }))).toMatchObject([
      { Vigor: 1, Experience: 2 },
      { Vigor: 1 },
    ])
  })

  it('loop, branch, call and stop', () => {
    const { act, values } = table(
      'action Hurt',
      '  ask Harm as number',
      '  stop when Vigor <= 2',
      '  set Vigor to Vigor - Harm * 1',
      'action Ordeal',
      '  repeat 9',
      '    do Hurt(2)',
      '  for each of Stances where Bonus is 0',
      '    lower Guard by 1',
      '  for each of characters except this',
      '    as this',
      '      do Hurt(1)',
      '  if Vigor > 1',
      '    say "Fine"',
      '  otherwise if Vigor is 1',
      '    say "Barely"',
    )
    const done = act('Ordeal')
    expect(values(done)).toMatchObject([
      { Vigor: 1, 'Wary.Guard': 1, 'Bold.Guard': 4 },
      { Vigor: 4 },
    ])
    expect(done.happenings.at(-1).text).toBe('Barely')
  })

  it("keep another character's row hers", () => {
    const { act } = table(
      'action Measure',
      '  ask Foe from characters',
      '  as Foe',
      '    let Hers = Bold',
      '  say "{Hers + 0} to {Bold + 0}"',
    )
    expect(act('Measure', { answer: 'Porter' }).happenings.at(-1).text).toBe('1 to 3')
  })

  it('reopen an entry until it has no problems', () => {
    const { act, values } = table(
      'list Plans in play',
      '  choose Reach as number default 9',
      '  require Modest: Reach < 3',
      'action Plot',
      '  add Plans("Heist")',
      '  edit last(Plans)',
    )
    const { path, problems } = act('Plot').question
    expect(problems).toMatchObject([{ code: 'failed-check' }])
    expect(act('Plot', { edits: [] }).question.kind).toBe('refusal')
    const done = act('Plot', { edits: [{ type: 'answer', path: `${path}.Reach`, answer: 2 }] })
    expect([done.state, values(done)[0]['Plans.1.Reach']]).toEqual(['done', 2])
  })

  it('hide what follows a secret roll', () => {
    const { act } = table(
      'action Peek',
      '  roll Glance = 1d6 in secret',
      '  say "Seen" when Glance > 3',
    )
    expect(act('Peek', { faces: [4] }).happenings).toMatchObject([
      { secret: true },
      { secret: true },
    ])
  })

  it('give up on an action that would run too long', () => {
    const { act } = table('action Fidget', '  repeat 1000000000', '    let Still = 1')
    expect(act('Fidget')).toMatchObject({
      state: 'failed',
      message: expect.stringContaining('20000 steps'),
    })
  })
})

describe('a mistake in an action or a pool', () => {
  it.each([
    ['wrong-type', ['action Try', '  raise Bold by 1'], 'a track or a ledger'],
    ['wrong-type', ['action Try', '  as Bold'], 'a character'],
    ['wrong-type', ['action Try', '  do Strike(3)'], 'a character'],
    ['unknown-name', ['action Try', '  say Later'], 'Nothing is called'],
    ['unknown-name', ['action Try', '  do Strik'], 'Did you mean "Strike"?'],
    ['unknown-name', ['action Try', '  roll It = Pol(3)'], 'Did you mean "Pool"?'],
    ['unknown-column', ['action Try', '  roll It = Pool(3).Hit'], 'Did you mean "Hits"?'],
    ['wrong-arguments', ['action Try', '  roll It = Pool(3, 4, 5)'], 'Target number'],
    ['misplaced', ['action Try', '  let It = Pool(3)'], 'only on a "roll" line'],
    ['misplaced', ['action Try', '  otherwise'], 'straight after an "if"'],
    ['misplaced', ['lower Vigor by 1'], '"action" or "on"'],
    ['cycle', ['action Try', '  do Try'], 'without end'],
    [
      'hidden-name',
      ['action Try', '  ask Bonus as number', '  say Stances where Bonus > 0'],
      'hides',
    ],
    ['syntax', ['action Try', '  say "Before"', '  lower Vigor by'], 'Finish it'],
    ['syntax', ['dice Bare'], 'faces 1 to 6'],
  ])('is one %s: %j', (code, lines, advice) => {
    const { rules, act } = table(...lines)
    expect(rules.diagnostics).toMatchObject([{ code, message: expect.stringContaining(advice) }])
    expect([act('Try').state, act('Strike').state]).toEqual(['failed', 'asking'])
  })
})

describe('state and bookkeeping', () => {
  const { rules, seats, act, values } = table(
    'list Dreams in secret',
    '  choose Sweet as tick default yes',
    'action Hide',
    '  set Hidden to yes',
    '  add Dreams("Falling")',
    '  do Nap',
  )
  const labels = (parts) => parts.flatMap(({ fields }) => fields).map(({ label }) => label)

  it('keep a question in play out of the builder, and what is secret out of sight', () => {
    const { steps, sections, play } = player(rules).sheet
    const among = (shown) => ['Hidden', 'Naps', 'Dreams'].filter((name) => shown.includes(name))
    expect(among(labels(steps))).toEqual([])
    expect(among(labels(sections))).toEqual(['Hidden'])
    expect(among(labels([{ fields: play }]))).toEqual(['Hidden'])
    expect(actionsFor(rules, seats, 'Ash').map(({ name }) => name)).toEqual(['Strike', 'Hide'])
  })

  it('are changed by actions, which log only what is not secret', () => {
    const done = act('Hide')
    expect(values(done)[0]).toMatchObject({ Hidden: true, Naps: 1, 'Dreams.1.Name': 'Falling' })
    expect(done.happenings.map(({ label }) => label)).toEqual(['Hidden'])
  })
})

it('a roll may word its hope, and its working leaves out what adds nothing', () => {
  const { question } = table(
    'action Leap',
    '  let Help = 0',
    '  roll Jump = Pool(Bold + Help) hoping Jump > 0 saying "{this} lands"',
  ).act('Leap')
  expect([question.working, question.preview(0).hoped.text]).toEqual(['Bold 3', 'Ash lands'])
})

it('a hope without words has a chance, and keeps its formula from the players', () => {
  const { question } = table('action Leap', '  roll Jump = Pool(Bold) hoping Jump > 0').act('Leap')
  expect(question.preview(0).hoped).toEqual({ chance: 19 / 27 })
})

it("a modifier leaves alone the opponent's throw that a roll hopes to beat", () => {
  const { question } = table('action Race', '  roll Mine = Pool(2) hoping Mine > Pool(1)').act(
    'Race',
  )
  expect(question.preview(-1).hoped.chance).toBeCloseTo(15 / 36, 12)
})

it('a pool with a floor keeps that many dice, whatever the modifier', () => {
  const { act } = table(
    'dice Lucky starting at 1',
    '  faces 1 to 6',
    '  score Pips = face',
    'action Gamble',
    '  roll Throw = Lucky(2)',
  )
  const { preview } = act('Gamble').question
  expect([1, 0, -1, -5].map((modifier) => preview(modifier).dice.length)).toEqual([3, 2, 1, 1])
})

it('a "given" line that names a table rates each of its rows', () => {
  const { rules } = table('quick Veteran', '  given Stances = 2', '  given Wary = 3')
  const { values } = player(rules, newQuickCharacter(rules, 'Veteran'))
  expect(values).toMatchObject({ Bold: 2, Wary: 3 })
})

describe('a track with a floor', () => {
  it('falls below 0, as far as its floor', () => {
    const { act, values } = table(
      'track Momentum from -6 starting at 2 up to 10',
      'action Stumble',
      '  lower Momentum by 5',
      'action Fall',
      '  lower Momentum by 50',
    )
    expect(values(act('Stumble'))[0].Momentum).toBe(-3)
    expect(values(act('Fall'))[0].Momentum).toBe(-6)
  })

  it('may start below 0, and is asked for when it is missing', () => {
    const { seats, values } = table('track Favour from -3 starting at -1')
    expect(values({ seats })[0].Favour).toBe(-1)
    expect(table('track Favour starting at -1').rules.diagnostics).toMatchObject([
      { message: expect.stringContaining('track Favour from') },
    ])
  })
})
