import { foldName } from '../common/names'
import { parseDice, type Dice } from './notation'

/** Gives a number from 0 up to, but not including, 1. */
export type Random = () => number

/** Dice of this many sides are read as digits: a d66 is one d6 for tens and one for units. */
const DIGIT_DICE = new Set([44, 66, 88, 666])

/** Reads dice as books print them: also `d%`, `d00`, `2W6`, `2к6`, full-width forms and a true minus. */
export function readDice(text: string): Dice | undefined {
  return parseDice(foldName(text).replace(/[wкд]/, 'd').replace(/d00/, 'd100'))
}

/** The sides of each die that is thrown, and whether the faces are read as digits. */
export function handOf({ count, sides }: Dice): { sides: number[]; digits: boolean } {
  const digits = count === 1 && DIGIT_DICE.has(sides)
  return { sides: digits ? Array.from(String(sides), Number) : Array(count).fill(sides), digits }
}

/** The least and the greatest total. */
export function reachOf(dice: Dice): { low: number; high: number } {
  const { sides } = handOf(dice)
  const ones = sides.map(() => 1)
  return { low: totalOf(dice, ones), high: totalOf(dice, sides) }
}

export function rollDie(sides: number, random: Random = Math.random): number {
  return 1 + Math.floor(random() * sides)
}

function totalOf(dice: Dice, faces: number[]): number {
  const thrown = handOf(dice).digits ? Number(faces.join('')) : faces.reduce((a, b) => a + b, 0)
  return thrown + dice.bonus
}
