import { describe, expect, it } from 'vitest'
import { newCharacter } from '@core/engine/new-character'
import { slotAt } from '@core/character/paths'
import { addDots } from '@core/character/payment/dot-moves'
import { Evaluation } from '@core/engine/evaluation'
import { rulesBlock, rulesOf, table } from '../game'

const skills = Array.from({ length: 50 }, (_, index) => `S${index} | ${(index % 3) + 1}`)
const rules = rulesOf(
  table('Skills', 'Skill | Price', ...skills),
  rulesBlock(
    'budget Points = 100',
    'rate Luck up to 5',
    '  pay with Points costing 4',
    'for each of Skills',
    '  rate this up to 5',
    '    pay with Points costing if Luck > 1 then 1 else Price',
    'let Spending = spent(Points)',
    'let Best = max(Skills)',
    'let Trained = paid(Points, Skills where Rating > 1)',
    'let Either = if Luck > 0 then S1.Rating else S2.Rating',
  ),
)

function evaluated() {
  const evaluation = new Evaluation(rules, newCharacter(rules))
  const read = (name) => evaluation.root.read(rules.root.member(name))
  return {
    read,
    add(path, dots) {
      const { place, member } = slotAt(evaluation, path, 'trait')
      const traitDots = place.dotsOf(member)
      addDots(traitDots, traitDots.layers()[0], dots)
    },
    stepsToRead(name) {
      const before = rules.effort.steps
      read(name)
      return rules.effort.steps - before
    },
  }
}

describe('when a dot moves', () => {
  it('a total follows it, and follows a price that reads it', () => {
    const { read, add } = evaluated()
    expect(read('Spending')).toBe(0)
    add('Skills.S47', 2)
    expect(read('Spending')).toBe(6)
    add('Luck', 2)
    expect(read('Spending')).toBe(10)
    add('Luck', -1)
    expect(read('Spending')).toBe(10)
    add('Skills.S47', -1)
    expect(read('Spending')).toBe(7)
  })

  it('the rows that "paid" counts are picked afresh', () => {
    const { read, add } = evaluated()
    add('Skills.S3', 1)
    expect(read('Trained')).toBe(0)
    add('Skills.S3', 1)
    expect(read('Trained')).toBe(2)
  })

  it('a value follows the branch that it now takes', () => {
    const { read, add } = evaluated()
    add('Skills.S2', 3)
    expect(read('Either')).toBe(3)
    add('Luck', 1)
    expect(read('Either')).toBe(0)
    add('Skills.S1', 2)
    expect(read('Either')).toBe(2)
  })

  it('what did not read it is not worked out again', () => {
    const { add, stepsToRead } = evaluated()
    expect(stepsToRead('Best')).toBeGreaterThan(50)
    add('Luck', 1)
    expect(stepsToRead('Best')).toBe(1)
  })

  it('a budget adds up only the traits beside it', () => {
    const { add, stepsToRead } = evaluated()
    expect(stepsToRead('Spending')).toBeGreaterThan(50)
    add('Skills.S20', 1)
    expect(stepsToRead('Spending')).toBeLessThan(40)
  })
})
