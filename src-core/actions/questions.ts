import { answerField, traitField } from '../character/fields/leaf-fields'
import { Descriptions } from '../character/fields/descriptions'
import type { Answer } from '../engine/character'
import type { Slot } from '../character/paths'
import { numberOr } from '../character/payment/dot-moves'
import { findEntryProblems } from '../character/problems/find-problems'
import type { Problem } from '../character/sheet'
import type { RulePosition } from '../common/diagnostic'
import { LARGEST_AWARD, type NumberLimits, whyRefused } from '../character/typed-numbers'
import { foldName } from '../common/names'
import { fromNumber } from '../common/exact'
import type { StepOf } from '../rules/play-model'
import { numberUsesIn } from '../rules/actions/number-uses'
import { answerFor, interpret, isSameAnswer } from '../engine/answers'
import type { RowInstance } from '../engine/row-instance'
import { type KnownValue, formatValue, holds, isSame } from '../rules/values/value'
import type { Question, Reply } from './model'
import { type Frame, Pause, type ActionReplay } from './action-replay'
import { ownerOf } from './play-table'
import { showValue } from '../rules/show-value'

export function ask(replay: ActionReplay, frame: Frame, step: StepOf<'ask'>): KnownValue {
  const { input, local, at: passage } = step
  const label = local.name ?? ''
  const options =
    typeof input === 'string' ? [] : ((replay.value(frame, input) ?? []) as KnownValue[])
  const isChoice = typeof input !== 'string'
  const shared = step.inCommon ? replay.common.get(foldName(label)) : undefined
  const given = shared ?? frame.given.get(step)
  if (given !== undefined) {
    const option = isChoice && given !== null ? options.find((each) => isSame(each, given)) : given
    if (option !== undefined) return input === 'text' ? formatValue(option) : option
    throw new Pause({ message: `${label} cannot be ${formatValue(given)} here.`, passage })
  }

  const preset = step.default && replay.value(frame, step.default)
  if (isChoice && options.length === 0) {
    if (preset !== undefined) return preset
    throw new Pause({ message: `There is nothing to choose for ${label}.`, passage })
  }
  const prompt = step.prompt && formatValue(replay.value(frame, step.prompt))
  const limits = input === 'number' ? limitsOf(replay, frame, step) : undefined
  const descriptions = Descriptions.of(replay.table.rules)
  const question = (): Question => ({
    kind: 'ask',
    whose: frame.reader,
    label,
    passage,
    prompt,
    description: descriptions.ofName(label),
    input: isChoice ? 'choice' : input,
    common: step.inCommon,
    hasDefault: preset !== undefined,
    answer: preset === undefined || preset === null ? undefined : answerFor(preset),
    options: options.map((each) => ({
      answer: answerFor(each),
      label: showValue(replay.table.rules, each),
      description: descriptions.ofValue(each),
    })),
  })
  const { value } = replay.reply(question, (reply) => {
    const answer = answerIn(reply)
    const value =
      answer === undefined
        ? preset
        : isChoice
          ? options.find((each) => isSameAnswer(answerFor(each), answer))
          : typedValue(input, answer)
    if (value === undefined)
      return `${label} needs ${isChoice ? 'one of the options' : WANTED[input]}.`
    // The book's own default is right, even where the same number could not be typed.
    const isTyped = limits && typeof answer === 'number' && !isSame(value, preset ?? null)
    return (isTyped ? whyRefused(label, answer, limits) : undefined) ?? { value }
  })
  if (step.inCommon) replay.common.set(foldName(label), value)
  replay.happenings.push({
    kind: 'answer',
    whose: frame.reader,
    passage,
    label,
    text: showValue(replay.table.rules, value) || 'none',
  })
  return value
}

/** The limits on the line, or else those that follow from what the action does with the number. */
function limitsOf(replay: ActionReplay, frame: Frame, step: StepOf<'ask'>): NumberLimits {
  const [least, most] = [step.least, step.most].map(
    (limit) => limit && numberOr(replay.value(frame, limit), 0),
  )
  const use = numberUsesIn(replay.table.rules).get(step.local)
  return {
    least: least ?? (use?.isAmount ? 0 : undefined),
    most: most ?? (use?.isAward ? LARGEST_AWARD : undefined),
    isWhole: use?.isWhole ?? false,
  }
}

