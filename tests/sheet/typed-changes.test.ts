import { describe, expect, it } from 'vitest'
import { deriveSheet } from '@core/character/derive-sheet'
import { newCharacter } from '@core/engine/new-character'
import {
  splitTypedFields,
  applyTypedFields,
  applyTypedField,
  withTypedAsNotes,
} from '@core/publish/sheet/typed-changes'
import { rulesOf } from './small-book'

const rules = rulesOf(`budget Points up to 9
rate Might starting at Kin.Most - 2 up to 8
  pay with Points
let Lift = Might * 2
track Luck up to 4
choose Den as text when Kin is Bear
list Gear
  choose Weight as number default 0`)
const typed = (path, text, printed = '') => ({ path, label: path, printed, typed: text })
const accept = (fields, character = newCharacter(rules)) =>
  fields.reduce((changed, field) => applyTypedField(rules, changed, field), character)

describe('what was typed into a PDF', () => {
  it('is put in an order in which each change can be accepted', () => {
    const fields = [
      typed('Might', '7'),
      typed('Den', 'Hollow'),
      typed('Kin', 'bear'),
      typed('Luck', '1'),
    ]
    const { changes, unplaced } = splitTypedFields(rules, newCharacter(rules), fields)
    expect(unplaced).toEqual([])
    const { values } = deriveSheet(rules, accept(changes))
    expect(values).toMatchObject({ Kin: 'Bear', Den: 'Hollow', Might: 7, Luck: 1 })
  })

  it('follows what has been renamed since the printing', () => {
    const later = rulesOf(`rate Brawn up to 8
  pay with Points
budget Points up to 9
renamed Might to Brawn
renamed Kins["Rabbit"] to Hare`)
    const fields = [typed('Might', '3'), typed('Kin', 'Rabbit')]
    const character = applyTypedFields(later, newCharacter(later), fields)
    expect(deriveSheet(later, character).values).toMatchObject({ Brawn: 3, Kin: 'Hare' })
    expect(character.notes).toBe('')
  })

  it.each(['2.5', '2 1/2', '2,5'])('takes %s for money, but not for a count', (text) => {
    const shop = rulesOf('track Purse starting at 9 as money\ntrack Luck up to 4')
    const character = applyTypedFields(shop, newCharacter(shop), [
      typed('Purse', text),
      typed('Luck', text),
    ])
    expect(Object.values(character.tracks)).toEqual([2.5])
    expect(character.notes).toBe(`Luck: ${text}`)
  })

  it('makes one entry of a spare line', () => {
    const character = accept([typed('Gear.g1.Name', 'Rope'), typed('Gear.g1.Weight', '2')])
    expect(character.lists.Gear).toEqual(['g1'])
    expect(character.answers).toEqual({ 'Gear.g1.Name': 'Rope', 'Gear.g1.Weight': 2 })
  })

  it.each([
    ['a value that is worked out', typed('Lift', '99')],
    ['a choice that is not on offer', typed('Kin', 'Wolf')],
    ['a question that is not asked', typed('Den', 'Hollow')],
    ['words in place of a number', typed('Luck', 'lots')],
    ['a rating under its start', typed('Might', '1')],
    ['a comment', typed('', 'Owes 5 gold')],
  ])('keeps %s in the notes', (_, field) => {
    const hare = { ...accept([typed('Kin', 'Hare')]), notes: 'Old' }
    const { changes, unplaced } = splitTypedFields(rules, hare, [field])
    expect(changes).toEqual([])
    expect(withTypedAsNotes(hare, unplaced).notes).toBe(`Old\n${field.label}: ${field.typed}`)
  })

  it('adds nothing when it is taken up a second time', () => {
    const fields = [
      typed(':notes', 'Old\nand new', 'Old'),
      typed('Lift', '99'),
      typed('Gear.g1.Name', 'Rope'),
    ]
    const once = applyTypedFields(rules, { ...newCharacter(rules), notes: 'Old' }, fields)
    expect([once.notes, once.lists.Gear]).toEqual(['Old\nand new\nLift: 99', ['g1']])
    expect(applyTypedFields(rules, once, fields)).toEqual(once)
  })

  it('changes only the notes that were printed', () => {
    const character = { ...newCharacter(rules), notes: 'Old\nLift: 99' }
    expect(accept([typed(':notes', 'New $&', 'Old')], character).notes).toBe('New $&\nLift: 99')
  })
})
