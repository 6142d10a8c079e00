import { foldName } from '../common/names'
import type { Die } from '../actions/model'
import { rollDie } from '../dice/roll'
import { facesOf, randomFace } from '../dice/die'

export function throwAll(dice: Die[]): number[] {
  return dice.map((die) => randomFace(die, rollDie))
}

/** The faces of real dice as people type them, or else what is wrong with the text. */
export function readFaces(typed: string, dice: Die[]): number[] | string {
  const words = foldName(typed)
    .split(/[\s,;]+/)
    .filter(Boolean)
  const [only] = words
  // "7304" is four dice, as is "+-0+".
  const isRun = only !== undefined && words.length === 1 && dice.length > 1
  const marks = isRun && only.length === dice.length ? [...only] : words
  if (marks.length !== dice.length) {
    return `This roll needs ${dice.length} ${dice.length === 1 ? 'die' : 'dice'}, and you typed ${marks.length}.`
  }
  const faces = dice.map((die, index) => faceFor(marks[index] ?? '', facesOf(die)))
  const misfit = faces.indexOf(undefined)
  return misfit < 0 ? (faces as number[]) : `These dice cannot show “${marks[misfit]}”.`
}

function faceFor(mark: string, faces: number[]): number | undefined {
  const number = Number(/^[+-]$/.test(mark) ? `${mark}1` : mark)
  // A ten-sided die prints its ten as 0.
  const meant = number === 0 && !faces.includes(0) && faces.length === 10 ? 10 : number
  return faces.find((face) => face === meant)
}
