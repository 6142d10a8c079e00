import { handOf } from './roll'
import type { Dice } from './notation'

/** A die numbered from 1 to its sides, unless it lists its faces. */
export interface Die {
  sides: number
  faces?: number[]
  /** Its faces are then the totals that it can reach. */
  explodes?: boolean
}

/** Ending the chain keeps the odds exact. */
const MOST_EXPLOSIONS = 10

export function dieOf(dice: Dice): Die {
  const { sides, explodes } = dice
  const hand = handOf(dice)
  if (hand.digits && !explodes) {
    const faces = hand.sides.reduce(
      (starts, each) =>
        starts.flatMap((start) => facesOf({ sides: each }).map((digit) => start * 10 + digit)),
      [0],
    )
    return { sides: faces.length, faces }
  }
  if (!explodes) return { sides }
  const most = sides * (MOST_EXPLOSIONS + 1)
  const faces = facesOf({ sides: most }).filter((total) => total % sides !== 0 || total === most)
  return { sides, faces, explodes }
}

export function facesOf({ sides, faces }: Die): number[] {
  return faces ?? Array.from({ length: sides }, (_, index) => index + 1)
}

export function hasFace({ sides, faces }: Die, face: number): boolean {
  return faces ? faces.includes(face) : Number.isInteger(face) && face >= 1 && face <= sides
}

/** How likely each face is, as its number of ways to come up. */
export function waysOf(die: Die): bigint[] {
  return facesOf(die).map((face) => {
    const unmade = die.explodes ? MOST_EXPLOSIONS + 1 - Math.ceil(face / die.sides) : 0
    return BigInt(die.sides) ** BigInt(unmade)
  })
}

/** `draw` gives a random whole number from 1 to its argument. */
export function randomFace(
  { sides, faces, explodes }: Die,
  draw: (most: number) => number,
): number {
  let total = draw(sides)
  if (!explodes) return faces?.[total - 1] ?? total
  for (let made = 1; made <= MOST_EXPLOSIONS && total === made * sides; made++) total += draw(sides)
  return total
}
