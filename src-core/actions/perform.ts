import { Descriptions } from '../character/fields/descriptions'
import { numberOr } from '../character/payment/dot-moves'
import type { RulePosition } from '../common/diagnostic'
import { uniqueBy } from '../common/group-by'
import { foldName } from '../common/names'
import type { Formula } from '../rules/formula'
import type { Rules } from '../rules/model'
import type { Procedure, ActionStep } from '../rules/play-model'
import { applies } from '../engine/member-value'
import { type KnownValue, holds } from '../rules/values/value'
import { isRow } from '../engine/row-instance'
import { addEntry, change, removeEntry } from './changes'
import type { ActionAttempt, ActionProgress, Seat } from './model'
import { type Frame, Pause, ActionReplay, type Replier } from './action-replay'
import { ask, editEntry, enforceRequire } from './questions'
import { roll } from './rolls'
import { PlayTable, ownerOf } from './play-table'
import { showValue } from '../rules/show-value'

export interface ActionChoice {
  name: string
  description?: string
  passage: RulePosition
}

/** The actions that one character may take, in book order. */
export function actionsFor(rules: Rules, seats: Seat[], actorId: string): ActionChoice[] {
  const root = new PlayTable(rules, seats).root(actorId)
  return offers(
    rules,
    rules.procedures.filter(
      (each) =>
        each.kind === 'action' &&
        each.statement.manner !== 'in secret' &&
        applies(root, each) !== false,
    ),
  )
}

/** The buttons that apply to the whole party, one for each name that `on` lines give. */
export function partyButtons(rules: Rules): ActionChoice[] {
  const handlers = rules.procedures.filter(({ kind }) => kind === 'on')
  const firsts = uniqueBy(handlers, ({ name }) => foldName(name))
  return offers(rules, firsts)
}

/** Replays an attempt from the seats as they were at its start. It changes nothing that it is given. */
export function perform(
  rules: Rules,
  seats: Seat[],
  attempt: ActionAttempt,
  replyTo?: Replier,
): ActionProgress {
  const replay = new ActionReplay(new PlayTable(rules, seats), attempt, replyTo)
  const { name, actorId } = attempt
  const procedures = rules.procedures.filter((each) => foldName(each.name) === foldName(name))
  const progress = (): Pick<ActionProgress, 'happenings' | 'seats'> => ({
    happenings: replay.happenings,
    seats: replay.table.seats,
  })
  try {
    if (procedures.length === 0) throw new Pause({ message: `The book no longer has "${name}".` })
    for (const { id } of seats.filter((seat) => seat.id === (actorId ?? seat.id))) {
      for (const procedure of procedures) takeProcedure(replay, procedure, id, new Map())
    }
    return { ...progress(), state: 'done' }
  } catch (error) {
    if (!(error instanceof Pause)) throw error
    const { reason } = error
    return 'question' in reason
      ? { ...progress(), state: 'asking', ...reason }
      : { ...progress(), state: 'failed', ...reason }
  }
}

function offers(rules: Rules, procedures: Procedure[]): ActionChoice[] {
  return procedures.map(({ name, at }) => ({
    name,
    passage: at,
    description: Descriptions.of(rules).ofName(name),
  }))
}

function takeProcedure(
  replay: ActionReplay,
  procedure: Procedure,
  actor: string,
  given: Frame['given'],
): void {
  const { name, fault, when, steps = [] } = procedure
  if (fault)
    throw new Pause({
      message: `"${name}" has a mistake in the book. ${fault.message}`,
      passage: fault,
    })
  const frame = { name, actor, reader: actor, values: new Map(), given }
  if (!when || holds(replay.value(frame, when))) takeSteps(replay, frame, steps)
}

/** False once a `stop` has been reached. */
function takeSteps(replay: ActionReplay, frame: Frame, steps: ActionStep[]): boolean {
  return steps.every((step) => {
    replay.countStep(step.at)
    if (!step.when || holds(replay.value(frame, step.when))) return takeStep(replay, frame, step)
    if ('local' in step) frame.values.set(step.local, null)
    return true
  })
}

function takeStep(replay: ActionReplay, frame: Frame, step: ActionStep): boolean {
  const value = (formula: Formula): KnownValue => replay.value(frame, formula)
  const items = (formula: Formula): KnownValue[] => (value(formula) ?? []) as KnownValue[]
  switch (step.kind) {
    case 'stop':
      return false
    case 'if': {
      const branch = step.branches.find(({ condition }) => !condition || holds(value(condition)))
      return takeSteps(replay, frame, branch?.steps ?? [])
    }
    case 'repeat':
      for (let left = numberOr(value(step.count), 0); left >= 1; left--) {
        replay.countStep(step.at)
        if (!takeSteps(replay, frame, step.steps)) return false
      }
      return true
    case 'each':
      return items(step.list).every((item) => {
        frame.values.set(step.local, item)
        return takeSteps(replay, frame, step.steps)
      })
    case 'as': {
      const who = value(step.who)
      return !isRow(who) || takeSteps(replay, { ...frame, reader: ownerOf(who) }, step.steps)
    }
    case 'ask':
      frame.values.set(step.local, ask(replay, frame, step))
      break
    case 'roll':
      frame.values.set(step.local, roll(replay, frame, step))
      break
    case 'let':
      frame.values.set(step.local, value(step.value))
      break
    case 'require':
      enforceRequire(replay, frame, step)
      break
    case 'add':
      addEntry(replay, frame, step)
      break
    case 'edit':
    case 'remove':
      for (const entry of items(step.entries).filter(isRow)) {
        ;(step.kind === 'edit' ? editEntry : removeEntry)(replay, entry, step.at)
      }
      break
    case 'say': {
      const text = showValue(replay.table.rules, value(step.text), step.text.node)
      replay.happenings.push({
        kind: 'say',
        whose: frame.reader,
        passage: step.at,
        text,
        secret: replay.secret,
      })
      break
    }
    case 'do':
      takeProcedure(
        replay,
        step.action,
        frame.reader,
        new Map([...step.values].map(([question, formula]) => [question, value(formula)])),
      )
      break
    case 'raise':
    case 'lower':
    case 'set':
    case 'refill':
      change(replay, frame, step)
  }
  return true
}
