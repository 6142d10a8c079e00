import { readdirSync } from 'node:fs'
import { fileURLToPath } from 'node:url'
import fc from 'fast-check'
import { expect, it } from 'vitest'
import { compileBook } from '@core/compile/compile-book'
import { parseCharacter } from '@core/character/file-format'
import { newCharacter } from '@core/engine/new-character'
import { slotsOf } from '@core/character/paths'
import { addDots, withDotsOf } from '@core/character/payment/dot-moves'
import { compileRules } from '@core/compile/compile-rules'
import { rangeOfMember } from '@core/engine/ranges/ranges'
import { Evaluation } from '@core/engine/evaluation'
import { Unknown, formatValue } from '@core/rules/values/value'
import { readBook } from '@main/files/read-book'
import { rulesBlock, rulesOf, table } from '../game'

const moves = fc.array(fc.record({ trait: fc.nat(), layer: fc.nat(), isRemoval: fc.boolean() }), {
  minLength: 4,
  maxLength: 10,
})

const shown = (value) => (value instanceof Unknown ? 'unknown' : formatValue(value))

/** Every value, what it can still come to, and what each budget has spent. */
function readAll(evaluation) {
  return ['let', 'check', 'choice', 'budget', 'trait', 'track', 'list']
    .flatMap((kind) => slotsOf(evaluation, kind))
    .map(({ place, member }) => {
      const range = rangeOfMember(place, member)
      const bounds = [range.kind, range.low, range.high, range.items?.length]
      const spent = member.kind === 'budget' ? shown(place.account(member).spent()) : ''
      return [place.pathOf(member), shown(place.read(member)), spent, ...bounds].join(' ')
    })
}

function expectSameAsAfresh(rules, characters, numRuns) {
  let compared = 0
  const property = fc.property(fc.constantFrom(...characters), moves, (character, chosen) => {
    const evaluation = new Evaluation(rules, character)
    const traits = slotsOf(evaluation, 'trait').map(({ place, member }) => place.dotsOf(member))
    readAll(evaluation)
    for (const { trait, layer, isRemoval } of chosen) {
      const payable = traits.filter((traitDots) => traitDots.creationLayers().length > 0)
      const traitDots = payable[trait % payable.length]
      const layers = traitDots.creationLayers()
      const from = layers[layer % layers.length]
      addDots(traitDots, from, isRemoval && traitDots.dotsIn(from) > 0 ? -1 : 1)
      const afresh = new Evaluation(rules, withDotsOf(evaluation, traits))
      expect(readAll(evaluation)).toEqual(readAll(afresh))
      compared += 1
    }
  })
  fc.assert(property, { seed: 7, numRuns, endOnFailure: true })
  expect(compared).toBeGreaterThan(numRuns)
}

it('gives what a new evaluation gives, where dots decide prices, starts, caps and payers', () => {
  const rules = rulesOf(
    table('Skills', 'Skill | Price', ...Array.from('ABCDEFGH', (name, at) => `${name}x | ${at}`)),
    rulesBlock(
      'budget Points = 20 + Luck',
      'budget Gifts = 3 when Luck > 1',
      'rate Luck up to 5',
      '  pay with Points costing dot * 2',
      'rate Nerve starting at Luck + Ax.Rating up to 4 + Luck',
      '  pay with Gifts when Luck > 1',
      '  pay with Points costing dot',
      'rate Fame up to 3 when Nerve > 1',
      '  pay with Points costing 1 / 2',
      'for each of Skills',
      '  rate this up to 2 + Luck',
      '    pay with Gifts up to Nerve when Luck > 1',
      '    pay with Points costing if Luck > 2 then 1 else Price',
      'track Health up to 3 + max(Skills)',
      'let Trained = paid(Points, Skills where Rating > 1)',
      'let Either = if Luck > 0 then Bx.Rating else Cx.Rating',
      'require Thrift: spent(Points) >= Trained else "Spend more."',
    ),
  )
  expect(rules.diagnostics).toEqual([])
  expectSameAsAfresh(rules, [newCharacter(rules)], 60)
})

const books = fileURLToPath(new URL('../../rules-data/', import.meta.url))
const bundled = readdirSync(books).filter((name) => !name.includes('.'))

it.each(bundled)('gives what a new evaluation gives, for the characters of %s', async (name) => {
  const source = await readBook(books + name)
  const rules = compileRules(compileBook(source))
  const examples = source.characters.map(({ text, path }) => parseCharacter(text, path))
  expectSameAsAfresh(rules, examples, 20)
})
