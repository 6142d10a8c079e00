import pluralize from 'pluralize'
import { oncePer } from '../common/once'
import { Unknown, type RowValue, type Value } from '../rules/values/value'
import { foldName } from '../common/names'
import { isExact, toNumber } from '../common/exact'
import type { Member, Budget, Choice, List, Trait } from '../rules/model'
import type { Node } from '../rules/check/node'
import type { Formula } from '../rules/formula'
import type { Scope } from '../rules/scope'
import type { DataRow } from '../rules/tables/data-table'
import { Account } from './account'
import type { Evaluation } from './evaluation'
import { evaluatorOf } from './evaluator'
import { TraitDots } from './trait-dots'
import { type Defined, Computed } from './computed'
import { applies, memberValue } from './member-value'

const MOST_STARTING_ENTRIES = 100

/** So that an unnamed entry in a list of Spells is "Spell 2". */
const singularOf = oncePer(({ name }: Scope) => pluralize.singular(name))

interface Origin {
  /** A row's name, or an entry's id. */
  key: string
  index: number
  row?: DataRow
  parent?: RowInstance
  /** The same row in the scope further out. */
  outer?: RowInstance
}

/** One row or list entry of one character, or the character itself. It is a value too. */
export class RowInstance implements RowValue {
  readonly key: string
  readonly folded: string
  readonly index: number
  readonly row?: DataRow
  readonly parent?: RowInstance
  readonly outer?: RowInstance
  readonly outermost: RowInstance
  readonly path: string
  readonly foldedPath: string
  /** What lasts as long as the evaluation: the rows inside this one, and its traits and budgets. */
  private parts?: Map<Scope | Trait | Budget, unknown>
  private computed?: Map<object, Computed<Defined>>
  private knownLabel?: string

  constructor(
    readonly evaluation: Evaluation,
    readonly scope: Scope,
    { key, index, row, parent, outer }: Origin,
  ) {
    this.key = key
    this.folded = row?.folded ?? foldName(key)
    this.index = index
    this.row = row
    this.parent = parent
    this.outer = outer
    this.outermost = outer?.outermost ?? this
    this.path = parent ? joinPath(parent.path, `${scope.name}.${key}`) : ''
    this.foldedPath = parent ? joinPath(parent.foldedPath, `${scope.folded}.${this.folded}`) : ''
  }

  /** A row's name. An entry goes by its name, or else the row that it chose, or else its number. */
  get label(): string {
    if (!this.parent) return this.evaluation.character.name.trim() || this.key
    if (!this.scope.list) return this.row?.label ?? ''
    return (this.knownLabel ??= entryLabel(this.outermost))
  }

  pathOf(member: Member): string {
    return standsForRow(member) ? this.path : joinPath(this.path, member.name)
  }

  foldedPathOf(member: Member): string {
    return standsForRow(member) ? this.foldedPath : joinPath(this.foldedPath, member.folded)
  }

  /** A member's name with the row that it belongs to, such as `Physical Pips`. */
  labelOf(member: Member): string {
    if (member.kind === 'trait' && member.role !== 'named') return this.label
    if (!this.parent) return member.name
    // A track's name is often an adjective, which reads badly straight after its row's.
    return `${this.label} ${member.kind === 'track' ? `(${member.name})` : member.name}`
  }

  /** This row, or the one around it, as seen in `scope`. */
  enclosing(scope: Scope): RowInstance {
    const found = this.scope === scope ? this : this.within(scope)
    if (!found) throw new Error(`"${this.path}" is not inside "${scope.name}"`)
    return found
  }

  rowsOf(scope: Scope): RowInstance[] {
    const holder = scope.parent ? this.enclosing(scope.parent) : this
    return holder.part(scope, () => makeRows(holder, scope))
  }

  rowFor(scope: Scope, row: DataRow): RowInstance | null {
    return this.rowsOf(scope)[row.index] ?? null
  }

  /** The same row or entry in another evaluation, if it is there. */
  sameRowIn(evaluation: Evaluation): RowInstance | undefined {
    if (evaluation === this.evaluation) return this
    if (!this.parent) return evaluation.root
    const rows = this.parent.sameRowIn(evaluation)?.rowsOf(this.scope)
    return this.row ? rows?.[this.index] : rows?.find(({ folded }) => folded === this.folded)
  }

  /** This row as creation left it; or itself, if it came later. */
  get asCreated(): RowInstance {
    return this.sameRowIn(this.evaluation.creation()) ?? this
  }

  /** False for rows that belong to a list entry that this row is not in. */
  sees(scope: Scope): boolean {
    return scope.parent !== undefined && this.within(scope.parent) !== undefined
  }

