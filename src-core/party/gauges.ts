import { groupBy } from '../common/group-by'
import { fullLabel } from '../character/facts'
import { trackField } from '../character/fields/leaf-fields'
import { slotsOf } from '../character/paths'
import { numberOr } from '../character/payment/dot-moves'
import type { TrackField } from '../character/sheet'
import type { Track } from '../rules/model'
import { isSecret } from '../rules/play-state'
import type { Evaluation } from '../engine/evaluation'
import { applies, numberOf } from '../engine/member-value'

const MOST_LEADING = 5
/** Tallies lead only where fewer tracks than this would. */
const FEWEST_LEADING = 2

export interface Gauge extends TrackField {
  /** Names the same track in every character, whatever entry of hers holds it. */
  key: string
  /** True while it is away from where it starts. */
  moved: boolean
  /** True where the book gives everyone room for just one. */
  isSwitch: boolean
}

interface Tracked {
  track: Track
  gauge: Gauge
}

/** The tracks that a character has room in, but not those of entries that are kept in play. */
export function tracksOf(evaluation: Evaluation): Tracked[] {
  return slotsOf(evaluation, 'track')
    .filter(({ member }) => !member.scope.inPlay && !isSecret(member))
    .filter(({ place, member }) => applies(place, member) === true)
    .map(({ place, member: track }) => {
      const field = trackField(place, track)
      const start = numberOr(numberOf(place, track.start, null), field.maximum ?? 0)
      const moved = field.current !== Math.min(start, field.maximum ?? Infinity)
      const isSwitch = !track.minimum && track.maximum?.expression.text.trim() === '1'
      const { list } = place.scope
      const isOneOfMany = list && (place.parent?.rowsOf(place.scope).length ?? 0) > 1
      const label = !list
        ? fullLabel(place, track)
        : isOneOfMany
          ? place.labelOf(track)
          : track.name
      const key = list ? `${list.name}.${track.name}` : field.path
      return { track, gauge: { ...field, key, label, moved, isSwitch } }
    })
    .filter(({ gauge }) => gauge.waitingFor === undefined && gauge.maximum !== gauge.minimum)
}

/**
 * The keys of the few that are worth watching even at rest: stores that drain before tallies that
 * climb, her own before a row's, and of one table's rows all or none.
 */
export function leadingAmong(tracks: Tracked[]): string[] {
  const rankOf = ({ start, scope }: Track): number => (start ? 2 : 0) + (scope.parent ? 1 : 0)
  const groups = [...groupBy(tracks, ({ track }) => track)].sort(
    ([a], [b]) => rankOf(a) - rankOf(b),
  )
  const stores = tracks.filter(({ track }) => !track.start).length
  const leading: string[] = []
  for (const [track, rows] of groups) {
    if (track.start && stores >= FEWEST_LEADING) break
    if (leading.length + rows.length <= MOST_LEADING)
      leading.push(...rows.map(({ gauge }) => gauge.key))
  }
  return leading
}
