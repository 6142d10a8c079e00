import fc from 'fast-check'
import { expect, it } from 'vitest'
import { deriveSheet } from '@core/character/derive-sheet'
import { undoLastEntry } from '@core/party/log'
import { applyEdits, handoutOf, memberLike, withCopy, withMember } from '@core/party/members'
import { mergeOf, mergeMember } from '@core/party/merge'
import { characterOf, edit, entry, hero, partyOf, rules, stateOf, track } from './game'

const award = (points) => ({ type: 'award', path: 'Experience', points })
const rate = (skill, rating) => ({ type: 'rate', path: `Skills.${skill}`, rating })
const merge = (party, file, chosen?) => mergeMember(rules, party, party.members[0], file, chosen)
const conflicts = (party, file) => mergeOf(rules, party.members[0], file).conflicts
const values = (party) => deriveSheet(rules, characterOf(party, 'Ada')).values
const namesIn = (party, list) => {
  const { lists, answers } = characterOf(party, 'Ada')
  return (lists[list] ?? []).flatMap((id) => answers[`${list}.${id}.Name`] ?? [])
}

function handedOut(party) {
  const [member] = party.members
  const file = handoutOf(member)
  return [withMember(party, 'Ada', { copies: withCopy(member, file) }), file]
}

/** Ada has 20 points and a rope; then each side makes its edits. */
function apart(gm, player) {
  const start = edit(partyOf('Ada'), 'Ada', [award(20), ...entry('Gear', 'rope', 'Rope')])
  const [party, file] = handedOut(start)
  return [edit(party, 'Ada', gm), applyEdits(rules, file, player)]
}

it('adds the player’s purchases to the GM’s tracks, conditions and awards', () => {
  const [party, file] = apart(
    [track('Health', 2), award(5), ...entry('Wounds', 'w', 'Cut')],
    [rate('Swords', 3), { type: 'name', name: 'Ada the Bold' }],
  )
  expect(memberLike(party, file).id).toBe('Ada')
  expect(conflicts(party, file)).toEqual([])
  const after = merge(party, file)
  expect(values(after)).toMatchObject({ Swords: 3, Health: 2, Experience: 25 })
  expect(namesIn(after, 'Wounds')).toEqual(['Cut'])
  expect(stateOf(undoLastEntry(after))).toEqual(stateOf(party))
})

it('counts once an award or a purchase that both wrote down', () => {
  const both = [award(5), rate('Swords', 2)]
  const [party, file] = apart(both, both)
  expect(conflicts(party, file)).toEqual([])
  expect(values(merge(party, file))).toMatchObject({ Swords: 2, Experience: 25 })
})

it('asks where both changed one thing, keeps the GM’s unless told, and does not ask again', () => {
  const [party, file] = apart([track('Health', 2)], [track('Health', 4)])
  const [{ key, differences }] = conflicts(party, file)
  expect(differences).toMatchObject([{ before: '2', after: '4' }])
  expect(values(merge(party, file)).Health).toBe(2)
  expect(values(merge(party, file, [key])).Health).toBe(4)
  expect(conflicts(merge(party, file), file)).toEqual([])
})

it('asks about an award that the player gave herself', () => {
  const [party, file] = apart([], [award(100)])
  expect(conflicts(party, file)).toHaveLength(1)
  expect(values(merge(party, file)).Experience).toBe(20)
})

it('asks about an entry that one removed and the other changed', () => {
  const [party, file] = apart(
    [{ type: 'removeEntry', path: 'Gear.rope' }],
    [{ type: 'answer', path: 'Gear.rope.Weight', answer: 3 }],
  )
  expect(namesIn(merge(party, file), 'Gear')).toEqual([])
  expect(namesIn(merge(party, file, [conflicts(party, file)[0].key]), 'Gear')).toEqual(['Rope'])
})

it('keeps one of two namesakes that were added apart', () => {
  const [party, file] = apart(entry('Gear', 'a', 'Lamp'), entry('Gear', 'b', 'lamp'))
  const [{ key }] = conflicts(party, file)
  expect(namesIn(merge(party, file), 'Gear')).toEqual(['Rope', 'Lamp'])
  expect(namesIn(merge(party, file, [key]), 'Gear')).toEqual(['Rope', 'lamp'])
})

