import { Dice, canBeThrown } from '../../dice/notation'
import { type Exact, add, multiply, ratio, toNumber } from '../../common/exact'
import { dieOf, waysOf } from '../../dice/die'
import type { PureFunction } from './functions'
import type { KnownValue } from './value'

const failure: PureFunction['failure'] = [
  'bad-dice',
  'cannot be thrown. Use whole numbers, and at most 1,000 dice or exploding sides.',
]

/** An empty cell has no dice, so what is made of them is `none`. */
function onDice(dice: KnownValue, use: (dice: Dice) => KnownValue): KnownValue | undefined {
  const result = dice instanceof Dice ? use(dice) : null
  return result instanceof Dice && !canBeThrown(result) ? undefined : result
}

function averageOf(dice: Dice): Exact {
  const { count, sides, bonus } = dice
  const ofDice = (each: Exact): Exact => add(multiply(count, each), bonus)
  const die = dieOf(dice)
  if (!die.faces) return ofDice(ratio(BigInt(sides + 1), 2n))
  const ways = waysOf(die)
  const total = die.faces.reduce((sum, face, at) => sum + BigInt(face) * (ways[at] ?? 0n), 0n)
  const all = ways.reduce((sum, each) => sum + each)
  return ofDice(ratio(total, all))
}

/** What `+` and `-` do to dice that are not being rolled. */
export const WITH_BONUS: PureFunction = {
  name: 'bonus',
  sample: 'd8 + Strength',
  takes: ['dice', 'number'],
  gives: 'dice',
  apply: (dice: KnownValue, more: Exact) =>
    onDice(
      dice,
      ({ count, sides, bonus, explodes }) =>
        new Dice(count, sides, bonus + toNumber(more), explodes),
    ),
  failure,
}

export const DICE_FUNCTIONS: PureFunction[] = [
  {
    name: 'several',
    inWords: (count, dice) => `(${count})${dice}`,
    sample: 'several(Level, Class.Hit die)',
    takes: ['number', 'dice'],
    gives: 'dice',
    apply: (wanted: Exact, dice: KnownValue) => {
      const times = Math.max(0, toNumber(wanted))
      return onDice(
        dice,
        ({ count, sides, bonus, explodes }) =>
          new Dice(count * times, sides, bonus * times, explodes),
      )
    },
    failure,
  },
  {
    name: 'exploding',
    inWords: (dice) => (dice.includes(' ') ? `(${dice})!` : `${dice}!`),
    sample: 'exploding(d6)',
    takes: ['dice'],
    gives: 'dice',
    apply: (dice: KnownValue) =>
      onDice(dice, ({ count, sides, bonus }) => new Dice(count, sides, bonus, true)),
    failure,
  },
  {
    name: 'sides',
    sample: 'sides(Class.Hit die)',
    takes: ['dice'],
    gives: 'number',
    apply: (dice: KnownValue) => onDice(dice, ({ count, sides }) => (count === 0 ? null : sides)),
  },
  {
    name: 'average',
    sample: 'average(2d6)',
    takes: ['dice'],
    gives: 'number',
    apply: (dice: KnownValue) => onDice(dice, averageOf),
  },
]
