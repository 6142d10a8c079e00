import { describe, expect, it } from 'vitest'
import { deriveSheet } from '@core/character/derive-sheet'
import { newCharacter } from '@core/engine/new-character'
import { summarizeMember } from '@core/party/member-summary'
import { undoLastEntry } from '@core/party/log'
import {
  awardPoints,
  applyEdits,
  addMember,
  removeMember,
  newParty,
  setRulings,
} from '@core/party/members'
import { changedFiles, parseParty } from '@core/party/party-files'
import { randomCharacter, typeChoices } from '@core/party/random-kinds'
import { readFaces } from '@core/party/typed-dice'
import { addReply, dropLastReply, progressOf } from '@core/actions/attempt'
import { beginAction, commitIfDone } from '@core/party/run-action'
import { fixtureGame, rulesBlock, rulesOf, table } from '../game'
import { characterOf, edit, entry, GAME, hero, partyOf, rules, stateOf, track } from './game'

const restarted = (party) => parseParty(changedFiles(rules, party)).party
const glance = (party, index = 0) => summarizeMember(rules, party.members, party.members[index])
const answerQuestion = (rules, party, reply) =>
  commitIfDone(rules, { ...party, underWay: addReply(rules, party.members, party.underWay, reply) })
const question = (party) => progressOf(rules, party.members, party.underWay).question
const aimed = (party) =>
  answerQuestion(rules, beginAction(rules, party, 'Strike', 'Ada'), { answer: 'Bo' })
const struck = (party, face) => answerQuestion(rules, aimed(party), { faces: [face] })

describe('a party', () => {
  it('numbers namesakes, and gives each an id that can name a file', () => {
    const { members } = partyOf('Ada', 'ada', '../Bo: <2>', '')
    expect(members.map(({ id }) => id)).toEqual(['Ada', 'ada 2', 'Bo 2', 'Unnamed'])
    expect(members[1].character.name).toBe('ada 2')
  })

  it('puts everyone under its rulings: those there, newcomers, and one who tries her own', () => {
    let party = addMember(
      rules,
      setRulings(rules, partyOf('Ada'), { Hardy: true }),
      hero('Bo'),
      false,
    )
    party = edit(party, 'Bo', [{ type: 'answer', path: 'Hardy', answer: false }])
    for (const index of [0, 1]) expect(glance(party, index).gauges[0].maximum).toBe(8)
    expect(characterOf(setRulings(rules, party, {}), 'Ada').rulings).toEqual({})
  })

  it('logs a ruling once, and what it does to each member as she is', () => {
    const hurt = edit(partyOf('Ada', 'Bo'), 'Bo', [track('Health', 2)])
    const { lines } = setRulings(rules, hurt, { Hardy: true }).log.at(-1)
    expect(lines.map((line) => `${line.whose} ${line.label} ${line.before} ${line.after}`)).toEqual(
      [' Hardy no yes', 'Ada Health maximum 5 8', 'Ada Health now 5 8', 'Bo Health maximum 5 8'],
    )
  })

  it('awards only the chosen, and finishes their creation', () => {
    const party = addMember(rules, partyOf('Ada'), { ...hero('Bo'), finished: undefined }, false)
    const after = awardPoints(rules, party, ['Bo'], { path: 'Experience', points: 4 })
    expect(characterOf(after, 'Ada').ledger).toEqual([])
    expect(characterOf(after, 'Bo')).toMatchObject({ finished: true, ledger: [{ points: 4 }] })
    expect(glance(after, 1).summary).toBe('Knight · 4 Experience')
  })

  it('shows only the tracks that apply, and marks those that have moved', () => {
    const { gauges } = glance(edit(partyOf('Ada'), 'Ada', [track('Fame', 2), track('Health', 5)]))
    expect(gauges.map(({ label, moved }) => `${label} ${moved}`)).toEqual([
      'Health false',
      'Fame true',
    ])
  })

  it('makes a random legal character of the kind asked for', () => {
    const start = newCharacter(rules)
    const made = randomCharacter(rules, start, 4, typeChoices(rules, start)[0].options[1])
    expect(made).toMatchObject({ name: 'Rogue', answers: { Calling: 'Rogue' } })
    expect(deriveSheet(rules, made).status).toBe('legal')
  })
})

it('takes no optional choice for a kind of character', () => {
  const swapping = fixtureGame('cairn')
  const labels = typeChoices(swapping, newCharacter(swapping)).map(({ label }) => label)
  expect(swapping.members.map(({ name }) => name)).toContain('Swap')
  expect(labels).not.toContain('Swap')
})

