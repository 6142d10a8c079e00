import { foldName } from '../common/names'
import { add, formatExact, fromNumber, toNumber } from '../common/exact'
import { AmbiguousNumber, readNumber } from '../rules/tables/cell-number'
import type { TrackField } from './sheet'
import { withMarksOf } from '../rules/show-value'
import type { NumberStyle } from '../rules/tables/number-style'

/** What may be typed for a number. */
export interface NumberLimits {
  least?: number
  most?: number
  isWhole: boolean
}

type TrackState = Pick<TrackField, 'label' | 'current' | 'minimum' | 'maximum' | 'isMoney'> &
  Partial<Pick<TrackField, 'numberStyle'>>

/** Above any game's scale, so that a larger award is a slip of the finger. */
export const LARGEST_AWARD = 1_000_000
const LARGEST_TYPED = 999_999_999

/** Why a number cannot be taken, if it cannot. */
export function whyRefused(label: string, value: number, limits: NumberLimits): string | undefined {
  const { least, most, isWhole } = limits
  const isInRange = value >= (least ?? -LARGEST_TYPED) && value <= (most ?? LARGEST_TYPED)
  if (isInRange && (!isWhole || Number.isInteger(value))) return undefined
  const isHuge = Math.abs(value) > LARGEST_TYPED
  const [low, high] = isHuge ? [least ?? -LARGEST_TYPED, most ?? LARGEST_TYPED] : [least, most]
  return `${label} needs ${isWhole ? 'a whole number' : 'a number'}${rangeText(low, high)}.`
}

/** An award may be negative, to take back one that was too large. */
export function whyNoAward(points: number | undefined, isMoney: boolean): string | undefined {
  if (!points) return 'Type how much to award.'
  const limits = { least: -LARGEST_AWARD, most: LARGEST_AWARD, isWhole: !isMoney }
  return whyRefused('An award', points, limits)
}

/**
 * The number that was typed in a box, or else what is wrong with the text. The typist's habits need
 * not be the book's, so `1,000` and `2.500` are read only where the mark is the book's decimal one.
 */
export function readTypedNumber(
  label: string,
  typed: string,
  style?: NumberStyle,
): number | string {
  const number = exactTyped(typed, style)
  if (number instanceof AmbiguousNumber) return twoMeanings(typed, number)
  if (number === undefined)
    return `${label} needs a number, such as 3, 1/2 or ${withMarksOf(style, '2.5')}.`
  return toNumber(number)
}

/**
 * What a track becomes by what is typed in its box, or else what is wrong with the text. `+5` and
 * `-5` change it by that much, within its limits, unless it can go below 0 and so can be −5.
 */
export function readTrackEntry(typed: string, track: TrackState): number | string {
  const { label, current, minimum, maximum, isMoney } = track
  const number = exactTyped(typed, track.numberStyle)
  if (number instanceof AmbiguousNumber) return twoMeanings(typed, number)
  const limits = { least: minimum, most: maximum, isWhole: !isMoney && Number.isInteger(current) }
  const value = number === undefined ? NaN : toNumber(number)
  const isChange = minimum >= 0 && /^[+-]/.test(foldName(typed))
  if (number === undefined || !isChange || whyRefused(label, value, { isWhole: limits.isWhole })) {
    return whyRefused(label, value, limits) ?? value
  }
  return steppedTrack(track, value)
}

/** The track after a change, which stops at its limits. */
export function steppedTrack({ current, minimum, maximum }: TrackState, change: number): number {
  return Math.max(minimum, Math.min(maximum ?? Infinity, steppedNumber(current, change)))
}

/** Added exactly, so that 0.1 and 1 make 1.1. */
export function steppedNumber(value: number, change: number): number {
  return toNumber(add(fromNumber(value), fromNumber(change)))
}

function exactTyped(
  typed: string,
  style: NumberStyle = 'undecided',
): ReturnType<typeof readNumber> {
  const number = readNumber(typed, { style: 'undecided' })
  const hasDecimalMark = typed.includes(style === 'comma' ? ',' : '.')
  return number instanceof AmbiguousNumber && hasDecimalMark ? readNumber(typed, { style }) : number
}

function twoMeanings(typed: string, { isPair }: AmbiguousNumber): string {
  const how = isPair ? 'with its fraction as a decimal' : 'with no mark between its thousands'
  return `"${typed}" could mean two things. Type one number, ${how}.`
}

function rangeText(least: number | undefined, most: number | undefined): string {
  const [low, high] = [least, most].map((end) =>
    end === undefined ? undefined : formatExact(fromNumber(end)),
  )
  if (low && high) return ` from ${low} to ${high}`
  return low ? `, ${low} or more` : high ? `, ${high} or less` : ''
}
