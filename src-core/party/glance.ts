import { deriveSheet } from '../character/derive-sheet'
import { fullLabel } from '../character/facts'
import { trackField } from '../character/fields/leaf-fields'
import { followRenames } from '../character/follow-renames'
import type { Character } from '../character/model'
import { slotsOf } from '../character/paths'
import { numberOr } from '../character/payment/dot-moves'
import type { AnswerField, Entry, Field, ListField, Sheet, TrackField } from '../character/sheet'
import { foldName } from '../names'
import type { Seat } from '../play/model'
import { Table } from '../play/table'
import type { Rules } from '../rules/model'
import { isPlayState, isSecret } from '../rules/play-state'
import { Evaluation, type Setting } from '../rules/run/evaluation'
import { applies, numberOf } from '../rules/run/member-value'
import { formatValue } from '../rules/run/value'

const LEADING_TRACKS = 4
const ANSWERS_IN_SUMMARY = 2

export interface Gauge extends TrackField {
  /** True while it is away from where it starts. */
  moved: boolean
}

/** What the table shows of one character. */
export interface Glance {
  sheet: Sheet
  /** What she is, in her first few answers. */
  summary: string
  /** The tracks that apply to her, each labelled with its row, but not those of entries in `lists`. */
  gauges: Gauge[]
  /** The paths of the tracks that lead, until the GM chooses her own. */
  leading: string[]
  /** The questions that are answered in play, where there is something to choose. */
  states: AnswerField[]
  lists: ListField[]
}

const known = new WeakMap<Character, { rules: Rules; readsOthers: boolean; glance: Glance }>()

/** A character's sheet, where her rules can see who else is at the table. */
export function sheetAt(rules: Rules, seats: Seat[], { id, character }: Seat): Sheet {
  return deriveSheet(rules, character, settingOf(rules, seats, id))
}

/** The same object, for as long as she is unchanged and her rules read nobody else. */
export function glanceAt(rules: Rules, seats: Seat[], { id, character }: Seat): Glance {
  const cached = known.get(character)
  if (cached?.rules === rules && !cached.readsOthers) return cached.glance
  let readsOthers = false
  const setting = settingOf(rules, seats, id, () => (readsOthers = true))
  const evaluation = new Evaluation(rules, followRenames(rules, character), setting)
  const sheet = deriveSheet(rules, character, setting)
  const tracks = slotsOf(evaluation, 'track')
    .filter(
      ({ place, member }) =>
        !member.scope.inPlay && !isSecret(member) && applies(place, member) === true,
    )
    .map(({ place, member }) => {
      const field = trackField(place, member)
      const start = numberOr(numberOf(place, member.start, null), field.maximum ?? 0)
      const moved = field.current !== Math.min(start, field.maximum ?? Infinity)
      // A store that drains is watched more closely than a tally, and her own than a row's.
      const rank = (member.start ? 2 : 0) + (field.maximum ? 0 : 2) + (place.parent ? 1 : 0)
      return { rank, gauge: { ...field, label: fullLabel(place, member), moved } }
    })
    .filter(({ gauge }) => gauge.waitingFor === undefined && gauge.maximum !== 0)
  const glance = {
    sheet,
    summary: character.freeForm ?? summaryOf(evaluation),
    gauges: tracks.map(({ gauge }) => gauge),
    leading: tracks
      .toSorted((a, b) => a.rank - b.rank)
      .slice(0, LEADING_TRACKS)
      .map(({ gauge }) => gauge.path),
    states: sheet.play
      .filter((field) => field.kind === 'answer')
      .filter(({ input, options }) => input !== 'choice' || options.length > 1),
    lists: listsIn(sheet.play),
  }
  known.set(character, { rules, readsOthers, glance })
  return glance
}

/** The lists that are kept in play, also those that belong to a row. */
export function listsIn(fields: Field[]): ListField[] {
  return fields.flatMap((field) => {
    if (field.kind === 'table')
      return field.groups.flatMap(({ rows }) => rows.flatMap((row) => listsIn(row.fields)))
    if (field.kind !== 'list') return []
    return field.canAdd ? field : field.entries.flatMap((entry) => listsIn(entry.fields))
  })
}

/** An entry of any list, with all its fields. */
export function entryAt(sheet: Sheet, path: string): { list: ListField; entry: Entry } | undefined {
  const within = (fields: Field[]): { list: ListField; entry: Entry }[] =>
    listsIn(fields).flatMap((list) =>
      list.entries.flatMap((entry) => [{ list, entry }, ...within(entry.fields)]),
    )
  const among = (fields: Field[]): ReturnType<typeof entryAt> =>
    within(fields).find(({ entry }) => foldName(entry.path) === foldName(path))
  return among(sheet.play) ?? among(sheet.steps.flatMap(({ fields }) => fields))
}

function settingOf(rules: Rules, seats: Seat[], id: string, onRead?: () => void): Setting {
  const table = new Table(rules, seats)
  const everyone = (): ReturnType<Table['root']>[] => {
    onRead?.()
    return seats.map((seat) => table.root(seat.id))
  }
  return { seat: { id, everyone } }
}

function summaryOf(evaluation: Evaluation): string {
  return slotsOf(evaluation, 'choice')
    .filter(({ place, member }) => !place.parent && member.verb === 'choose')
    .filter(
      ({ member }) => typeof member.input !== 'string' && !isPlayState(member) && !isSecret(member),
    )
    .map(({ place, member }) => formatValue(place.read(member)))
    .filter((text) => text !== '')
    .slice(0, ANSWERS_IN_SUMMARY)
    .join(' · ')
}
