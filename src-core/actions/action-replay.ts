import type { RulePosition } from '../common/diagnostic'
import type { Local, Node } from '../rules/check/node'
import type { Formula } from '../rules/formula'
import type { ActionStep } from '../rules/play-model'
import { evaluatorOf } from '../engine/evaluator'
import { openQuestionOf, type RowInstance } from '../engine/row-instance'
import { type KnownValue, Unknown, type Value } from '../rules/values/value'
import { askForValue } from './questions'
import type { ActionAttempt, ActionEvent, Question, Reply } from './model'
import type { PlayTable } from './play-table'

const MOST_STEPS = 20_000
const MOST_EFFORT = 1_000_000

/** Ends a replay early: the next question has been reached, or the action cannot go on. */
export class Pause extends Error {
  constructor(
    readonly reason: { question: Question } | { message: string; passage?: RulePosition },
  ) {
    super('paused')
  }
}

/** One action's named values, and whose steps are being taken. */
export interface Frame {
  name: string
  /** The character whose action it is. */
  actor: string
  /** Another character, under `as`. */
  reader: string
  values: Map<Local, Value>
  /** The arguments of `do`, by the question that each answers. */
  given: Map<ActionStep, KnownValue>
}

/** Answers at once what an attempt's replies leave open, which spares a replay for each question. */
export type Replier = (question: Question) => Reply | undefined

type Change = Extract<ActionEvent, { kind: 'change' }>
type ChangeDetails = Omit<Change, 'kind' | 'secret'>

/** One replay of an attempt from its start. */
export class ActionReplay {
  readonly happenings: ActionEvent[] = []
  /** The answers to `in common` questions, by name. */
  readonly common = new Map<string, KnownValue>()
  /** What follows a hidden roll would give it away, and is hidden too. */
  secret = false
  private readonly changes = new Map<string, Change>()
  private repliesUsed = 0
  private steps = 0
  private entries = 0
  private readonly isSpent: () => boolean

  constructor(
    readonly table: PlayTable,
    private readonly attempt: ActionAttempt,
    private readonly replyTo?: Replier,
  ) {
    this.isSpent = table.rules.effort.allow(MOST_EFFORT)
  }

  /** The next stored reply, if `take` accepts it; otherwise the replay pauses on the question. */
  reply<Taken>(
    question: () => Question,
    take: (reply: Reply) => Taken | string,
  ): Exclude<Taken, string> {
    const reply = this.attempt.replies[this.repliesUsed++] ?? this.replyTo?.(question())
    const taken = reply && take(reply)
    if (reply && typeof taken !== 'string') return taken as Exclude<Taken, string>
    throw new Pause({
      question: { ...question(), error: typeof taken === 'string' ? taken : undefined },
    })
  }

  countStep(passage: RulePosition): void {
    if (this.isSpent()) {
      throw new Pause({ message: 'This action is too much work. Repeat less.', passage })
    }
    if (++this.steps <= MOST_STEPS) return
    throw new Pause({ message: `An action may take ${MOST_STEPS} steps. Repeat less.`, passage })
  }

  /**
   * Merges all the changes to one value into one event. Secret changes are merged separately,
   * since an open event that included them would reveal them.
   */
  noteChange(path: string, details: ChangeDetails): void {
    const change: Change = { kind: 'change', ...details, secret: this.secret }
    const key = JSON.stringify([change.whose, path, change.secret])
    const earlier = this.changes.get(key)
    const told = earlier ? this.happenings.lastIndexOf(earlier) : -1
    if (told >= 0) this.happenings.splice(told, 1)
    const net = { ...change, before: (earlier ?? change).before }
    this.changes.set(key, net)
    if (net.before !== net.after) this.happenings.push(net)
  }

  /** Notes an entry that was added or removed. These are never merged. */
  noteEntry(details: ChangeDetails): void {
    this.happenings.push({ kind: 'change', ...details, secret: this.secret })
  }

  newEntryId(): string {
    return `e${this.attempt.token.replace(/\W/g, '')}n${++this.entries}`
  }

  /** The reader's row, with the action's named values in hand. */
  placeFor({ actor, reader, values }: Frame): RowInstance {
    const root = this.table.root(reader)
    for (const [local, value] of values) {
      root.evaluation.locals.set(local, this.table.currentValue(value, actor, reader))
    }
    return root
  }

  /** Works something out, first asking for whatever a character's file still lacks. */
  evaluateOrAsk<Result>(
    frame: Frame,
    at: RulePosition,
    work: (place: RowInstance) => Result | Unknown,
  ): Result {
    for (;;) {
      this.countStep(at)
      const result = work(this.placeFor(frame))
      if (!(result instanceof Unknown)) return result
      if (result.fault) throw new Pause({ message: result.fault.message, passage: result.fault })
      const question = openQuestionOf(result)
      if (!question || question.member.kind === 'roll') {
        throw new Pause({
          message: `${result.waitingFor} is not settled yet. Finish it in the builder.`,
          passage: at,
        })
      }
      askForValue(this, question)
    }
  }

  value(frame: Frame, formula: Formula): KnownValue {
    return this.evaluateOrAsk<KnownValue>(frame, formula.expression.at, (place) =>
      place.evaluate(formula),
    )
  }

  valueOfNode(frame: Frame, node: Node): KnownValue {
    return this.evaluateOrAsk<KnownValue>(frame, node.written.at, evaluatorOf(node))
  }
}
