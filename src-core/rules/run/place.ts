import { foldName } from '../../names'
import { isExact, toNumber } from '../exact'
import { type Formula, valueFormulas } from '../formula'
import type { Choice, List, Member, Trait } from '../model'
import type { Scope } from '../scope'
import type { DataRow } from '../tables/data-table'
import type { Evaluation } from './evaluation'
import { evaluatorOf } from './evaluator'
import { Holding } from './holding'
import { applies, memberValue } from './member-value'
import { Unknown, type Value } from './value'

const MOST_STARTING_ENTRIES = 100

interface Origin {
  /** A row's name, or an entry's id. */
  key: string
  index: number
  row?: DataRow
  parent?: Place
  /** The same row in the scope further out. */
  outer?: Place
}

/** One row or list entry of one character, or the character itself. It is a value too. */
export class Place {
  readonly key: string
  readonly folded: string
  readonly index: number
  readonly row?: DataRow
  readonly parent?: Place
  readonly outer?: Place
  readonly outermost: Place
  readonly path: string
  readonly foldedPath: string
  private readonly settled = new Map<object, unknown>()
  private moving = new Map<object, unknown>()
  private revision: number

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
    this.path = parent ? joined(parent.path, `${scope.name}.${key}`) : ''
    this.foldedPath = parent ? joined(parent.foldedPath, `${scope.folded}.${this.folded}`) : ''
    this.revision = evaluation.revision
  }

  /** A row's name. An entry goes by its name, or else the row that it chose, or else its number. */
  get label(): string {
    if (!this.parent) return this.evaluation.character.name.trim() || this.key
    if (!this.scope.list) return this.row?.label ?? ''
    const { stored } = this.evaluation
    const entry = this.outermost
    // Stored answers, not values: a value may itself be reading this label.
    const [name, ...others] = entry.scope.members
      .filter((member) => member.kind === 'choice')
      .filter((choice) => choice.namesEntry || picksRow(choice))
      .map((choice) => stored.answers.get(entry.foldedPathOf(choice)))
    const label = [name ?? '', ...others.filter((answer) => typeof answer === 'string')]
      .map((answer) => String(answer).trim())
      .find(Boolean)
    return label ?? `${this.scope.name} ${this.index + 1}`
  }

  pathOf(member: Member): string {
    return standsForRow(member) ? this.path : joined(this.path, member.name)
  }

  foldedPathOf(member: Member): string {
    return standsForRow(member) ? this.foldedPath : joined(this.foldedPath, member.folded)
  }

  /** A member's name with the row that it belongs to, such as `Physical Pips`. */
  labelOf(member: Member): string {
    if (member.kind === 'trait' && member.role !== 'named') return this.label
    return this.parent ? `${this.label} ${member.name}` : member.name
  }

  /** This row, or the one around it, as seen in `scope`. */
  enclosing(scope: Scope): Place {
    const found = this.within(scope)
    if (!found) throw new Error(`"${this.path}" is not inside "${scope.name}"`)
    return found
  }

  rowsOf(scope: Scope): Place[] {
    const holder = scope.parent ? this.enclosing(scope.parent) : this
    return holder.keep(scope, false, () => holder.makeRows(scope))
  }

  rowFor(scope: Scope, row: DataRow): Place | null {
    return this.rowsOf(scope)[row.index] ?? null
  }

  /** The same row or entry in another evaluation, if it is there. */
  twinIn(evaluation: Evaluation): Place | undefined {
    if (evaluation === this.evaluation) return this
    if (!this.parent) return evaluation.root
    const rows = this.parent.twinIn(evaluation)?.rowsOf(this.scope)
    return this.row ? rows?.[this.index] : rows?.find(({ folded }) => folded === this.folded)
  }

  /** This row as creation left it; or itself, if it came later. */
  get asCreated(): Place {
    return this.twinIn(this.evaluation.creation) ?? this
  }

  /** False for rows that belong to a list entry that this row is not in. */
  sees(scope: Scope): boolean {
    return scope.parent !== undefined && this.within(scope.parent) !== undefined
  }

  read(member: Member): Value {
    const holder = this.enclosing(member.scope)
    return holder.keep(member, readsDots(member), () => memberValue(holder, member))
  }

  evaluate(formula: Formula): Value {
    const { node, fault, reads, setting } = formula
    if (!node) return new Unknown(fault ?? setting.label)
    const holder = this.enclosing(setting.scope)
    const evaluator = evaluatorOf(node)
    return reads.dot || setting.variables
      ? evaluator(holder)
      : holder.keep(formula, reads.dots, () => evaluator(holder))
  }

  holding(trait: Trait): Holding {
    const holder = this.enclosing(trait.scope)
    return holder.keep(trait.payments, false, () => new Holding(holder, trait))
  }

  /** Works a thing out once; or, if it reads dots, once until they next move. */
  keep<Kept>(key: object, moves: boolean, work: () => Kept): Kept {
    if (moves && this.revision !== this.evaluation.revision) {
      this.moving = new Map()
      this.revision = this.evaluation.revision
    }
    this.evaluation.rules.effort.steps += 1
    const kept = moves ? this.moving : this.settled
    const known = kept.get(key)
    if (known !== undefined) return known as Kept
    const result = work()
    kept.set(key, result)
    return result
  }

  private within(scope: Scope): Place | undefined {
    if (this.scope === scope) return this
    for (let row = this.outer; row; row = row.outer) if (row.scope === scope) return row
    return this.parent?.within(scope)
  }

  private makeRows(scope: Scope): Place[] {
    const place = (key: string, index: number, row?: DataRow, outer?: Place): Place =>
      new Place(this.evaluation, scope, { key, index, row, outer, parent: this })
    if (scope.outer) {
      return this.rowsOf(scope.outer).map((outer) =>
        place(outer.key, outer.index, outer.row, outer),
      )
    }
    if (scope.list) return this.entryIds(scope.list).map((key, index) => place(key, index))
    return (scope.table?.rows ?? []).map((row) => place(row.key, row.index, row))
  }

  private entryIds(list: List): string[] {
    if (applies(this, list) !== true) return []
    const stored = this.evaluation.stored.lists.get(this.foldedPathOf(list))
    if (stored) return stored
    const start = list.start ? this.evaluate(list.start) : 0
    const length = isExact(start) ? Math.min(toNumber(start), MOST_STARTING_ENTRIES) : 0
    return Array.from({ length }, (_, index) => String(index + 1))
  }
}

function joined(path: string, part: string): string {
  return path === '' ? part : `${path}.${part}`
}

/** A row's rating is stored under the row's own path; so is an unrated entry's price. */
function standsForRow(member: Member): boolean {
  if (member.kind !== 'trait') return false
  return member.role === 'row' || (member.role === 'entry' && !member.scope.rating)
}

const dotReaders = new WeakMap<Member, boolean>()

function readsDots(member: Member): boolean {
  const known = dotReaders.get(member)
  if (known !== undefined) return known
  const reads = member.kind === 'trait' || valueFormulas(member).some(({ reads }) => reads.dots)
  dotReaders.set(member, reads)
  return reads
}

/** True for a question whose answer can stand for its entry, as an item does in a list of gear. */
export function picksRow({ input, default: preset }: Choice): boolean {
  return typeof input !== 'string' && (!preset || preset.expression.text === 'none')
}