  read(member: Member): Value {
    return this.enclosing(member.scope).cached(member, memberValue)
  }

  evaluate(formula: Formula): Value {
    const { node, fault, reads, setting } = formula
    if (!node) return new Unknown(fault ?? setting.label)
    const holder = this.enclosing(setting.scope)
    return reads.dot || setting.variables ? valueOf(holder, node) : holder.cached(node, valueOf)
  }

  dotsOf(trait: Trait): TraitDots {
    const holder = this.enclosing(trait.scope)
    return holder.part(trait, () => new TraitDots(holder, trait))
  }

  account(budget: Budget): Account {
    const holder = this.enclosing(budget.scope)
    return holder.part(budget, () => new Account(holder, budget))
  }

  /** Caches `work` under `key` until a dot that it read moves. Always pass one key the same work. */
  cached<Key extends object, Result extends Defined>(
    key: Key,
    work: (place: RowInstance, key: Key) => Result,
    meanwhile?: Result,
  ): Result {
    this.evaluation.effort.steps += 1
    this.computed ??= new Map()
    let computed = this.computed.get(key) as Computed<Result> | undefined
    if (!computed)
      this.computed.set(key, (computed = new Computed(() => work(this, key), meanwhile)))
    return computed.get()
  }

  private part<Part>(key: Scope | Trait | Budget, make: () => Part): Part {
    this.evaluation.effort.steps += 1
    this.parts ??= new Map()
    let part = this.parts.get(key) as Part | undefined
    if (!part) this.parts.set(key, (part = make()))
    return part
  }

  private within(scope: Scope): RowInstance | undefined {
    if (this.scope === scope) return this
    for (let row = this.outer; row; row = row.outer) if (row.scope === scope) return row
    return this.parent?.within(scope)
  }
}

function entryLabel(entry: RowInstance): string {
  const { answers } = entry.evaluation.stored
  // Stored answers, not values: a value may itself be reading this label.
  const [name, ...others] = entry.scope.members
    .filter((member) => member.kind === 'choice')
    .filter((choice) => choice.namesEntry || picksRow(choice))
    .map((choice) => answers.get(entry.foldedPathOf(choice)))
  const label = [name ?? '', ...others.filter((answer) => typeof answer === 'string')]
    .map((answer) => String(answer).trim())
    .find(Boolean)
  return label ?? `${singularOf(entry.scope)} ${entry.index + 1}`
}

function valueOf(place: RowInstance, node: Node): Value {
  return evaluatorOf(node)(place)
}

function makeRows(parent: RowInstance, scope: Scope): RowInstance[] {
  const place = (key: string, index: number, row?: DataRow, outer?: RowInstance): RowInstance =>
    new RowInstance(parent.evaluation, scope, { key, index, row, outer, parent })
  if (scope.outer) {
    return parent
      .rowsOf(scope.outer)
      .map((outer) => place(outer.key, outer.index, outer.row, outer))
  }
  if (scope.list) return entryIds(parent, scope.list).map((key, index) => place(key, index))
  return (scope.table?.rows ?? []).map((row) => place(row.key, row.index, row))
}

function entryIds(holder: RowInstance, list: List): string[] {
  if (applies(holder, list) !== true) return []
  const stored = holder.evaluation.stored.lists.get(holder.foldedPathOf(list))
  if (stored) return stored
  const start = list.start ? holder.evaluate(list.start) : 0
  const length = isExact(start) ? Math.min(toNumber(start), MOST_STARTING_ENTRIES) : 0
  return Array.from({ length }, (_, index) => String(index + 1))
}

function joinPath(path: string, part: string): string {
  return path === '' ? part : `${path}.${part}`
}

/** A row's rating is stored under the row's own path; so is an unrated entry's price. */
function standsForRow(member: Member): boolean {
  if (member.kind !== 'trait') return false
  return member.role === 'row' || (member.role === 'entry' && !member.scope.rating)
}

/** True for a question whose answer can stand for its entry, as an item does in a list of gear. */
export function picksRow({ input, default: preset }: Choice): boolean {
  return typeof input !== 'string' && (!preset || preset.expression.text === 'none')
}

export function isRow(value: Value | undefined): value is RowInstance {
  return value instanceof RowInstance
}

/** What would have to be answered or rated for the value to be known. */
export function openQuestionOf(value: Value): { place: RowInstance; member: Member } | undefined {
  const { place, member } = (value instanceof Unknown && value.question) || {}
  return isRow(place) && member ? { place, member } : undefined
}
