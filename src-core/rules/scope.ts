import { foldName } from '../common/names'
import type { List, Member, Trait } from './model'
import type { DataTable } from './tables/data-table'

/** Where rows come from: a table of the book, or a list that the player fills. */
export type RowSource = DataTable | List

const RATING = foldName('Rating')

/**
 * The columns that the rules add to one table's rows in one setting; the root scope is the
 * character. A table that is extended inside a list has a scope there, and another at the root.
 */
export class Scope {
  readonly members: Member[] = []
  readonly children = new Map<RowSource, Scope>()
  /** The scope of the same rows further out, whose columns these rows have too. */
  readonly outer?: Scope
  readonly name: string
  readonly folded: string
  readonly table?: DataTable
  readonly list?: List
  private readonly byName = new Map<string, Member>()
  private readonly byLabel = new Map<string, Member>()

  constructor(
    readonly parent?: Scope,
    readonly source?: RowSource,
  ) {
    this.name = source?.name ?? ''
    this.folded = foldName(this.name)
    if (!parent || !source) return
    if ('rows' in source) this.table = source
    else this.list = source
    this.outer = parent.parent && parent.nearest(source)
    parent.children.set(source, this)
  }

  /** What a row stands for where a number is needed: its rating, which may be dealt or rolled. */
  get number(): Member | undefined {
    const member = this.foldedMember(RATING)
    return member?.kind === 'choice' || member?.kind === 'roll' ? member : this.rating
  }

  /** The trait that `rate this` gives these rows. */
  get rating(): Trait | undefined {
    const member = this.foldedMember(RATING)
    return member?.kind === 'trait' && member.role === 'row' ? member : undefined
  }

  /** True inside a list that is kept out of creation and status. */
  get inPlay(): boolean {
    return Boolean(this.list?.inPlay || this.parent?.inPlay)
  }

  /** True for a list's entries, and for the rows inside them. */
  get inList(): boolean {
    return Boolean(this.list || this.parent?.inList)
  }

  /** Formulas cannot name a member that is only a label, such as a check. */
  add(member: Member, onlyLabel = false): void {
    this.members.push(member)
    const named = onlyLabel ? this.byLabel : this.byName
    named.set(member.folded, member)
  }

  /** The member that this scope itself already has under that name. */
  namesake({ folded }: Member, onlyLabel: boolean): Member | undefined {
    return (onlyLabel ? this.byLabel : this.byName).get(folded)
  }

  member(name: string): Member | undefined {
    return this.foldedMember(foldName(name))
  }

  /** The scope that these rows have when seen from here. Every table has one at the root. */
  nearest(source: RowSource): Scope | undefined {
    const found = this.child(source) ?? this.parent?.nearest(source)
    return found ?? (this.parent || !('rows' in source) ? undefined : new Scope(this, source))
  }

  nearestTable(table: DataTable): Scope {
    const scope = this.nearest(table)
    if (!scope) throw new Error('The root makes a scope for any table')
    return scope
  }

  /** The rows that a block inside this one extends, or that a list inside it holds. */
  child(source: RowSource): Scope | undefined {
    return this.children.get(source) ?? this.outer?.child(source)
  }

  /** This scope and those of the same rows further out. */
  withOuters(): Scope[] {
    return [this, ...(this.outer?.withOuters() ?? [])]
  }

  /** This scope and those of the blocks around it, innermost first. */
  withParents(): Scope[] {
    return [this, ...(this.parent?.withParents() ?? [])]
  }

  private foldedMember(folded: string): Member | undefined {
    return this.byName.get(folded) ?? this.outer?.foldedMember(folded)
  }
}