it('lets no older file undo a purchase unasked', () => {
  const [party, older] = apart([], [])
  const after = merge(party, applyEdits(rules, older, [rate('Swords', 3)]))
  expect(values(merge(after, older)).Swords).toBe(3)
})

it('takes only what is new from a copy that it has no record of', () => {
  const [party] = apart([track('Health', 2)], [])
  const stranger = applyEdits(rules, { ...hero('Ada'), handout: 'lost' }, entry('Gear', 'm', 'Map'))
  const after = merge(party, stranger)
  expect(values(after)).toMatchObject({ Health: 2, Experience: 20 })
  expect(namesIn(after, 'Gear')).toEqual(['Rope', 'Map'])
})

it('loses and doubles nothing, however play, hand-outs and merges are interleaved', () => {
  const kinds = ['hurt', 'wound', 'heal', 'award', 'buy', 'pack', 'drop', 'send', 'ignore', 'merge']
  const moves = fc.array(fc.tuple(fc.constantFrom(...kinds), fc.integer({ min: 1, max: 4 })), {
    minLength: 10,
    maxLength: 30,
  })
  const property = fc.property(moves, (drawn) => {
    let [party, file] = [partyOf('Ada'), hero('Ada')]
    const wanted = { Health: 5, Experience: 0, Swords: 1 }
    const [wounds, gear] = [[], []]
    const gm = (...edits) => (party = edit(party, 'Ada', edits))
    const player = (...edits) => (file = applyEdits(rules, file, edits))
    const mergeTwice = () => {
      expect(conflicts(party, file)).toEqual([])
      party = merge(party, file)
      expect(stateOf(merge(party, file))).toEqual(stateOf(party))
      expect(values(party)).toMatchObject(wanted)
      expect([namesIn(party, 'Wounds'), namesIn(party, 'Gear')]).toEqual([wounds, gear])
      const purchases = characterOf(party, 'Ada').ledger.filter(({ trait }) => trait)
      expect(purchases).toHaveLength(wanted.Swords - 1)
    }
    drawn.forEach(([kind, amount], turn) => {
      const id = `n${turn}`
      if (kind === 'hurt') gm(track('Health', (wanted.Health = amount)))
      if (kind === 'wound' && wounds.push(id)) gm(...entry('Wounds', id, id))
      if (kind === 'heal' && wounds[0])
        gm({ type: 'removeEntry', path: `Wounds.${wounds.shift()}` })
      if (kind === 'award' && (wanted.Experience += amount)) gm(award(amount))
      if (kind === 'buy' && wanted.Swords < 5) player(rate('Swords', ++wanted.Swords))
      if (kind === 'pack' && gear.push(id)) player(...entry('Gear', id, id))
      if (kind === 'drop' && gear[0]) player({ type: 'removeEntry', path: `Gear.${gear.shift()}` })
      if (kind === 'merge' || kind === 'send') mergeTwice()
      if (kind === 'send') [party, file] = handedOut(party)
      if (kind === 'ignore') [party] = handedOut(party)
    })
    mergeTwice()
  })
  fc.assert(property, { seed: 5, numRuns: 100 })
})

it('keeps a portrait through a merge, takes the player’s, and asks when both chose one', () => {
  const portrait = (data) => ({ type: 'portrait', portrait: `data:image/jpeg;base64,${data}` })
  const [ours, theirs] = [portrait('AAAA'), portrait('BBBBBBBB')]
  const portraitAfter = (gm, player) => characterOf(merge(...apart(gm, player)), 'Ada').portrait
  expect(portraitAfter([ours], [rate('Swords', 3)])).toBe(ours.portrait)
  expect(portraitAfter([], [theirs])).toBe(theirs.portrait)
  expect(conflicts(...apart([ours], [theirs]))).toMatchObject([
    { differences: [{ label: 'Portrait', after: 'a picture of 6 bytes' }] },
  ])
})
