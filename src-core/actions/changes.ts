import type { Edit } from '../character/edit'
import type { Slot } from '../character/paths'
import { numberOr } from '../character/payment/dot-moves'
import type { RulePosition } from '../common/diagnostic'
import type { Node } from '../rules/check/node'
import { type Exact, add, compare, isExact, multiply, subtract, toNumber } from '../common/exact'
import type { Member } from '../rules/model'
import { questionsOf } from '../rules/actions/check-changes'
import type { StepOf } from '../rules/play-model'
import { isSecret } from '../rules/play-state'
import { answerFor } from '../engine/answers'
import { applies, numberOf } from '../engine/member-value'
import { type RowInstance, isRow } from '../engine/row-instance'
import { type KnownValue, Unknown, formatValue, holds } from '../rules/values/value'
import type { Frame, ActionReplay } from './action-replay'
import { ownerOf } from './play-table'
import { showValue } from '../rules/show-value'

/** `raise` fills and `lower` drains a list of tracks in order; `set` and `refill` change each. */
export function change(
  replay: ActionReplay,
  frame: Frame,
  step: StepOf<'raise' | 'lower' | 'set' | 'refill'>,
): void {
  const value = 'value' in step ? replay.value(frame, step.value) : null
  const sign = step.kind === 'lower' ? -1 : 1
  const amount = isExact(value) ? value : 0
  let left = compare(amount, 0) > 0 ? amount : 0
  for (const slot of slotsIn(replay, frame, step.target.node)) {
    const { member } = slot
    const read = <Result>(work: (place: RowInstance) => Result | Unknown): Result =>
      replay.evaluateOrAsk<Result>(frame, step.at, () => work(currentRow(replay, slot.place)))
    const isShifted = step.kind === 'raise' || step.kind === 'lower'
    if (isShifted && left === 0) return
    // An untouched track is already full, so a free-form character is not asked for its size.
    const isUntouched =
      member.kind === 'track' &&
      !member.start &&
      !slot.place.evaluation.stored.tracks.has(slot.place.foldedPathOf(member))
    if (isUntouched && step.kind === 'refill') continue
    if (!read((place) => applies(place, member))) continue
    if (member.kind !== 'track') {
      const path = slot.place.pathOf(member)
      const award: Edit = { type: 'award', path, points: sign * toNumber(left), note: frame.name }
      commit(replay, slot, step.at, member.kind === 'budget' ? award : editFor(slot, value))
      left = 0
      continue
    }
    const current = read((place) => place.read(member)) as Exact
    const maximum = read((place) => numberOf(place, member.maximum, null))
    const minimum = read((place) => numberOf(place, member.minimum, 0))
    const wanted =
      step.kind === 'refill'
        ? (maximum ?? current)
        : isShifted
          ? add(current, multiply(sign, left))
          : amount
    const capped = maximum !== null && compare(wanted, maximum) > 0 ? maximum : wanted
    const clamped = compare(capped, minimum) < 0 ? minimum : capped
    left = subtract(left, multiply(sign, subtract(clamped, current)))
    if (compare(clamped, current) !== 0) commit(replay, slot, step.at, editFor(slot, clamped))
  }
}

export function addEntry(
  replay: ActionReplay,
  frame: Frame,
  { list, values, at }: StepOf<'add'>,
): void {
  const { node } = list
  const holder = node?.op === 'rows' ? replay.valueOfNode(frame, node.from) : null
  const declared = node?.op === 'rows' ? node.scope.list : undefined
  if (!isRow(holder) || !declared) return
  const given = values.map((formula) => replay.value(frame, formula))
  const whose = ownerOf(holder)
  const id = replay.newEntryId()
  replay.table.edit(whose, {
    type: 'addEntry',
    path: holder.enclosing(declared.scope).pathOf(declared),
    id,
  })
  const entry = (): RowInstance | undefined =>
    currentRow(replay, holder)
      .rowsOf(declared.entries)
      .find(({ key }) => key === id)
  for (const [index, member] of questionsOf(declared).slice(0, given.length).entries()) {
    const place = entry()
    if (place) replay.table.edit(whose, editFor({ place, member }, given[index] ?? null))
  }
  const after = entry()?.label
  if (after && !isSecret(declared))
    replay.noteEntry({ whose, passage: at, label: declared.name, after })
}

export function removeEntry(replay: ActionReplay, entry: RowInstance, passage: RulePosition): void {
  const { scope, label: before } = entry
  const whose = ownerOf(entry)
  if (!scope.list?.secret) replay.noteEntry({ whose, passage, label: scope.name, before })
  replay.table.edit(whose, { type: 'removeEntry', path: entry.outermost.path })
}

/** The edit that gives a track, a trait, a roll or a question this value. */
export function editFor({ place, member }: Slot, value: KnownValue): Edit {
  const path = place.pathOf(member)
  if (member.kind === 'track') return { type: 'track', path, current: numberOr(value, 0) }
  if (member.kind === 'trait') return { type: 'rate', path, rating: numberOr(value, 0) }
  if (member.kind === 'roll')
    return { type: 'roll', path, faces: [value].flat().map((face) => numberOr(face, 0)) }
  if (value === null) return { type: 'answer', path }
  const isText = member.kind === 'choice' && member.input === 'text'
  return { type: 'answer', path, answer: isText ? formatValue(value) : answerFor(value) }
}

function commit(
  replay: ActionReplay,
  { place, member }: Slot,
  passage: RulePosition,
  edit: Edit,
): void {
  const read = (): string =>
    showValue(replay.table.rules, currentRow(replay, place).read(member), member)
  const before = read()
  const whose = ownerOf(place)
  replay.table.edit(whose, edit)
  const after = read()
  if (after === before || isSecret(member)) return
  const label = place.labelOf(member)
  replay.noteChange(place.pathOf(member), { whose, passage, label, before, after })
}

function currentRow({ table }: ActionReplay, place: RowInstance): RowInstance {
  return place.sameRowIn(table.root(ownerOf(place)).evaluation) ?? place
}

/** The members that a target names, each with its row. `membersIn` has refused any other shape. */
function slotsIn(replay: ActionReplay, frame: Frame, node: Node | undefined): Slot<Member>[] {
  const inner = (part: Node, within = frame): Slot<Member>[] => slotsIn(replay, within, part)
  const valueOf = (part: Node): KnownValue => replay.valueOfNode(frame, part)
  if (node?.op === 'list') return node.items.flatMap((item) => inner(item))
  if (node?.op === 'if') return inner(holds(valueOf(node.condition)) ? node.yes : node.no)
  if (node?.op === 'each') {
    return [valueOf(node.list)].flat().flatMap((item) => {
      const values = new Map(frame.values).set(node.local, item)
      return inner(node.body, { ...frame, values, actor: frame.reader })
    })
  }
  if (node?.op !== 'member') return []
  const row = valueOf(node.of)
  return isRow(row) ? [{ place: row.enclosing(node.member.scope), member: node.member }] : []
}
