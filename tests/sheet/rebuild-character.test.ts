import { expect, it } from 'vitest'
import { deriveSheet } from '@core/character/derive-sheet'
import { newCharacter } from '@core/engine/new-character'
import { rebuildCharacter } from '@core/publish/sheet/rebuild-character'
import { rulesOf } from './small-book'

const rules = rulesOf(`budget Points up to 9
rate Might starting at 1 up to 8
  pay with Points
roll Birth = 2d6
let Age = Birth + 10
let Lift = Might * 2
show Age, Lift
track Luck up to 4
list Gear
  rate Heft starting at 1 up to 3
    pay with Points`)
const rebuilt = (printed) =>
  rebuildCharacter(
    rules,
    Object.entries(printed).map(([path, text]) => ({
      path,
      label: path,
      printed: text,
      typed: 'x',
    })),
  )

it('rebuilds what was printed, and finds a throw that gives a printed number', () => {
  const her = rebuilt({ ':name': 'Ash', Might: '5', Kin: 'Bear', Age: '19', Luck: '0', Lift: '10' })
  expect(deriveSheet(rules, her).values).toMatchObject({ Kin: 'Bear', Might: 5, Age: 19, Luck: 0 })
  expect([her.name, her.notes]).toEqual(['Ash', 'Guessed to fit the sheet: Birth'])
})

it('makes no entry of a spare line', () => {
  const her = rebuilt({
    ':name': 'Ash',
    'Gear.a.Name': 'Rope',
    'Gear.a.Heft': '2',
    'Gear.b.Heft': '1',
  })
  expect(her.lists).toEqual({ Gear: ['a'] })
})

it('keeps in the notes a number that the rules do not give', () => {
  const her = rebuilt({ ':name': 'Ash', ':notes': 'Old', Might: '2', Lift: '99' })
  expect(her.notes).toBe('Old\nLift, as printed: 99')
})

it('makes a new character of a blank sheet', () => {
  expect(rebuilt({ ':name': '', Might: '1', Luck: '0' })).toEqual(newCharacter(rules))
})
