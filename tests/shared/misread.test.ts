import path from 'node:path'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { checkBook } from '@core/checks/check-book'
import { compileRules } from '@core/compile/compile-rules'
import { readBook } from '@main/files/read-book'
import { player } from '../game'

const rulesIn = async (name) =>
  compileRules(compileBook(await readBook(path.resolve('../shared/cases/misread', `${name}.md`))))

it.each(['and-list', 'small-change', 'word-in-text'])('the example of %s holds', async (name) => {
  expect(checkBook(await rulesIn(name), [])).toMatchObject({
    diagnostics: [],
    examples: { passed: 1 },
  })
})

it.each([
  ['note-marks', (hero) => hero, { 'Axe cost': 3, 'Bow cost': 4, 'Mean harm': 3.5 }],
  ['y-and-n', (hero) => hero, { 'Heavy items': 1, 'Bow load': 0 }],
  ['roll-of-text', (hero) => hero.answer('Blade', 'Sabre').roll('Hurt', 7), { Hurt: 7 }],
  ['quoted-table', (hero) => hero.answer('Pick', 'Gale'), { Pick: 'Gale' }],
])('%s is read rightly', async (name, play, values) => {
  const rules = await rulesIn(name)
  expect(checkBook(rules, []).diagnostics).toEqual([])
  expect(play(player(rules)).values).toMatchObject(values)
})

it.each([
  ['dot-thousands', 'decimals: comma'],
  ['two-prices', 'two prices'],
])('%s is questioned', async (name, cause) => {
  const [first] = (await rulesIn(name)).diagnostics
  expect(first).toMatchObject({ code: 'bad-cell', message: expect.stringContaining(cause) })
})
