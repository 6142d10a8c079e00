import { scopeOf, type Local, type Node, type Type } from './check/node'
import type { Fault } from '../syntax/mistake'
import type { Budget, Member, Trait } from './model'
import type { Scope } from './scope'
import type { Expression } from '../syntax/ast'

/** What a formula must give. `display` is any value that is only going to be shown. */
export type WantedType =
  'number' | 'tick' | 'list' | 'budget' | 'roll' | 'chance' | 'display' | 'any'

export interface FormulaSetting {
  scope: Scope
  wanted: WantedType
  /** Names it in a cycle and in a trace. */
  label: string
  /** The trait whose `start` it may read. */
  trait?: Trait
  /** True for a price, which may read `dot`. */
  perDot?: boolean
  /** The options among which a default is looked for. */
  among?: Formula
  /** Inside an action or a pool: its named values by folded name, and words such as `:face`. */
  variables?: ReadonlyMap<string, Local>
  /** The rows in hand of the action's `for each of` steps, innermost first. */
  loops?: Local[]
  /** A roll whose name, in its `hoping` clause, stands for its dice. */
  unrolled?: { folded: string; value: Formula }
}

/** What a formula reads, itself or through others. */
class Reads {
  character = false
  dots = false
  dot = false
  /** True when it reads a list, to which the player may add. */
  entries = false
  track?: Member
  /** Those named in `paid` or `spent`, whose split of the dots therefore matters. */
  readonly budgets = new Set<Budget>()
  readonly rulings = new Set<Member>()
  /** Those that it names itself, and not through others. */
  readonly named = new Set<Member>()
  /** How deeply evaluating it nests. */
  height = 0

  include(other: Reads): void {
    this.character ||= other.character
    this.dots ||= other.dots
    this.entries ||= other.entries
    this.track ??= other.track
    for (const budget of other.budgets) this.budgets.add(budget)
    for (const ruling of other.rulings) this.rulings.add(ruling)
    this.height = Math.max(this.height, other.height)
  }
}

/** One expression of the rules in its setting. Checking gives it either a node or a fault. */
export class Formula {
  node?: Node
  fault?: Fault
  readonly reads = new Reads()

  constructor(
    readonly expression: Expression,
    readonly setting: FormulaSetting,
  ) {}

  get type(): Type | undefined {
    return this.node?.type
  }

  /** The budget that a `pay with` line names. */
  get budget(): Budget | undefined {
    const member = this.node?.op === 'member' ? this.node.member : undefined
    return member?.kind === 'budget' ? member : undefined
  }
}

/** The formulas that reading a member evaluates. */
export function valueFormulas(member: Member): Formula[] {
  const formulas = (): (Formula | string | undefined)[] => {
    switch (member.kind) {
      case 'let':
      case 'roll':
        return [member.value]
      case 'choice':
        return [member.input, member.default]
      case 'budget':
        return [member.size]
      case 'trait':
      case 'list':
        return [member.start]
      case 'track':
        return [member.minimum, member.maximum, member.start]
      case 'check':
        return [member.condition]
    }
  }
  return [member.when, ...formulas()].filter((formula) => formula instanceof Formula)
}

/** The rows that a question chooses among, if it offers rows. */
export function scopeOffered({ input }: { input: Formula | string }): Scope | undefined {
  return typeof input === 'string' ? undefined : scopeOf(input.type)
}

export function allFormulas(member: Member): Formula[] {
  const others =
    member.kind === 'trait'
      ? [
          member.cap,
          ...member.payments.flatMap((pay) => [pay.budget, pay.when, pay.price, pay.cap]),
        ]
      : [member.kind === 'check' ? member.message : undefined]
  return [...valueFormulas(member), ...others.filter((formula) => formula !== undefined)]
}