/** Asks for a rating or an answer that a character lacks, and saves it in her file. */
export function askForValue(replay: ActionReplay, { place, member }: Slot): void {
  if (member.kind !== 'trait' && member.kind !== 'choice')
    throw new Error('Only these are left open')
  const [whose, path, label] = [ownerOf(place), place.pathOf(member), place.labelOf(member)]
  const field = member.kind === 'trait' ? traitField(place, member) : answerField(place, member)
  const { answer } = replay.reply(
    () => ({ kind: 'value', whose, label, passage: member.at, field }),
    (reply) => {
      const given = answerIn(reply)
      const fits =
        member.kind === 'trait'
          ? typeof given === 'number' && Number.isInteger(given) && given >= 0
          : given !== undefined && given !== '' && interpret(place, member, given) !== undefined
      return fits && given !== undefined
        ? { answer: given }
        : `${label} needs ${member.kind === 'trait' ? 'a whole number' : 'an answer'}.`
    },
  )
  replay.table.edit(
    whose,
    member.kind === 'trait'
      ? { type: 'rate', path, rating: Number(answer) }
      : { type: 'answer', path, answer },
  )
  replay.happenings.push({
    kind: 'answer',
    whose,
    passage: member.at,
    label,
    text: showValue(replay.table.rules, typeof answer === 'number' ? fromNumber(answer) : answer),
  })
}

/** Goes on only if the condition holds, or the GM waives it. */
export function enforceRequire(replay: ActionReplay, frame: Frame, step: StepOf<'require'>): void {
  if (holds(replay.value(frame, step.condition))) return
  const { name: label, at: passage } = step
  const message = step.message
    ? formatValue(replay.value(frame, step.message))
    : `${label} is not met.`
  refuseUnlessWaived(replay, { whose: frame.reader, label, passage, message })
}

/** Opens an entry's form, and goes on once it has no problems, or the GM waives them. */
export function editEntry(replay: ActionReplay, entry: RowInstance, passage: RulePosition): void {
  const { table } = replay
  const { path, label } = entry
  const whose = ownerOf(entry)
  const problems = (): Problem[] =>
    findEntryProblems(table.root(whose).evaluation, path).filter(
      ({ severity }) => severity !== 'advice',
    )
  const { edits } = replay.reply(
    () => ({ kind: 'edit', whose, label, passage, path, problems: problems() }),
    (reply) => ('edits' in reply ? reply : 'Finish the form first.'),
  )
  for (const edit of edits)
    table.edit(whose, edit.type === 'addEntry' ? { id: replay.newEntryId(), ...edit } : edit)
  const left = problems()
  const message = left.map((problem) => problem.message).join(' ')
  if (left[0]) refuseUnlessWaived(replay, { whose, label, passage: left[0], message })
}

function refuseUnlessWaived(
  replay: ActionReplay,
  { message, ...about }: { whose: string; label: string; passage: RulePosition; message: string },
): void {
  const { note } = replay.reply(
    () => ({ kind: 'refusal', ...about, message }),
    (reply) => ('waiver' in reply ? { note: reply.waiver } : 'Only a waiver lets this go on.'),
  )
  replay.happenings.push({ kind: 'waiver', ...about, note })
}

const WANTED = { text: 'some text', number: 'a number', tick: 'yes or no' }

function answerIn(reply: Reply): Answer | undefined {
  return 'answer' in reply ? reply.answer : undefined
}

function typedValue(input: 'text' | 'number' | 'tick', answer: Answer): KnownValue | undefined {
  if (input === 'text') return String(answer)
  if (input === 'tick') return typeof answer === 'boolean' ? answer : undefined
  return typeof answer === 'number' && Number.isFinite(answer) ? fromNumber(answer) : undefined
}
