import type { Book, Table } from '../../book/model'
import { tidyTables, turnedSideways } from '../../book/tidy-tables'
import type { RulePosition } from '../../common/diagnostic'
import { groupBy } from '../../common/group-by'
import { foldName } from '../../common/names'
import { once, oncePer } from '../../common/once'
import { refuse } from '../../syntax/mistake'
import { type DataRow, DataTable } from './data-table'
import type { Conventions } from './number-style'
import { TableNames } from './table-names'

export interface FoundRow {
  table: DataTable
  row: DataRow
}

/** How closely the rules use a table. A row name in several tables means the highest one's. */
export const Interest = { glossary: 0, collected: 1, unnamed: 2, named: 3, extended: 4 } as const

/** Finds tables and rows by name. A table is read only once something asks for it. */
export class TableIndex {
  readonly read = oncePer((source: Table) => new DataTable(source, this.conventions))
  private readonly all: Table[]
  private readonly byName: TableNames
  private readonly extended = new Set<DataTable>()
  private readonly rowIndex = once(() => {
    const named = this.all.map(this.read).filter((table) => !table.numbered)
    const rows = named.flatMap((table) => table.rows.map((row) => ({ table, row })))
    return groupBy(rows, ({ row }) => row.folded)
  })

  /** `mentioned` has the folded names that stand anywhere in the rules. */
  constructor(
    book: Book,
    usable: Table[],
    private readonly mentioned: ReadonlySet<string>,
    readonly conventions: Conventions,
  ) {
    this.all = tidyTables(usable)
    this.byName = new TableNames(book, this.all, mentioned)
  }

  /** The tables that were made of what stands under a heading, because the rules named it. */
  get made(): Table[] {
    return this.byName.made
  }

  /** Two with an equal claim to the name are refused at `at`, or else the first wins. */
  named(name: string, at?: RulePosition): DataTable | undefined {
    return this.plainlyNamed(name, at) ?? this.onlyOne(this.byName.inferred(name), name, at)
  }

  /** The same without names that were only inferred, which must not hide a row or a trait. */
  plainlyNamed(name: string, at?: RulePosition): DataTable | undefined {
    return this.onlyOne(this.byName.plain(name), name, at)
  }

  /** The table of numbered rungs that has a trait's name. */
  ladderOf(name: string): DataTable | undefined {
    const table = this.plainlyNamed(name)
    return table?.numbered ? table : undefined
  }

  /** A table of keys and values with a column for each key, so that each value has its own type. */
  asOneRow({ source }: DataTable): DataTable | undefined {
    return source.columns.length === 2 ? this.read(turnedSideways(source)) : undefined
  }

  names(): string[] {
    return this.all.map((table) => table.name)
  }

  rowNames(): string[] {
    return [...this.rowIndex().values()].flatMap((found) => found[0]?.row.key ?? [])
  }

  rowsNamed(name: string): FoundRow[] {
    const made = this.made.map(this.read).flatMap((table) => {
      const row = table.numbered ? undefined : table.rowNamed(name)
      return row ? { table, row } : []
    })
    return [...(this.rowIndex().get(foldName(name)) ?? []), ...made]
  }

  /** Notes that a `for each of` block adds columns to the table. */
  markExtended(table: DataTable): void {
    this.extended.add(table)
  }

  interestIn(table: DataTable): number {
    if (this.extended.has(table)) return Interest.extended
    const { kind, name } = table.source
    const isMentioned = this.mentioned.has(foldName(name))
    if (kind === 'catalogue') {
      return isMentioned && this.named(name) === table ? Interest.named : Interest.collected
    }
    if (isMentioned) return Interest.named
    return kind === 'terms' ? Interest.glossary : Interest.unnamed
  }

  private onlyOne(
    [first, second]: Table[],
    name: string,
    at?: RulePosition,
  ): DataTable | undefined {
    if (first && second && at) {
      const message = `Two tables are called "${name}", at ${first.file}:${first.line} and ${second.file}:${second.line}. Give one a caption of its own ("Table: Name").`
      refuse('ambiguous-name', message, at)
    }
    return first && this.read(first)
  }
}