describe('the words at the table', () => {
  const fuller = rulesOf(
    ...GAME,
    table('Peoples', 'People | Home', 'Elf | Woods', 'Dwarf | Hills'),
    rulesBlock(
      'choose People from Peoples',
      'for each of Skills',
      '  track Current up to 3',
      'list Allies in play',
      'list Wolves in play',
      'action Bleed',
      '  lower Health by 3',
      '  raise Fame by 1',
      '  raise Health by 1',
      '  lower Fame by 1',
      '  lower Swords.Current by 1',
      'action Gamble',
      '  lower Health by 1',
      '  roll Luck = 1d6 in secret',
      '  lower Health by Luck',
    ),
  )
  const ada = { ...newCharacter(fuller), name: 'Ada' }
  const seated = addMember(fuller, newParty(fuller, 'Duels'), ada, false)
  const changesOf = (...attempt) =>
    beginAction(fuller, seated, ...attempt)
      .log.at(-1)
      .lines.filter(({ kind }) => kind === 'change')
      .map(({ label, before, after, secret }) => [label, before, after, secret])

  it('log what each value came to, and not the steps on the way', () => {
    expect(changesOf('Bleed', 'Ada')).toEqual([
      ['Health', '5', '3', false],
      ['Swords (Current)', '3', '2', false],
    ])
  })

  it('keep a hidden change apart from an open one', () => {
    expect(changesOf('Gamble', 'Ada', [{ faces: [2] }])).toEqual([
      ['Health', '5', '4', false],
      ['Health', '4', '2', true],
    ])
  })

  it('name a random character for what she is', () => {
    const made = randomCharacter(fuller, ada, 4, typeChoices(fuller, ada)[0].options[1])
    expect(made.name).toBe(`Rogue ${made.answers.People}`)
  })

  it('call an unnamed entry by its list, in the singular', () => {
    const added = ['Wounds', 'Allies', 'Wolves'].map((path) => ({ type: 'addEntry', path }))
    const seat = { id: 'Ada', character: applyEdits(fuller, ada, added) }
    const entries = summarizeMember(fuller, [seat], seat).lists.flatMap((list) => list.entries)
    expect(entries.map(({ label }) => label)).toEqual(['Wound 1', 'Ally 1', 'Wolf 1'])
  })
})

describe('an action', () => {
  it('changes nobody until its last step, and then both sides', () => {
    const party = partyOf('Ada', 'Bo')
    expect(aimed(party).members).toBe(party.members)
    const after = struck(party, 3)
    expect(glance(after, 1).gauges[0].current).toBe(2)
    expect(glance(after).lists[0].entries[0].label).toBe('Bo')
    expect(glance(after).sheet.playProblems).toEqual([])
  })

  it('steps back, and goes on after a restart', () => {
    const party = restarted(aimed(partyOf('Ada', 'Bo')))
    expect(question(party).label).toBe('Blow')
    expect(question({ ...party, underWay: dropLastReply(party.underWay) }).label).toBe('Target')
  })

  it('drops a reply that it could not take, and those that a change has spoiled', () => {
    const wrong = struck(partyOf('Ada', 'Bo', 'Cy'), 7)
    expect(question(wrong).error).toBe('These dice cannot show 7.')
    expect(answerQuestion(rules, wrong, { faces: [1] }).underWay).toBeUndefined()
    const redirected = answerQuestion(rules, removeMember(rules, wrong, 'Bo'), { answer: 'Cy' })
    expect(redirected.underWay.replies).toEqual([{ answer: 'Cy' }])
  })

  it('fails plainly when its actor has left', () => {
    const party = removeMember(rules, aimed(partyOf('Ada', 'Bo')), 'Ada')
    expect(progressOf(rules, party.members, party.underWay).message).toBe(
      'Ada is not at the table.',
    )
  })

  it('says so when a party button changes nothing', () => {
    const { log } = beginAction(rules, partyOf('Ada'), 'End scene')
    expect(log.at(-1).lines).toMatchObject([{ text: 'Nothing changed.' }])
  })
})

describe('the log', () => {
  it('undoes every kind of entry, one at a time, across restarts', () => {
    const steps = [
      (party) => addMember(rules, party, hero('Cy'), true),
      (party) => struck(party, 2),
      (party) => setRulings(rules, party, { Hardy: true }),
      (party) => awardPoints(rules, party, ['Ada', 'Bo'], { path: 'Experience', points: 4 }),
      (party) => edit(party, 'Bo', [...entry('Wounds', 'w', 'Cut'), { type: 'makeFreeForm' }]),
      (party) => removeMember(rules, party, 'Ada'),
    ]
    const parties = [partyOf('Ada', 'Bo')]
    for (const step of steps) parties.push(step(parties.at(-1)))
    let party = parties.pop()
    for (const earlier of parties.reverse()) {
      expect(stateOf(party)).not.toEqual(stateOf(earlier))
      party = undoLastEntry(restarted(party))
      expect(stateOf(party)).toEqual(stateOf(earlier))
    }
  })

  it('makes one entry of a run of clicks', () => {
    const party = [4, 3, 2].reduce(
      (so, current) => edit(so, 'Ada', [track('Health', current)], 'health'),
      partyOf('Ada'),
    )
    expect(party.log.slice(1)).toMatchObject([{ lines: [{ before: '5', after: '2' }] }])
  })

  it('gives a new entry one line', () => {
    const { log } = edit(partyOf('Ada'), 'Ada', entry('Wounds', 'w', 'Cut'))
    expect(log.at(-1).lines).toMatchObject([{ label: 'Wounds', after: 'Cut' }])
  })
})

describe('typed dice', () => {
  const tens = Array(3).fill({ sides: 10 })
  const marked = Array(4).fill({ sides: 3, faces: [-1, 0, 1] })

  it.each([
    ['7, 10  3 ', tens, [7, 10, 3]],
    ['703', tens, [7, 10, 3]],
    ['+ − 0 -1', marked, [1, -1, 0, -1]],
    ['+-0+', marked, [1, -1, 0, 1]],
    ['7 3', tens, 'This roll needs 3 dice, and you typed 2.'],
    ['7 11 3', tens, 'These dice cannot show “11”.'],
  ])('reads %s', (typed, dice, faces) => expect(readFaces(typed, dice)).toEqual(faces))
})
