import { deriveSheet } from '../character/derive-sheet'
import { budgetField } from '../character/fields/leaf-fields'
import { followRenames } from '../character/follow-renames'
import { oncePer } from '../common/once'
import type { Character } from '../engine/character'
import { slotsOf } from '../character/paths'
import type { AnswerField, Entry, Field, ListField, Sheet } from '../character/sheet'
import { foldName } from '../common/names'
import type { Seat } from '../actions/model'
import { PlayTable } from '../actions/play-table'
import type { Rules } from '../rules/model'
import { Evaluation, type EvaluationOptions } from '../engine/evaluation'
import { type Gauge, leadingAmong, tracksOf } from './gauges'
import { definingAnswers } from './random-kinds'
import { showAmount } from '../rules/show-value'

/** What the table shows of one character. */
export interface MemberSummary {
  sheet: Sheet
  /** What she is, in her first few answers, and the points that she has yet to spend. */
  summary: string
  /** The tracks that apply to her, each labelled with its row, but not those of entries in `lists`. */
  gauges: Gauge[]
  /** The keys of the gauges that lead, unless the GM pins otherwise. */
  leading: string[]
  /** The questions that are answered in play, where there is something to choose. */
  states: AnswerField[]
  lists: ListField[]
}

const knownUnder = oncePer<Rules, WeakMap<Character, MemberSummary>>(() => new WeakMap())

/** A character's sheet, where her rules can see who else is at the table. */
export function sheetAt(rules: Rules, seats: Seat[], { id, character }: Seat): Sheet {
  return deriveSheet(rules, character, settingOf(rules, seats, id))
}

/** The same object, for as long as she is unchanged and her rules read nobody else. */
export function summarizeMember(
  rules: Rules,
  seats: Seat[],
  { id, character }: Seat,
): MemberSummary {
  const known = knownUnder(rules).get(character)
  if (known) return known
  let readsOthers = false
  const setting = settingOf(rules, seats, id, () => (readsOthers = true))
  const evaluation = new Evaluation(rules, followRenames(rules, character), setting)
  const sheet = deriveSheet(rules, character, setting)
  const tracks = tracksOf(evaluation)
  const kind = character.freeForm === undefined ? definingAnswers(evaluation) : [character.freeForm]
  const glance = {
    sheet,
    summary: [...kind, ...pointsLeft(evaluation)].filter(Boolean).join(' · '),
    gauges: tracks.map(({ gauge }) => gauge),
    leading: leadingAmong(tracks),
    states: sheet.play
      .filter((field) => field.kind === 'answer')
      .filter(({ input, options }) => input !== 'choice' || options.length > 1),
    lists: listsIn(sheet.play),
  }
  if (!readsOthers) knownUnder(rules).set(character, glance)
  return glance
}

/** The lists that are kept in play, also those that belong to a row. */
function listsIn(fields: Field[]): ListField[] {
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

function settingOf(
  rules: Rules,
  seats: Seat[],
  id: string,
  onRead?: () => void,
): EvaluationOptions {
  const table = new PlayTable(rules, seats)
  const everyone = (): ReturnType<PlayTable['root']>[] => {
    onRead?.()
    return seats.map((seat) => table.root(seat.id))
  }
  return { seat: { id, everyone } }
}

function pointsLeft(evaluation: Evaluation): string[] {
  if (evaluation.character.ledger.length === 0) return []
  return slotsOf(evaluation, 'budget')
    .filter(({ member }) => member.mode === 'ledger')
    .map(({ place, member }) => budgetField(place, member))
    .map(({ left = 0, numberStyle, fullLabel }) => `${showAmount(left, numberStyle)} ${fullLabel}`)
}
