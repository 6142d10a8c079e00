import { foldName } from '../common/names'
import { add, formatExact, fromNumber, toNumber } from '../common/exact'
import { AmbiguousNumber, readNumber } from '../rules/tables/cell-number'
import type { TrackField } from './sheet'

/** What may be typed for a number. */
export interface NumberLimits {
  least?: number
  most?: number
  isWhole: boolean
}

type TrackState = Pick<TrackField, 'label' | 'current' | 'minimum' | 'maximum' | 'isMoney'>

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
export function whyNoAward(points: number | '', isMoney: boolean): string | undefined {
  if (!points) return 'Type how much to award.'
  const limits = { least: -LARGEST_AWARD, most: LARGEST_AWARD, isWhole: !isMoney }
  return whyRefused('An award', points, limits)
}

/**
 * What a track becomes by what is typed in its box, or else what is wrong with the text. `+5` and
 * `-5` change it by that much, within its limits, unless it can go below 0 and so can be −5.
 */
export function readTrackEntry(typed: string, track: TrackState): number | string {
  const { label, current, minimum, maximum, isMoney } = track
  // The typist's habits need not be the book's.
  const number = readNumber(typed, { style: 'undecided' })
  if (number instanceof AmbiguousNumber) {
    return `"${typed}" could mean two things. Type one number, with no mark between its thousands.`
  }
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
  const changed = toNumber(add(fromNumber(current), fromNumber(change)))
  return Math.max(minimum, Math.min(maximum ?? Infinity, changed))
}

function rangeText(least: number | undefined, most: number | undefined): string {
  const [low, high] = [least, most].map((end) =>
    end === undefined ? undefined : formatExact(fromNumber(end)),
  )
  if (low && high) return ` from ${low} to ${high}`
  return low ? `, ${low} or more` : high ? `, ${high} or less` : ''
}
