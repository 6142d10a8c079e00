import type { RulePosition } from '../common/diagnostic'
import type { Local } from './check/node'
import type { Formula } from './formula'
import type { Fault } from '../syntax/mistake'
import type { Choice, ShowTarget } from './model'
import type { Statement } from '../syntax/ast'

interface Named {
  name: string
  at: RulePosition
}

/** A `dice` block. It is read when first used, since its formulas may name anything. */
export interface Pool extends Named {
  statement: Statement
  parts?: PoolParts
  fault?: Fault
}

export interface PoolParts {
  faces: Formula
  /** The fewest dice that a throw has, whatever its penalties. */
  fewest?: Formula
  size: Local
  face: Local
  /** What a throw may be given after its size. */
  asks: { local: Local; default?: Formula }[]
  /** Each is worked out for every die, and totalled. */
  scores: { local: Local; value: Formula }[]
  /** Worked out once from the scores. */
  outcomes: { local: Local; value: Formula }[]
  /** The indexes of the scores by which two rolls compare, in order. */
  compare: number[]
}

/** An `action`, or one `on` handler. */
export interface Procedure extends Named {
  kind: 'action' | 'on'
  statement: Statement
  when?: Formula
  /** Absent until it is checked. */
  steps?: ActionStep[]
  /** Its first mistake. Half of an action is worse than none, so it then refuses to run. */
  fault?: Fault
}

export type ActionStep = { at: RulePosition; when?: Formula } & StepWork

/** What a step does when it is taken. */
export type StepWork =
  | ({
      kind: 'ask'
      local: Local
      prompt?: Formula
      inCommon: boolean
      least?: Formula
      most?: Formula
    } & Pick<Choice, 'input' | 'default'>)
  | {
      kind: 'roll'
      local: Local
      value: Formula
      hoping?: Formula
      hope?: Formula
      secret: boolean
    }
  | { kind: 'let'; local: Local; value: Formula }
  | { kind: 'require'; name: string; condition: Formula; message?: Formula }
  | { kind: 'if'; branches: { condition?: Formula; steps: ActionStep[] }[] }
  | { kind: 'repeat'; count: Formula; steps: ActionStep[] }
  | { kind: 'each'; local: Local; list: Formula; steps: ActionStep[] }
  | { kind: 'as'; who: Formula; steps: ActionStep[] }
  | { kind: 'raise' | 'lower' | 'set'; target: Formula; value: Formula }
  | { kind: 'refill'; target: Formula }
  | { kind: 'add'; list: Formula; values: Formula[] }
  | { kind: 'edit' | 'remove'; entries: Formula }
  | { kind: 'say'; text: Formula }
  | { kind: 'do'; action: Procedure; values: Map<ActionStep, Formula> }
  | { kind: 'stop' }

export type StepOf<Kind extends ActionStep['kind']> = Extract<
  ActionStep & { kind: Kind },
  { kind: Kind }
>

/** A kind of free-form character that can be made in a moment. */
export interface QuickForm extends Named {
  givens: Statement[]
  items: ShowTarget[]
}
