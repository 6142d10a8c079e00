import fc from 'fast-check'
import { expect, it } from 'vitest'
import { reuseUnchanged } from '@renderer/build/reuse-unchanged'

it('keeps the rows that did not change, though their functions are new', () => {
  const rows = (...ratings: number[]) =>
    ratings.map((rating) => ({ rating, explain: () => rating }))
  const before = rows(1, 2)
  const after = reuseUnchanged(before, rows(1, 3))
  expect(after[0]).toBe(before[0])
  expect(after[1].rating).toBe(3)
})

it('always gives what the newer value holds', () => {
  const { value } = fc.letrec((tie) => ({
    value: fc.oneof(
      fc.constantFrom(0, 1, undefined),
      fc.array(tie('value'), { maxLength: 2 }),
      fc.dictionary(fc.constantFrom('a', 'b'), tie('value'), { maxKeys: 2, noNullPrototype: true }),
    ),
  }))
  fc.assert(
    fc.property(value, value, (previous, next) => {
      expect(reuseUnchanged(previous, next)).toStrictEqual(next)
    }),
    { seed: 1, numRuns: 1000 },
  )
})
