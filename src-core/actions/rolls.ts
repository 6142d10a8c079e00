import { evaluateForRoll } from '../engine/pool-formulas'
import { workingOf } from '../character/explain/working'
import { type Exact, toNumber } from '../common/exact'
import { spreadOf } from '../engine/chance'
import { throwsIn } from '../rules/check/operands'
import type { StepOf } from '../rules/play-model'
import { Rolled } from '../rules/values/rolled'
import { type RollOutcome, readyPool, throwDice } from '../engine/throw-dice'
import type { RowInstance } from '../engine/row-instance'
import { type KnownValue, Unknown, formatValue } from '../rules/values/value'
import type { Question, RollPreview } from './model'
import { chancesIn } from '../engine/odds'
import type { Frame, ActionReplay } from './action-replay'

/** Asks for a roll's faces, from the app or from real dice. A roll of no dice asks nothing. */
export function roll(replay: ActionReplay, frame: Frame, step: StepOf<'roll'>): KnownValue {
  const { value: formula, at: passage } = step
  const label = step.local.name ?? ''
  const planned = replay.evaluateOrAsk(frame, passage, (place) => {
    const outcome = throwDice(place, formula, [])
    return !outcome.ready && outcome.value instanceof Unknown ? outcome.value : outcome
  })
  const place = (): RowInstance => replay.placeFor(frame)
  const throws = formula.node ? throwsIn(formula.node) : []
  const working = formula.node ? workingOf(formula.node, place()).text : ''
  const question = (): Question => ({
    kind: 'roll',
    whose: frame.reader,
    label,
    passage,
    working,
    secret: step.secret,
    takesModifier: throws.some(({ op }) => op === 'throw'),
    preview: (modifier) => preview(place(), step, modifier),
  })
  const {
    faces,
    modifier = 0,
    secret = step.secret,
  } = planned.dice.length === 0
    ? { faces: [] }
    : replay.reply(question, (reply) =>
        'faces' in reply
          ? (misfitIn(throwDice(place(), formula, reply.faces, reply.modifier)) ?? reply)
          : 'This needs dice.',
      )

  const value = replay.evaluateOrAsk<KnownValue>(
    frame,
    passage,
    (row) => throwDice(row, formula, faces, modifier).value,
  )
  replay.secret ||= secret
  const [only] = throws
  const pool = only?.op === 'throw' && throws.length === 1 ? readyPool(only, place()) : undefined
  const scoreOf = (face: number): number =>
    pool instanceof Unknown ? 0 : toNumber(pool?.scoresByFace.get(face)?.[0] ?? 0)
  replay.happenings.push({
    kind: 'roll',
    whose: frame.reader,
    passage,
    label,
    working,
    modifier,
    faces,
    scores: pool && faces.map(scoreOf),
    result: resultText(value, place()),
    secret: replay.secret,
  })
  return value
}

function preview(
  place: RowInstance,
  { value: formula, hoping, hope }: StepOf<'roll'>,
  modifier: number,
): RollPreview {
  const { dice, value, ready } = throwDice(place, formula, [], modifier)
  if (!ready) return { dice, error: value instanceof Unknown ? value.fault?.message : undefined }
  const { evaluation } = place
  const { node } = formula
  // A `hoping` clause may name an opponent's throw, to which the modifier must not apply.
  evaluation.throw = { faces: [], dice: [], modifier, modified: node && throwsIn(node) }
  const chance = hoping && place.evaluate(hoping)
  const isOneThrow = node?.op === 'throw' || node?.op === 'roll'
  const spread = isOneThrow ? spreadOf(node, place) : undefined
  evaluation.throw = undefined
  return {
    dice,
    hoped:
      hoping && !(chance instanceof Unknown)
        ? {
            text: hope && formatValue(place.evaluate(hope)),
            chance: toNumber(chance as Exact),
          }
        : undefined,
    chances: spread && !(spread instanceof Unknown) ? chancesIn(spread) : undefined,
  }
}

function misfitIn({ isWhole, misfit, dice, faces }: RollOutcome): string | undefined {
  if (isWhole) return undefined
  if (faces.length !== dice.length)
    return `This roll has ${dice.length} dice, and ${faces.length} were given.`
  return `These dice cannot show ${misfit}.`
}

function resultText(value: KnownValue, place: RowInstance): string {
  if (!(value instanceof Rolled)) return formatValue(value)
  const { scores, outcomes, compare } = value.parts
  const totals = [...new Set([0, ...compare])].map(
    (index) => `${scores[index]?.local.name} ${formatValue(value.scores[index] ?? 0)}`,
  )
  const ticks = outcomes.filter((outcome) => evaluateForRoll(value, outcome.value, place) === true)
  return [...totals, ...ticks.map(({ local }) => local.name)].join(', ')
}
