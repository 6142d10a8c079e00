import { foldName } from '../common/names'
import { MOST_DICE, type Dice } from './notation'
import { handOf, readDice, rollDie, type Random } from './roll'

/** Dice and numbers to add up, as a player types them: `4d6kh3`, `2d6+1d4+2` or `3d6×10`. */
export type DiceSum = Addend[]

interface Addend {
  sign: 1 | -1
  /** Without dice, the addend is just its `times`. */
  dice?: Dice
  /** Each die shows −1, 0 or +1, as in `4dF`. */
  isSigned?: boolean
  keep?: { count: number; highest: boolean }
  times: number
}

export interface Face {
  face: number
  dropped: boolean
}

export interface Roll {
  /** As it is shown, such as `2d6+1`. */
  notation: string
  /** The faces, with the signs and numbers that stand between them. */
  working: (Face | string)[]
  total: number
}

const ADDEND =
  /([+-]?)(?:(\d*[dwкд](?:\d+|%|f)!?)(?:(kh|kl|k|dh|dl)(\d*))?(?:[x×*](\d{1,6}))?|(\d{1,9}))/gy
const MOST_ADDENDS = 20
const MOST_EXPLOSIONS = 10

/** Undefined unless the whole text is a sum that has dice in it. */
export function readDiceSum(typed: string): DiceSum | undefined {
  const text = foldName(typed)
    .replace(/ ?([-+x×*]) ?/g, '$1')
    .replace(/(?<=[x×*]\d{1,3})[,. ](?=\d{3}(?!\d))/g, '')
  const found = [...text.matchAll(ADDEND)]
  const isWhole = found.map(([written]) => written).join('') === text
  if (!isWhole || found.length > MOST_ADDENDS || found.slice(1).some(([, sign]) => !sign))
    return undefined
  const sum = found.flatMap((match) => readAddend(match) ?? [])
  const count = sum.reduce((all, { dice }) => all + (dice?.count ?? 0), 0)
  return sum.length === found.length && count > 0 && count <= MOST_DICE ? sum : undefined
}

export function sumText(sum: DiceSum): string {
  return sum
    .map(({ sign, dice, isSigned, keep, times }, at) => {
      const lead = sign < 0 ? '−' : at > 0 ? '+' : ''
      if (!dice) return lead + times
      const kept = keep ? `k${keep.highest ? 'h' : 'l'}${keep.count}` : ''
      return `${lead}${isSigned ? `${dice.count}dF` : dice}${kept}${times === 1 ? '' : `×${times}`}`
    })
    .join('')
}

export function rollSum(sum: DiceSum, random: Random = Math.random): Roll {
  const working: Roll['working'] = []
  let total = 0
  sum.forEach((addend, at) => {
    const { sign, dice, times } = addend
    if (at > 0 || sign < 0) working.push(sign < 0 ? '−' : '+')
    const faces = dice ? throwDice(addend, dice, random) : []
    working.push(...faces)
    if (!dice || times !== 1) working.push(dice ? `× ${times}` : String(times))
    const kept = faces.filter(({ dropped }) => !dropped).map(({ face }) => face)
    const asDigits = dice && handOf(dice).digits
    const thrown = asDigits ? Number(kept.join('')) : kept.reduce((a, b) => a + b, 0)
    total += sign * times * (dice ? thrown : 1)
  })
  return { notation: sumText(sum).replace(/^1d/, 'd'), working, total }
}

function readAddend([, mark, written, choice, chosen, times, number]: string[]):
  Addend | undefined {
  const sign = mark === '-' ? -1 : 1
  if (!written) return { sign, times: Number(number) }
  const isSigned = written.endsWith('f')
  const dice = readDice(written.replace(/f$/, '3'))
  if (!dice || (dice.explodes && (dice.sides === 1 || handOf(dice).digits))) return undefined
  const addend: Addend = { sign, dice, isSigned, times: Number(times ?? 1) }
  if (!choice) return addend
  const count = choice.startsWith('d') ? dice.count - Number(chosen || 1) : Number(chosen || 1)
  if (count < 1 || count > dice.count || handOf(dice).digits) return undefined
  return { ...addend, keep: { count, highest: ['k', 'kh', 'dl'].includes(choice) } }
}

function throwDice({ isSigned, keep }: Addend, dice: Dice, random: Random): Face[] {
  const faces = handOf(dice).sides.map((sides): Face => {
    let face = rollDie(sides, random)
    for (let made = 1; dice.explodes && made <= MOST_EXPLOSIONS && face === made * sides; made++) {
      face += rollDie(sides, random)
    }
    return { face: isSigned ? face - 2 : face, dropped: false }
  })
  if (!keep) return faces
  const bestFirst = faces.toSorted((a, b) => (keep.highest ? b.face - a.face : a.face - b.face))
  for (const face of bestFirst.slice(keep.count)) face.dropped = true
  return faces
}
